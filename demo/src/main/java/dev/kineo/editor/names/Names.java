package dev.kineo.editor.names;

import dev.kineo.editor.document.Documents;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.Tags;
import dev.kineo.load.internal.logic.Line;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import dev.kineo.xml.internal.Schema;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one revision of a scene declares, with its includes and the built-in kinds. It works on a scene with errors too. */
public final class Names {
    private final Schema schema;
    private final Documents documents;
    private final List<Item> items;
    private final List<Item> roots = new ArrayList<>();
    private final Map<FieldType, Map<String, Item>> declared = new EnumMap<>(FieldType.class);
    private final Set<Path> visited = new HashSet<>();
    private final Parameters parameters = new Parameters(this);
    private final List<Item> ownRoots;
    private @Nullable Map<String, Item> objects;

    /** @param host the scene that includes the document's file, or that file itself */
    public Names(SceneDocument document, Path host) {
        items = document.items();
        schema = document.schema();
        documents = document.documents();
        visited.add(document.file().path());
        Item root = document.root();
        if (root != null) {
            gather(root);
        }
        read(host);
        ownRoots = List.copyOf(roots);
        documents.builtInKinds().forEach(this::gather);
    }

    /** The file that an item's attribute names. */
    public static Optional<Path> file(Item item, String attribute) {
        try {
            return Optional.of(item.value(attribute))
                    .filter(written -> !written.isEmpty())
                    .map(written -> item.element()
                            .source()
                            .file()
                            .resolveSibling(written.replace('\\', '/'))
                            .normalize());
        } catch (InvalidPathException listedAsAProblem) {
            return Optional.empty();
        }
    }

    /** The roots of the file, its includes, the scene that includes it, and the built-in kinds. */
    public List<Item> roots() {
        return roots;
    }

    /** The objects outside kinds. */
    public Map<String, Item> objects() {
        if (objects == null) {
            Map<String, Item> found = new LinkedHashMap<>();
            roots.forEach(root -> gatherObjects(root, found));
            objects = found;
        }
        return objects;
    }

    /** The file's own items, in document order. */
    public List<Item> items() {
        return items;
    }

    /** The resources, kinds or variables of the whole scene. */
    public Map<String, Item> declared(FieldType type) {
        return declared.getOrDefault(type, Map.of());
    }

    /** An item's attributes: its schema's, with the defaults that its kinds give, and those kinds' parameters. */
    public List<Field> fields(Item item) {
        return parameters.fields(item);
    }

    /** What an item reads and changes; empty if the schema allows no such element there. */
    public Optional<Line> line(Item item) {
        return Optional.ofNullable(item.type()).map(type -> Line.of(item.element(), type, schema));
    }

    Schema schema() {
        return schema;
    }

    /** An object, then its kind, then what that is based on. */
    public List<Item> chain(Item machine) {
        List<Item> chain = new ArrayList<>(2);
        for (Item link = machine;
                link != null && !chain.contains(link);
                link = declared(FieldType.KIND_ID).get(link.value(Tags.OF_KIND))) {
            chain.add(link);
        }
        return chain;
    }

    /** A machine's states by id, its kinds' first; each as the kind furthest back declares it. */
    public Map<String, Item> states(Item machine) {
        Map<String, Item> states = new LinkedHashMap<>();
        List<Item> chain = chain(machine);
        for (int i = chain.size() - 1; i >= 0; i--) {
            chain.get(i).children(Tags.STATE).forEach(state -> states.putIfAbsent(state.id(), state));
        }
        return states;
    }

    /** The state in which a machine starts; empty if it has none. */
    public String firstState(Item machine) {
        return Stream.concat(
                        chain(machine).stream().map(link -> link.value(Tags.FIRST_STATE)),
                        states(machine).keySet().stream())
                .filter(id -> !id.isEmpty())
                .findFirst()
                .orElse("");
    }

    /** The machine among whose states a field of an item chooses. */
    public Optional<Item> machineOf(Item item, Field field) {
        String path = field.of().isEmpty() ? "" : item.value(field.of());
        if (!path.isEmpty()) {
            return object(item, path);
        }
        return item.value(Tags.OF_KIND).isEmpty() ? item.machine() : Optional.of(item);
    }

    /** The object that a path such as {@code door}, {@code self} or {@code door/knob} means where an item stands. */
    public Optional<Item> object(Item from, String path) {
        int slash = path.lastIndexOf('/');
        if (slash >= 0) {
            String last = path.substring(slash + 1);
            return object(from, path.substring(0, slash))
                    .map(holder -> partsOf(holder).get(last));
        }
        return path.equals(Tags.SELF)
                ? from.enclosing(Tags.KIND).or(from::machine)
                : Optional.ofNullable(objects().get(path));
    }

    /** The objects that an instance or a kind has from kinds, which are named after a slash. */
    public Map<String, Item> partsOf(Item machine) {
        Map<String, Item> parts = new LinkedHashMap<>();
        chain(machine).stream().filter(link -> link.is(Tags.KIND)).forEach(kind -> gatherObjects(kind, parts));
        return parts;
    }

    /** The variables that an item sees by id, the nearest first. */
    public Map<String, Item> variables(Item from) {
        Map<String, Item> variables = new LinkedHashMap<>();
        from.lineage().filter(Item::isMachine).forEach(machine -> {
            Map<String, Item> own = new LinkedHashMap<>();
            chain(machine).stream()
                    .flatMap(link -> link.children().stream())
                    .filter(child -> declares(child, FieldType.VAR_ID))
                    .forEach(variable -> own.put(variable.id(), variable));
            own.forEach(variables::putIfAbsent);
        });
        declared(FieldType.VAR_ID).forEach(variables::putIfAbsent);
        return variables;
    }

    /** Whether something else, in the scope of an item's name, has this one. */
    public boolean isTaken(Item item, String name) {
        Item parent = item.parent();
        return parent != null && takenIn(parent, item.element().name()).contains(name);
    }

    /** The names that a new child of this sort cannot have. */
    public Set<String> takenIn(Item parent, String tag) {
        Set<String> taken = new HashSet<>();
        if (tag.equals(Tags.OBJECT)) {
            taken.addAll(parent.enclosing(Tags.KIND)
                    .map(this::partsOf)
                    .orElseGet(this::objects)
                    .keySet());
            taken.add(Tags.SELF);
        } else {
            (parent.parent() == null && !parent.isMachine() ? ownRoots : List.of(parent))
                    .forEach(holder -> holder.children(tag).forEach(sibling -> taken.add(sibling.id())));
        }
        return taken;
    }

    private static boolean declares(Item item, FieldType type) {
        return item.naming().filter(field -> field.type() == type).isPresent();
    }

    private void read(Path file) {
        if (visited.add(file)) {
            documents.find(file).map(SceneDocument::root).ifPresent(this::gather);
        }
    }

    private void gather(Item root) {
        roots.add(root);
        for (Item child : root.is(Tags.SCENE) ? root.children() : List.<Item>of()) {
            if (child.is(Tags.INCLUDE)) {
                file(child, Tags.SOURCE).ifPresent(this::read);
            } else if (!child.is(Tags.OBJECT) && !child.id().isEmpty()) {
                child.naming()
                        .ifPresent(field -> declared.computeIfAbsent(field.type(), type -> new LinkedHashMap<>())
                                .putIfAbsent(child.id(), child));
            }
        }
    }

    private static void gatherObjects(Item holder, Map<String, Item> found) {
        if (holder.is(Tags.OBJECT) && !holder.id().isEmpty()) {
            found.putIfAbsent(holder.id(), holder);
        }
        for (Item child : holder.children()) {
            if (child.is(Tags.OBJECT)) {
                gatherObjects(child, found);
            }
        }
    }
}
