package dev.kineo.xml.internal;

import static dev.kineo.xml.internal.SchemaSyntax.or;
import static dev.kineo.xml.internal.SchemaSyntax.spot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Reads the property-schema format. What a later file repeats is relabelled, and what it adds needs a hyphen unless the file is
 * Kineo's own. A file that extends a definition of the base adds to every element that uses it, in any file.
 */
final class SchemaReader {
    /** What a fragment describes unless its {@code id} says otherwise. */
    private static final String OBJECTS = "obj kind";

    private final Diagnostics diagnostics;
    private final SchemaSyntax syntax;
    private final List<ElementType> parts = new ArrayList<>();
    private final Map<Source, Fragment> files = new HashMap<>();
    private final Map<Source, Map<String, Definition>> definitions = new HashMap<>();
    private final Map<Element, ElementType> made = new HashMap<>();
    private final Set<List<Object>> filled = new HashSet<>();
    private final Map<String, FunctionType> functions = new HashMap<>();
    private final Map<ElementType, Element> worded = new LinkedHashMap<>();
    private Map<String, Definition> shared = Map.of();

    /** The base's definition that is being filled in, if any. */
    private String filling = "";

    private int depth;

    SchemaReader(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
        syntax = new SchemaSyntax(diagnostics);
    }

    List<ElementType> parts() {
        return List.copyOf(parts);
    }

    Map<String, FunctionType> functions() {
        return Map.copyOf(functions);
    }

    ElementType base(Fragment base) {
        Element machine = Objects.requireNonNull(base.document().root());
        open(base, machine);
        shared = definitionsOf(machine);
        ElementType root = create(machine, "");
        fill(root, machine, "");
        return root;
    }

    void extend(Fragment fragment) {
        Element machine = fragment.document().root();
        if (machine != null && !machine.name().equals("machine")) {
            diagnostics.error(
                    machine.spot(),
                    "a schema's root is <machine>, not <%s>; is this a schema?".formatted(machine.name()));
            diagnostics.dropWarnings(machine.source());
        } else if (machine != null) {
            open(fragment, machine);
            for (String id : or(machine.value("id"), OBJECTS).split("\\s+", -1)) {
                describe(id, machine);
            }
            machine.children().stream()
                    .filter(child -> child.name().equals("extend"))
                    .forEach(this::extend);
        }
    }

    /** Call it after the last fragment, since any of them may add an attribute that a sentence names. */
    void checkWordings() {
        worded.forEach((part, add) -> part.wordings.stream()
                .flatMap(wording -> wording.attributes().stream())
                .filter(name -> part.field(name) == null)
                .distinct()
                .forEach(name -> diagnostics.unknown(
                        spot(add, "says"),
                        "%s has no attribute %s".formatted(part, Diagnostics.quote(name)),
                        name,
                        part.fields().stream().map(Field::id).toList(),
                        "add a <property> with that id")));
    }

    private void extend(Element extension) {
        for (String id : extension.value("id").split("\\s+", -1)) {
            Definition definition = shared.get(id);
            if (definition == null) {
                describe(id, extension);
            } else {
                definition.contents.add(extension);
                filling = id;
                new LinkedHashMap<>(definition.users).forEach((part, group) -> fill(part, extension, group));
                filling = "";
            }
        }
    }

    /** Adds what a holder holds to the elements of a name. */
    private void describe(String id, Element holder) {
        List<ElementType> described =
                parts.stream().filter(part -> part.id().equalsIgnoreCase(id)).toList();
        if (described.isEmpty()) {
            boolean root = holder.name().equals("machine");
            diagnostics.unknown(
                    holder.spot(),
                    "there is no element " + Diagnostics.quote(id) + " to describe",
                    id,
                    Stream.concat(parts.stream().map(ElementType::id), root ? Stream.empty() : shared.keySet().stream())
                            .toList(),
                    root
                            ? "leave id out to describe an object"
                            : "name an element, or a definition such as actions, effects or sections");
        }
        described.forEach(part -> fill(part, holder, ""));
    }

    private void open(Fragment fragment, Element machine) {
        files.put(machine.source(), fragment);
        survey(machine, true);
    }

    private Map<String, Definition> definitionsOf(Element inFile) {
        return definitions.computeIfAbsent(inFile.source(), unused -> new LinkedHashMap<>());
    }

    private Fragment fileOf(Element element) {
        return Objects.requireNonNull(files.get(element.source()));
    }

    /** Checks the names of all elements and attributes, and finds the definitions. */
    private void survey(Element element, boolean root) {
        if (!syntax.checkNames(element, root, fileOf(element).own())) {
            return;
        }
        if (element.name().equals("define")
                && definitionsOf(element)
                                .put(
                                        element.value("id"),
                                        new Definition(new ArrayList<>(List.of(element)), new LinkedHashMap<>()))
                        != null) {
            diagnostics.error(element.spot(), "this id is defined twice; rename one");
        }
        Footprint.check(element, diagnostics);
        if (element.name().equals("function")) {
            functions.putIfAbsent(
                    element.value("id"), new FunctionType(Footprint.of(element, false), syntax.type(element)));
        }
        element.children().forEach(child -> survey(child, false));
    }

    private void fill(ElementType part, Element holder, String group) {
        if (!filled.add(List.of(part, holder))) {
            return;
        }
        if (++depth > Document.MAX_DEPTH) {
            diagnostics.error(holder.spot(), "definitions are nested over 200 deep, which is the limit; flatten them");
        } else {
            for (Element child : holder.children()) {
                switch (child.name()) {
                    case "group" -> fill(part, child, child.value("name"));
                    case "use" -> use(part, child, group);
                    case "property" -> property(part, child, group);
                    case "add" -> add(part, child, group);
                    default -> {}
                }
            }
        }
        depth--;
    }

    private void use(ElementType part, Element use, String group) {
        String id = use.value("id");
        Definition definition =
                definitionsOf(use).containsKey(id) ? definitionsOf(use).get(id) : shared.get(id);
        if (definition == null) {
            diagnostics.unknown(
                    spot(use, "id"),
                    "nothing is defined as " + Diagnostics.quote(id),
                    id,
                    Stream.concat(definitionsOf(use).keySet().stream(), shared.keySet().stream())
                            .toList(),
                    "add a <define> with that id");
        } else {
            definition.users.putIfAbsent(part, group);
            String outer = filling;
            filling = definition.equals(shared.get(id)) ? id : "";
            definition.contents.forEach(content -> fill(part, content, group));
            filling = outer;
        }
    }

    private void add(ElementType parent, Element add, String group) {
        String id = add.value("id");
        ElementType part = parent.child(id.toLowerCase(Locale.ROOT));
        if (part != null) {
            if (!or(add.value("name"), part.label).equals(part.label)) {
                // The old sentence would be in another language than the new label.
                part.wordings = List.of();
            }
            part.label = or(add.value("name"), part.label);
            part.about = or(add.value("about"), part.about);
            part.group = or(group, part.group);
        } else if (!fileOf(add).own() && !parent.custom && id.indexOf('-') < 0) {
            diagnostics.unknown(
                    spot(add, "id"),
                    "%s holds no <%s>".formatted(parent, id),
                    id,
                    parent.children().stream().map(ElementType::id).toList(),
                    "a section of your own needs a hyphen in its id, such as \"my-%s\"".formatted(id));
            return;
        } else {
            part = made.containsKey(add) ? made.get(add) : create(add, group);
            parent.add(part);
        }
        if (!add.value("says").isEmpty()
                && (part.wordings.isEmpty() || !made.containsKey(add))
                && !add.equals(worded.put(part, add))) {
            part.wordings = syntax.literal(add, "says", Wording::parse, List.of());
        }
        String outer = filling;
        filling = "";
        fill(part, add, "");
        filling = outer;
    }

    private ElementType create(Element add, String group) {
        ElementType part =
                new ElementType(add.value("id"), or(add.value("name"), add.value("id")), group, add.value("about"));
        part.open = syntax.flag(add, "open");
        part.unclosed = syntax.flag(add, "unclosed");
        part.custom = !fileOf(add).own();
        part.module = fileOf(add).module();
        part.key = add.value("key");
        part.role = Role.valueOf(
                or(add.value("role"), part.key.isEmpty() ? "none" : "key").toUpperCase(Locale.ROOT));
        part.subject = add.value("of");
        part.free = syntax.flag(add, "free");
        part.talk = syntax.flag(add, "talk");
        part.shape = add.value("shape").isEmpty() ? null : syntax.literal(add, "shape", Shape::parse, Shape.OUTLINE);
        boolean frame = !part.custom && part.module.isEmpty();
        part.footprint =
                Footprint.isStated(add) || frame ? Footprint.of(add, syntax.flag(add, "waits")) : Footprint.OPAQUE;
        made.put(add, part);
        parts.add(part);
        return part;
    }

    private void property(ElementType part, Element property, String group) {
        String id = property.value("id");
        Field known = part.field(id.toLowerCase(Locale.ROOT));
        if (known != null) {
            if (known.type().isNumber() && fileOf(property).attributes().contains(id)) {
                known = known.withOptions(syntax.field(property, group).options());
            }
            part.replace(known.relabelled(
                    or(property.value("name"), known.label()),
                    or(group, known.group()),
                    or(property.value("about"), known.about()),
                    or(property.value("unit"), known.unit()),
                    or(property.value("empty"), known.empty())));
        } else if (!fileOf(property).own()
                && !part.custom
                && !fileOf(property).attributes().contains(id)) {
            diagnostics.unknown(
                    spot(property, "id"),
                    "%s has no attribute %s".formatted(part, Diagnostics.quote(id)),
                    id,
                    part.fields().stream().map(Field::id).toList(),
                    fileOf(property).module().isEmpty()
                            ? "put a property of your own inside an <add> whose id has a hyphen"
                            : "register it as an attribute or a property of the module "
                                    + Diagnostics.quote(fileOf(property).module()));
        } else {
            Field field = syntax.field(property, group);
            try {
                part.add(field);
                part.footprints.put(id, footprint(part, property));
            } catch (IllegalArgumentException refused) {
                diagnostics.error(
                        spot(property, "value"),
                        "the default " + Diagnostics.quote(field.value()) + " " + refused.getMessage());
            }
        }
    }

    /** A setting changes the property of its name. An attribute that a module adds to another's element must say what it does. */
    private Footprint footprint(ElementType part, Element property) {
        String id = property.value("id");
        boolean waits = syntax.flag(property, "waits");
        if (Footprint.isStated(property)) {
            return Footprint.of(property, waits);
        }
        if (!filling.equals("settings")
                && !part.module.equals(fileOf(property).module())
                && fileOf(property).attributes().contains(id)) {
            return Footprint.OPAQUE;
        }
        if (filling.equals("settings") || filling.equals("look")) {
            return new Footprint(List.of(), List.of("@" + id), waits, false);
        }
        return waits ? Footprint.of(property, true) : Footprint.NONE;
    }

    /**
     * A {@code define}.
     *
     * @param contents itself, and then what extends it
     * @param users the elements that use it, each with the heading that it stands under there
     */
    private record Definition(List<Element> contents, Map<ElementType, String> users) {}
}
