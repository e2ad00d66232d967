package dev.kineo.load.internal.compile;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.action.internal.Frames;
import dev.kineo.expr.AccessLevel;
import dev.kineo.expr.internal.Expressions;
import dev.kineo.expr.internal.Readings;
import dev.kineo.expr.internal.Sources;
import dev.kineo.expr.internal.Term;
import dev.kineo.expr.internal.VariableUse;
import dev.kineo.load.internal.check.Requirement;
import dev.kineo.load.internal.check.Usage;
import dev.kineo.load.internal.definition.Body;
import dev.kineo.load.internal.read.ActionReader;
import dev.kineo.load.internal.read.FrameReader;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Shader;
import dev.kineo.scene.Value;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.value.Constant;
import dev.kineo.scene.internal.value.ObjectReference;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.SourceLocation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where an element stands: in which object and kind of which scene. It gives meaning to names and expressions. */
public final class Scope {
    public static final String SELF = "self";

    public final Compilation compilation;
    public final Params params;
    public final Body body;
    /** The sizes of objects that the expressions compiled so far read. */
    public final List<Requirement.SizeRead> sizesRead = new ArrayList<>(0);

    final FrameReader frames;
    final ValueCompiler values;

    /** Whether this is the scope of the scene itself. */
    final boolean global;

    /** Whether an expression knows its line, so that what was compiled cannot stand in for XML elsewhere. */
    public boolean placed;

    /** Whether what is being read stands in a section whose event may bring another object. */
    boolean hasOther;

    private final Map<Long, Integer> alike = new HashMap<>(0);
    private final ActionReader actions = new ActionReader(this);
    private final Diagnostics diagnostics;
    private final int up;

    /** The scope of a scene itself. */
    Scope(Compilation compilation, Params params) {
        this(compilation, compilation.scene, params, 0, FrameReader.Owner.NONE, List.of());
    }

    /** The scope of an object that lies {@code up} levels inside its {@code self}, and holds these elements. */
    Scope(Compilation compilation, Body body, Params params, int up, FrameReader.Owner owner, List<Element> elements) {
        this.compilation = compilation;
        this.body = body;
        this.params = params;
        this.up = up;
        global = body == compilation.scene;
        diagnostics = compilation.diagnostics;
        values = new ValueCompiler(this, diagnostics);
        frames = new FrameReader(this, owner, elements);
    }

    private Scope(Scope model) {
        compilation = model.compilation;
        body = new Body();
        params = model.params;
        up = model.up;
        global = model.global;
        hasOther = model.hasOther;
        diagnostics = model.diagnostics;
        values = new ValueCompiler(this, diagnostics);
        frames = model.frames;
    }

    /** One in which names mean the same, and whose requirements are checked for no object. */
    Scope detached() {
        return new Scope(this);
    }

    public ActionReader actions() {
        return actions;
    }

    public Frames frames(Tag animate) {
        return frames.read(animate);
    }

    /** A number or an expression that is worked out when its entry, effect or leaf starts. */
    public Value value(Tag tag, String attribute) {
        return value(tag, attribute, AccessLevel.RANDOM);
    }

    public @Nullable Value optional(Tag tag, String attribute) {
        return tag.has(attribute) ? value(tag, attribute) : null;
    }

    /** A value of which an expression may be outside the attribute's range, for the caller to limit. */
    public Value unbounded(Tag tag, String attribute) {
        return values.value(tag, attribute, AccessLevel.RANDOM, false);
    }

    public Value value(Tag tag, String attribute, AccessLevel reach) {
        return values.value(tag, attribute, reach, reach == AccessLevel.RANDOM);
    }

    /** The most that the value which was compiled last touches; null if that is only constants and parameters. */
    public @Nullable AccessLevel reached() {
        return values.reached();
    }

    /** A time in milliseconds, as seconds. */
    public Value seconds(Tag tag, String attribute) {
        return Constant.map(value(tag, attribute), number -> number / Tag.MILLISECONDS);
    }

    /** A speed per millisecond, as one per second. */
    public Value perSecond(Tag tag, String attribute) {
        return perSecond(tag, attribute, AccessLevel.RANDOM);
    }

    public Value perSecond(Tag tag, String attribute, AccessLevel reach) {
        return Constant.map(value(tag, attribute, reach), number -> number * Tag.MILLISECONDS);
    }

    /** A text that a player can see, which is translated. */
    public Words shown(Tag tag, String attribute) {
        return compilation.texts.live(this, tag, attribute);
    }

    /** A text that is data. */
    public Words words(Tag tag, String attribute, AccessLevel reach) {
        String text = tag.string(attribute);
        return !Sources.hasBraces(text) ? Words.of(text) : Expressions.words(pieces(text, tag.spot(attribute), reach));
    }

    public ObjectReference target(Tag tag, String attribute) {
        return present(tag, attribute, Requirement.Role.ANY);
    }

    /** An object that something is dropped on. */
    public ObjectReference dropTarget(Tag tag, String attribute) {
        return present(tag, attribute, Requirement.Role.DROP_TARGET);
    }

    /** An object that must be inside the one that names it. */
    public ObjectReference descendant(Tag tag, String attribute) {
        return present(tag, attribute, actions.isTargeted() ? Requirement.Role.ANY : Requirement.Role.DESCENDANT);
    }

    /** A state of the object that another attribute names; {@code entered} if this leads there. */
    public String state(Tag tag, String objectAttribute, String attribute, boolean entered) {
        if (tag.isKnown(objectAttribute) && tag.isKnown(attribute)) {
            body.needs.add(new Requirement.State(
                    reference(tag.string(objectAttribute)), tag.string(attribute), entered, tag.spot(attribute)));
        }
        return tag.string(attribute);
    }

    /** A state of the object itself that this leads to; empty if there is none. */
    public String ownState(Tag tag, String attribute) {
        if (tag.isKnown(attribute)) {
            body.needs.add(new Requirement.OwnState(tag.string(attribute), tag.spot(attribute)));
        }
        return tag.string(attribute);
    }

    /** A name that is emitted if its field declares it, and otherwise listened for. */
    public String signal(Tag tag, String attribute) {
        if (tag.field(attribute).is(Field.Trait.DECLARES)) {
            compilation.emitted.add(tag.string(attribute));
        }
        if (compilation.thorough && tag.isKnown(attribute)) {
            Usage usage = compilation.usage;
            (tag.field(attribute).is(Field.Trait.DECLARES) ? usage.emitted : usage.heard)
                    .putIfAbsent(tag.string(attribute), tag.spot(attribute));
        }
        return tag.string(attribute);
    }

    @CanIgnoreReturnValue
    public String variable(Tag tag, String attribute, VariableUse use) {
        if (tag.isKnown(attribute)) {
            Stream.of(VariableUse.ANY, use)
                    .distinct()
                    .forEach(each -> body.needs.add(
                            new Requirement.Declared(tag.string(attribute), each, 0, global, tag.spot(attribute))));
        }
        return tag.string(attribute);
    }

    /** The name of a control that the scene or the game has. */
    public String control(Tag tag, String attribute) {
        if (tag.isKnown(attribute)) {
            compilation.checkControl(tag.string(attribute), tag.spot(attribute));
        }
        return tag.string(attribute);
    }

    /** The tag that a {@code run} gives, or a {@code finish} names. */
    public String tag(Tag tag) {
        if (compilation.thorough && tag.isKnown("tag")) {
            Usage usage = compilation.usage;
            (tag.field("tag").is(Field.Trait.DECLARES) ? usage.tags : usage.finished)
                    .putIfAbsent(tag.string("tag"), tag.spot("tag"));
        }
        return tag.string("tag");
    }

    /** A picture, sound or font; null if the attribute is absent or faulty. */
    public <T> @Nullable T asset(Class<T> type, Tag tag, String attribute) {
        if (type == Picture.class && tag.isDecidedInPlay(attribute)) {
            compilation.usage.noteOpenPicture(tag.element.source().file());
        }
        return tag.isKnown(attribute)
                ? compilation.resources.get(type, tag.string(attribute), tag.spot(attribute))
                : null;
    }

    /** An object's shader, whose uniforms must be variables that the object sees. */
    public @Nullable Shader shader(Tag tag) {
        Shader shader = asset(Shader.class, tag, "shader");
        for (String uniform : shader == null ? List.<String>of() : shader.uniforms()) {
            if (!uniform.equals("time") && !uniform.equals("size")) {
                body.needs.add(new Requirement.Declared(uniform, VariableUse.ANY, 0, global, tag.spot("shader")));
            }
        }
        return shader;
    }

    /** A file of the game; null if the attribute is absent or faulty. */
    public @Nullable Path file(Tag tag, String attribute) {
        Path file = find(tag, attribute);
        if (file != null) {
            compilation.files.add(file);
        }
        return file;
    }

    /** The same for a file that is read during play. That it is missing keeps no game from starting, but fails a check. */
    public @Nullable Path laterFile(Tag tag, String attribute) {
        Path file = tag.isKnown(attribute) && !compilation.thorough
                ? compilation
                        .folder
                        .inside(tag.spot(attribute).source().file(), tag.string(attribute))
                        .orElse(null)
                : null;
        file = file == null ? find(tag, attribute) : file;
        if (tag.isDecidedInPlay(attribute)) {
            compilation.usage.noteOpenScene();
        }
        if (file != null && compilation.thorough) {
            compilation.usage.destinations.add(file);
        }
        return file;
    }

    /** Elements whose hashes are alike are counted. A kind's are set apart from those of its instance. */
    String lastingName(long hash) {
        Kind kind = params.kind();
        return (kind == null ? "" : kind.id + ":") + Long.toHexString(hash) + "-" + alike.merge(hash, 1, Integer::sum);
    }

    void require(Tag tag, String attribute, List<String> parts) {
        if (tag.isKnown(attribute) || (!tag.has(attribute) && !actions.isTargeted())) {
            ObjectReference object = tag.has(attribute) ? reference(tag.string(attribute)) : new ObjectReference(0, "");
            body.needs.add(new Requirement.Part(object, parts, tag.spot(attribute)));
        }
    }

    void requireSize(Tag tag, String attribute, List<String> instead) {
        if (attribute.isEmpty()) {
            body.needs.add(new Requirement.Sized(new ObjectReference(0, ""), tag.name(), instead, tag.element.spot()));
        } else if (tag.isKnown(attribute)) {
            body.needs.add(
                    new Requirement.Sized(reference(tag.string(attribute)), tag.name(), instead, tag.spot(attribute)));
        }
    }

    void mayEnter(Tag tag, String attribute, String state) {
        boolean given = !attribute.isEmpty() && tag.has(attribute);
        if (!given || tag.isKnown(attribute)) {
            body.needs.add(new Requirement.Visit(
                    given ? reference(tag.string(attribute)) : new ObjectReference(0, ""), state));
        }
    }

    /** The file and line of an element, for an error during play. */
    public Supplier<String> place(Tag tag) {
        return tag.element.spot()::toString;
    }

    public List<Term> pieces(String text, SourceLocation spot, AccessLevel reach) {
        return values.pieces(text, spot, reach, Readings.plain());
    }

    private @Nullable Path find(Tag tag, String attribute) {
        return tag.isKnown(attribute)
                ? compilation.folder.find(tag.string(attribute), tag.spot(attribute), diagnostics)
                : null;
    }

    private ObjectReference present(Tag tag, String attribute, Requirement.Role role) {
        ObjectReference reference = reference(tag.string(attribute));
        if (tag.isKnown(attribute)) {
            body.needs.add(new Requirement.Present(reference, role, tag.spot(attribute)));
        }
        return reference;
    }

    /** Notes that play gives an object, named as it is written, a size. */
    public void noteResized(String object) {
        if (object.equals(SELF) && up == 0) {
            body.features.add(Body.Feature.SETS_SIZE);
        } else {
            compilation.resized.add(object.substring(object.lastIndexOf('/') + 1));
        }
    }

    /** Has a fixed index checked. One in a kind is left to play, since a test may guard what a parameter gave. */
    public void noteItem(String list, Value index, SourceLocation spot) {
        if (index instanceof Constant known && params.kind() == null) {
            body.needs.add(new Requirement.Declared(list, VariableUse.LIST, known.number(), global, spot));
        }
    }

    public static boolean isRelative(String name) {
        return name.equals(SELF) || name.startsWith(SELF + "/");
    }

    ObjectReference reference(String name) {
        if (hasOther && (name + '/').startsWith(ObjectReference.OTHER_NAME + '/')) {
            return new ObjectReference(ObjectReference.OTHER, name.substring(ObjectReference.OTHER_NAME.length()));
        }
        return !global && isRelative(name)
                ? new ObjectReference(up, name.substring(SELF.length()))
                : new ObjectReference(ObjectReference.SCENE_WIDE, name);
    }
}
