package dev.kineo.load.internal.compile;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.load.Prefab;
import dev.kineo.load.PrefabObject;
import dev.kineo.load.internal.definition.ObjectDefinition;
import dev.kineo.scene.Effect;
import dev.kineo.scene.internal.Node;
import dev.kineo.xml.Place;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.FieldType;
import dev.kineo.xml.internal.FilePlace;
import dev.kineo.xml.internal.SourceLocation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a {@link Prefab} has said of one object so far. */
final class PrefabDraft implements PrefabObject {
    final Element element;
    final ObjectDefinition.Naming naming;
    final List<Effect> effects = new ArrayList<>(1);
    final List<PrefabDraft> children = new ArrayList<>(0);
    final String id;

    private final Compilation compilation;
    private final Map<String, AttributeValue> attributes = new LinkedHashMap<>();
    private final Set<String> members;
    private final Set<String> ids;
    private final boolean ownsIds;
    private @Nullable ObjectDefinition preview;

    /** The object that names the resource. The ids of a local one's descendants begin with its name. */
    PrefabDraft(Compilation compilation, Element element, boolean local) {
        this(compilation, element, "", ObjectDefinition.Naming.WRITTEN, local ? null : compilation.objectIds);
    }

    private PrefabDraft(
            Compilation compilation,
            Element element,
            String id,
            ObjectDefinition.Naming naming,
            @Nullable Set<String> ids) {
        this.compilation = compilation;
        this.element = element;
        this.id = id;
        this.naming = naming;
        members = new HashSet<>(0);
        ownsIds = ids == null;
        this.ids = ids == null ? members : ids;
    }

    List<AttributeValue> attributes() {
        return new ArrayList<>(attributes.values());
    }

    @Override
    public PrefabObject addMember(String name, Place place) {

        boolean valid = name.chars().noneMatch(c -> c == '/' || c == ':' || c == Node.ANONYMOUS);
        return add(valid && members.add(name) ? name : "", true, place);
    }

    @Override
    public PrefabObject addChild(String childId, Place place) {
        boolean valid =
                !childId.isEmpty() && Ids.brokenRule(FieldType.OBJ_ID, childId).isEmpty();
        return add(valid && ids.add(childId) ? childId : "", false, place);
    }

    @Override
    public PrefabObject set(String attribute, double value) {
        return put(attribute, value, element.spot());
    }

    @Override
    public PrefabObject set(String attribute, String value, Place place) {
        return put(attribute, value, ((FilePlace) place).location());
    }

    @Override
    public PrefabObject effect(Effect effect) {
        effects.add(effect);
        return this;
    }

    @Override
    public boolean hasKind(String kind) {
        return compilation.kinds.containsKey(kind);
    }

    @Override
    public PrefabObject kind(String kind) {
        return put("kn", kind, element.spot());
    }

    @Override
    public boolean hasParameter(String name) {
        AttributeValue kn = attributes.get("kn");
        return Stream.iterate(
                        kn == null ? null : compilation.kinds.get(kn.text()),
                        kind -> kind != null && !kind.broken,
                        kind -> compilation.kinds.get(kind.element.value("kn")))
                .limit(Document.MAX_DEPTH)
                .flatMap(kind -> kind.defaults.keySet().stream())
                .anyMatch(name::equalsIgnoreCase);
    }

    @Override
    public double get(String attribute) {
        return preview().look.constant(attribute);
    }

    @Override
    public boolean hasPicture() {
        return preview().picture() != null || preview().body().firstPicture != null;
    }

    private ObjectDefinition preview() {
        if (preview == null) {
            preview = compilation.objects.preview(element, attributes());
        }
        return preview;
    }

    @CanIgnoreReturnValue
    private PrefabObject put(String attribute, Object value, SourceLocation spot) {
        String name = attribute.toLowerCase(Locale.ROOT);
        attributes.put(
                name,
                new AttributeValue(
                        name, AttributeValue.ofWritten(name, value), spot.source(), spot.offset(), spot.offset()));
        preview = null;
        return this;
    }

    private PrefabObject add(String childId, boolean member, Place place) {
        PrefabDraft child = new PrefabDraft(
                compilation,
                Element.standIn("obj", ((FilePlace) place).location()),
                childId,
                ownsIds
                        ? ObjectDefinition.Naming.OWNED
                        : member ? ObjectDefinition.Naming.MEMBER : ObjectDefinition.Naming.WRITTEN,
                ids);
        children.add(child);
        return child;
    }
}
