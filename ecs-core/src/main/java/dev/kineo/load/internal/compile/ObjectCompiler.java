package dev.kineo.load.internal.compile;

import dev.kineo.input.Hit;
import dev.kineo.load.Prefab;
import dev.kineo.load.internal.Entry;
import dev.kineo.load.internal.Loader;
import dev.kineo.load.internal.check.Checker;
import dev.kineo.load.internal.definition.Body;
import dev.kineo.load.internal.definition.ObjectAttributes;
import dev.kineo.load.internal.definition.ObjectDefinition;
import dev.kineo.load.internal.logic.Outline;
import dev.kineo.load.internal.read.FrameReader;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Picture;
import dev.kineo.scene.TextStyle;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.FilePlace;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Compiles objects: works in their kinds and parameters, and shares each body among the objects that are alike. */
public final class ObjectCompiler {
    private static final int BODIES_REMEMBERED = 4096;

    /** Stands in the cache for a body that differs with its object's own attributes. */
    private final Body varies = new Body();

    private final Body empty = new Body();
    private final Body incomplete = new Body();
    private final Body ofPrefab = new Body();
    private final Compilation compilation;
    private final Diagnostics diagnostics;
    private final Map<Key, Body> bodies = new LinkedHashMap<>(16, 0.75f, true) {
        @Override
        protected boolean removeEldestEntry(Map.Entry<Key, Body> eldest) {
            return size() > BODIES_REMEMBERED;
        }
    };

    /** Gathers what an object's own attributes need. */
    private final Body attributeNeeds = new Body();

    /** Whether the object at the top is made during play. */
    private boolean created;

    private int depth;
    private long objects;
    private long compiledBodies;

    ObjectCompiler(Compilation compilation) {
        this.compilation = compilation;
        diagnostics = compilation.diagnostics;
        incomplete.features.add(Body.Feature.INCOMPLETE);
        ofPrefab.features.add(Body.Feature.OF_PREFAB);
    }

    long compiledBodies() {
        return compiledBodies;
    }

    void forget() {
        bodies.clear();
    }

    /** An object at the top of a file. */
    ObjectDefinition object(Element element) {
        created = false;
        return object(element, Params.NONE, 0);
    }

    /** An instance that has attributes and nothing else. The element is only the place to blame. */
    public ObjectDefinition instance(Element blamed, List<AttributeValue> attributes) {
        depth = 0;
        objects = 0;
        created = true;
        return compile(blamed, new ArrayList<>(attributes), Params.NONE, 0, List.of(), null);
    }

    /** What a prefab's object would be with some attributes. It counts towards no limit but that of depth. */
    ObjectDefinition preview(Element blamed, List<AttributeValue> attributes) {
        long before = objects;
        ObjectDefinition object =
                compile(blamed, attributes, Params.NONE, 0, List.of(), new PrefabDraft(compilation, blamed, true));
        objects = before;
        return object;
    }

    /** Has the prefab that an object names, if any, add its defaults to the attributes and describe the rest. */
    private @Nullable PrefabDraft build(Element element, List<AttributeValue> attributes, boolean local) {
        AttributeValue res = compilation.resources.hasPrefabs() ? AttributeValue.find(attributes, "res") : null;
        Prefab prefab = res == null ? null : compilation.resources.prefab(res.text());
        if (res == null || prefab == null) {
            return null;
        }
        PrefabDraft draft = new PrefabDraft(compilation, element, local);
        new Entry<>(prefab.getClass().getName(), prefab).call(new FilePlace(res.spot(), diagnostics), given -> {
            given.build(draft);
            return draft;
        });
        KindChain.inherit(attributes, draft.attributes());
        return draft;
    }

    private ObjectDefinition object(Element element, Params params, int up) {
        return compile(
                element,
                params.attributes(element, compilation.objectPart, diagnostics),
                params,
                up,
                element.children(),
                null);
    }

    private ObjectDefinition compile(
            Element element,
            List<AttributeValue> attributes,
            Params params,
            int up,
            List<Element> contents,
            @Nullable PrefabDraft described) {
        refuseOver(element, ++objects, ++depth);
        AttributeValue ownText = AttributeValue.find(attributes, "text");
        boolean ownReadSelf = up > 0 && attributes.stream().anyMatch(ObjectCompiler::readsSelf);
        KindChain kindChain =
                new KindChain(attributes, element.name().equals("obj") ? element.source() : null, compilation);
        PrefabDraft prefab = build(element, attributes, created || described != null || params.kind() != null);
        Tag tag = new Tag(element, compilation.objectPart, params, attributes, diagnostics);
        if (kindChain.isComplete()) {
            tag.extras.forEach(given -> tag.refuse(given, kindChain.parameters()));
        }
        // In an attribute that comes from its kind, self is this very object. If both name it, the text decides.
        AttributeValue text = tag.given("text");
        int textUp = ((text != null && readsSelf(text)) ? text.equals(ownText) : ownReadSelf) ? up : 0;
        Scope scope = new Scope(compilation, attributeNeeds, params, textUp, FrameReader.Owner.NONE, List.of());
        Picture picture = prefab == null ? scope.asset(Picture.class, tag, "res") : null;
        FrameReader.Owner owner = new FrameReader.Owner(
                tag.string("res"),
                ObjectAttributes.style(tag, scope, TextStyle.DEFAULT),
                tag.isKnown("w") ? tag.number("w") : Double.NaN,
                tag.isKnown("h") ? tag.number("h") : Double.NaN,
                !kindChain.kinds.isEmpty());
        boolean mayBePrefab = compilation.resources.hasPrefabs() && tag.isDecidedInPlay("res");
        Body body = !kindChain.isComplete() || mayBePrefab
                ? incomplete
                : prefab != null || (described != null && kindChain.kinds.isEmpty()) ? ofPrefab : empty;
        for (int i = kindChain.kinds.size() - 1; i >= 0; i--) {
            body = layer(kindBody(kindChain.kinds.get(i), owner), body);
        }
        body = layer(contents.isEmpty() ? empty : ownBody(element, params, up, owner), body);
        List<ObjectDefinition> children = new ArrayList<>(0);
        List<Effect> prefabEffects = new ArrayList<>(0);
        addDraft(prefab, children, prefabEffects);
        addDraft(described, children, prefabEffects);
        for (Element child : contents) {
            if (child.name().equals("obj")) {
                children.add(object(child, params, params.kind() == null ? 0 : up + 1));
            }
        }
        if (picture != null && body.cut.contains(owner.res()) && !compilation.resources.isDeclared(owner.res())) {
            picture = FrameReader.cut(picture, owner, tag.spot("res"), diagnostics);
        }
        ObjectAttributes look = new ObjectAttributes(tag, scope, body, picture, owner.style());
        if (kindChain.isComplete()) {
            checkPointerSections(tag, body, look);
        }

        ObjectDefinition object = new ObjectDefinition(
                element.spot(),
                described == null ? tag.name("id") : described.id,
                described == null ? ObjectDefinition.Naming.WRITTEN : described.naming,
                look,
                body,
                initialState(tag, body),
                children,
                kindChain.arguments,
                prefabEffects,
                scope.actions().attributes(tag),
                attributeNeeds.needs);
        attributeNeeds.needs.clear();
        object.kinds = kindChain.ids();
        object.written = compilation.thorough ? new Outline.Attributes(tag, textUp) : null;
        refuseOver(element, object.size(), object.height());
        depth--;
        return object;
    }

    private void addDraft(@Nullable PrefabDraft draft, List<ObjectDefinition> children, List<Effect> effects) {
        if (draft != null) {
            effects.addAll(draft.effects);
            for (PrefabDraft child : draft.children) {
                children.add(compile(child.element, child.attributes(), Params.NONE, 0, List.of(), child));
            }
        }
    }

    private static boolean readsSelf(AttributeValue attribute) {
        return attribute.text().contains("@" + Scope.SELF);
    }

    /** Reports those that can never fire. */
    private void checkPointerSections(Tag tag, Body body, ObjectAttributes look) {
        if (body.features.contains(Body.Feature.POINTER_SECTION)
                && (look.words != null || body.features.contains(Body.Feature.TEXT))
                && !(tag.has("w") && tag.has("h"))
                && !tag.has("res")
                && body.firstPicture == null
                && !body.features.contains(Body.Feature.SETS_SIZE)
                && look.hit != Hit.NONE
                && look.hit != Hit.POLYGON) {
            tag.error("text gives an object no size, so the pointer can never hit this one; give it w and h");
        }
        if (body.features.contains(Body.Feature.DROP)
                && !body.features.contains(Body.Feature.DRAG)
                && !tag.element.name().equals("kind")) {
            diagnostics.warn(
                    tag.element.spot(),
                    "this object has a <drop> but no <drag>, so it is never dropped; both belong in what is dragged");
        }
    }

    private String initialState(Tag tag, Body body) {
        String state = tag.string("state");
        if (body.states.containsKey(state)) {
            return state;
        }
        if (!state.isEmpty() && !body.features.contains(Body.Feature.INCOMPLETE)) {
            Checker.noSuchState("the object", body, state, tag.spot("state"), diagnostics);
        }
        return body.states.isEmpty() ? "" : body.states.keySet().iterator().next();
    }

    private Body layer(Body own, Body kind) {
        if (own == empty || kind == empty) {
            return own == empty ? kind : own;
        }
        return bodies.computeIfAbsent(new Key(own, kind, null), unused -> own.over(kind));
    }

    private Body kindBody(Params params, FrameReader.Owner owner) {
        Kind kind = Objects.requireNonNull(params.kind());
        Key key = new Key(kind, params.key(), null);
        Body body = remembered(key, owner);
        if (body == null) {
            Scope scope = read(kind.element, compilation.kindPart, params, 0, owner);
            body = scope.body;
            for (Element child : kind.element.children()) {
                if (child.name().equals("obj")) {
                    body.add(object(child, params, 1));
                }
            }
            remember(key, owner, scope);
        }
        return body;
    }

    /** Objects whose contents are the same text share one body, which makes a large generated scene quick and small. */
    private Body ownBody(Element element, Params params, int up, FrameReader.Owner owner) {
        int children = 0;
        for (Element child : element.children()) {
            children += child.name().equals("obj") ? 1 : 0;
        }
        if (children == element.children().size()) {
            return empty;
        }
        Key key = compilation.thorough || params.kind() != null || children > 0
                ? null
                : new Key(element.source(), element.content(), null);
        Body body = key == null ? null : remembered(key, owner);
        if (body != null) {
            return body;
        }
        Scope scope = read(element, compilation.objectPart, params, up, owner);
        if (key != null && !scope.placed) {
            remember(key, owner, scope);
        }
        return scope.body;
    }

    private Scope read(Element element, ElementType part, Params params, int up, FrameReader.Owner owner) {
        compiledBodies++;
        Scope scope = new Scope(compilation, new Body(), params, up, owner, element.children());
        new BodyReader(scope).read(element, part);
        if (compilation.thorough) {
            scope.body.origins.add(new Outline.Origin(element, part, params, up));
        }
        return scope;
    }

    private @Nullable Body remembered(Key key, FrameReader.Owner owner) {
        Body body = bodies.get(key);
        return body == varies ? bodies.get(new Key(key.origin, key.variant, owner)) : body;
    }

    private void remember(Key key, FrameReader.Owner owner, Scope scope) {
        bodies.put(key, scope.frames.usedOwner ? varies : scope.body);
        if (scope.frames.usedOwner) {
            bodies.put(new Key(key.origin, key.variant, owner), scope.body);
        }
    }

    /** The count beforehand cannot see a kind that is named by a parameter. */
    private void refuseOver(Element element, long count, int levels) {
        if (count > Loader.MAX_OBJECTS || levels > Document.MAX_DEPTH) {
            throw compilation.refusal(
                    element.spot(), count > Loader.MAX_OBJECTS ? Expansion.TOO_MANY : Expansion.TOO_DEEP);
        }
    }

    private record Key(Object origin, Object variant, FrameReader.@Nullable Owner owner) {}
}
