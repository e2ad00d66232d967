package dev.kineo.editor.names;

import dev.kineo.editor.document.Documents;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Tags;
import dev.kineo.xml.internal.Field;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Finds every use of a name or a file in a game. */
public final class Uses {
    private final Documents documents;

    public Uses(Documents documents) {
        this.documents = documents;
    }

    /** The name that an item gives or, failing that, the first that it refers to. */
    public static Optional<String> nameIn(Item item, Names names) {
        List<String> found = new ArrayList<>();
        item.naming().map(field -> item.value(field.id())).ifPresent(found::add);
        for (Field field : names.fields(item)) {
            References.visit(field, item.value(field.id()), names.schema(), (type, path, name) -> found.add(name));
        }
        return found.stream()
                .filter(name -> !name.isEmpty() && !name.equals(Tags.SELF))
                .findFirst();
    }

    /** Where a name means what it does in an item. */
    public List<Use> of(Item item, String name) {
        Occurrences occurrences = new Occurrences(documents, name);
        boolean given = item.naming()
                .filter(field -> item.value(field.id()).equals(name))
                .isPresent();
        return sorted(
                occurrences
                        .like(site -> site.item() == item
                                && (!given || occurrences.use(site).declares()))
                        .stream()
                        .map(occurrences::use));
    }

    /** Where a word stands as a name, whatever it means. */
    public List<Use> of(String name) {
        Occurrences occurrences = new Occurrences(documents, name);
        return sorted(occurrences.all().stream().map(occurrences::use));
    }

    /** Where a file is named by its path or, if it is a picture that nothing declares, by its bare name. */
    public List<Use> of(Path file) {
        Occurrences occurrences = new Occurrences(documents, FilenameUtils.getBaseName(file.toString()));
        return sorted(Stream.concat(
                byPath(file),
                occurrences.sitesOf(new Occurrences.PictureFile(file)).stream().map(occurrences::use)));
    }

    /** By name, the uses from elsewhere of what some items and the objects in them declare. */
    public Map<String, List<Use>> fromOutside(List<Item> items) {
        Set<Item> inside = items.stream()
                .flatMap(item -> item.subtree().stream())
                .collect(Collectors.toCollection(LinkedHashSet::new));
        // A search reads the whole game, so of many names only those that another element may use are searched for.
        String elsewhere = documents.all().stream()
                .flatMap(document -> document.items().stream())
                .filter(item -> !inside.contains(item))
                .flatMap(item -> item.element().attributes().stream())
                .filter(attribute -> !attribute.name().equals(Tags.ID))
                .flatMap(attribute -> Stream.of(attribute.name(), attribute.value()))
                .distinct()
                .collect(Collectors.joining(" "))
                .toLowerCase(Locale.ROOT);
        Map<String, List<Use>> uses = new LinkedHashMap<>();
        inside.stream()
                .filter(item -> item.is(Tags.OBJECT) || !inside.contains(item.parent()))
                .flatMap(item -> item.naming().map(field -> item.value(field.id())).stream())
                .distinct()
                .filter(name -> !name.isEmpty() && elsewhere.contains(name.toLowerCase(Locale.ROOT)))
                .forEach(name -> {
                    Occurrences occurrences = new Occurrences(documents, name);
                    uses.put(name, sorted(occurrences.dependingOn(inside).map(occurrences::use)));
                });
        uses.values().removeIf(List::isEmpty);
        return uses;
    }

    Stream<Use> byPath(Path file) {
        String name = String.valueOf(file.getFileName());
        return documents.all().stream()
                .flatMap(document -> document.items().stream())
                .flatMap(item -> item.element().attributes().stream()
                        .filter(attribute -> attribute.value().endsWith(name)
                                && Link.mayBeFile(item, attribute.name())
                                && Names.file(item, attribute.name()).equals(Optional.of(file)))
                        .map(attribute -> new Use(item, attribute.name(), false)));
    }

    private static List<Use> sorted(Stream<Use> uses) {
        return uses.distinct()
                .sorted(Comparator.comparing((Use use) -> !use.declares())
                        .thenComparing(Use::file)
                        .thenComparingInt(use -> use.item().element().start()))
                .toList();
    }
}
