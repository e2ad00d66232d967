package dev.kineo.editor.names;

import dev.kineo.editor.document.Documents;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.Tags;
import dev.kineo.xml.internal.Attribute;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Every place in a game where one word stands as a name, and what it means there. In an included file it may mean
 * something else for each scene, and then those things belong together: to rename one is to rename them all.
 */
final class Occurrences {
    /** The flags that make a variable one for the whole game. */
    private static final List<String> LASTING = List.of("shared", "persist");

    private final Documents documents;
    private final GameMap map;
    private final String word;
    private final Map<Site, Set<Meaning>> meanings = new LinkedHashMap<>();
    private final Map<Meaning, Set<Site>> sites = new HashMap<>();
    private final Map<Site, Field> fields = new HashMap<>();
    private final Map<Path, List<Item>> mentioning = new HashMap<>();
    private final Map<Path, Names> scenes = new LinkedHashMap<>();

    Occurrences(Documents documents, String word) {
        this.documents = documents;
        this.word = word;
        map = new GameMap(documents);
        for (Path scene : map.files().stream()
                .flatMap(file -> map.hostsOf(file).stream())
                .distinct()
                .toList()) {
            List<Item> items = map.partsOf(scene).stream()
                    .flatMap(part -> mentioning.computeIfAbsent(part, this::mentionsIn).stream())
                    .toList();
            if (!items.isEmpty()) {
                Names names = new Names(documents.open(scene), scene);
                scenes.put(scene, names);
                items.forEach(item -> read(item, names, scene));
            }
        }
    }

    /** All of them, whatever they mean. */
    Set<Site> all() {
        return meanings.keySet();
    }

    /** Some of them, and all that mean the same. */
    Set<Site> like(Predicate<Site> seeds) {
        Set<Site> found = all().stream().filter(seeds).collect(Collectors.toCollection(LinkedHashSet::new));
        Set<Meaning> met = new HashSet<>();
        Deque<Site> waiting = new ArrayDeque<>(found);
        while (!waiting.isEmpty()) {
            meaningsOf(waiting.remove()).stream()
                    .filter(met::add)
                    .flatMap(meaning -> sitesOf(meaning).stream())
                    .filter(found::add)
                    .forEach(waiting::add);
        }
        return found;
    }

    /** The references from outside some items that would mean nothing without those items. */
    Stream<Site> dependingOn(Set<Item> items) {
        return sites.keySet().stream()
                .filter(meaning -> isDeclaredOnlyBy(meaning, items))
                .flatMap(meaning -> sitesOf(meaning).stream())
                .filter(site -> !items.contains(site.item) && !use(site).declares());
    }

    Set<Site> sitesOf(Meaning meaning) {
        return sites.getOrDefault(meaning, Set.of());
    }

    Set<Meaning> meaningsOf(Site site) {
        return meanings.getOrDefault(site, Set.of());
    }

    /** Empty where the name is the attribute's own, as that of an argument is. */
    Optional<Field> fieldOf(Site site) {
        return Optional.ofNullable(fields.get(site));
    }

    /** The names of each scene that a site is a part of. */
    Map<Path, Names> scenesOf(Site site) {
        Map<Path, Names> around = new LinkedHashMap<>(scenes);
        around.keySet().retainAll(map.hostsOf(site.item.element().source().file()));
        return around;
    }

    /** The files near some sites that hold the word, but cannot be searched since they are not well-formed. */
    Stream<SceneDocument> unreadNear(Set<Site> found) {
        boolean everywhere =
                found.stream().flatMap(site -> meaningsOf(site).stream()).anyMatch(OfTheGame.class::isInstance);
        Pattern whole = Pattern.compile("(?<![\\p{L}\\p{N}_])" + Pattern.quote(word) + "(?![\\p{L}\\p{N}_])");
        return documents.all().stream()
                .filter(document -> document.root() == null
                        && whole.matcher(document.text()).find())
                .filter(document -> everywhere
                        || found.stream()
                                .map(site -> site.item.element().source().file())
                                .distinct()
                                .anyMatch(file -> isNear(document, file)));
    }

    Use use(Site site) {
        return new Use(
                site.item, site.attribute, fieldOf(site).filter(Item::isNaming).isPresent());
    }

    /** What a name means where an item stands, in one scene. */
    static Optional<Item> declaration(Names names, Item item, Field field, FieldType type, String path) {
        return switch (type) {
            case OBJ_ID ->
                names.object(
                        item,
                        field.is(Field.Trait.DECLARES)
                                        && item.enclosing(Tags.KIND).isPresent()
                                ? Tags.SELF + "/" + path
                                : path);
            case STATE_ID ->
                names.machineOf(item, field)
                        .map(machine -> names.states(machine).get(path));
            case VAR_ID -> Optional.ofNullable(names.variables(item).get(path));
            case PARAM_ID -> item.enclosing(Tags.KIND).flatMap(kind -> parameter(names.chain(kind), path::equals));
            case RES_ID ->
                Optional.ofNullable(names.declared(type)
                        .getOrDefault(path, names.declared(type).get(StringUtils.substringBefore(path, '#'))));
            default -> Optional.ofNullable(names.declared(type).get(path));
        };
    }

    private boolean isDeclaredOnlyBy(Meaning meaning, Set<Item> items) {
        if (meaning instanceof Declared declared) {
            return items.contains(declared.declaration);
        }
        List<Item> declarations = sitesOf(meaning).stream()
                .filter(site -> use(site).declares())
                .map(Site::item)
                .toList();
        return !declarations.isEmpty() && items.containsAll(declarations);
    }

    /** A broken file's own includes are not known, so it counts as near every file that it names. */
    private boolean isNear(SceneDocument broken, Path file) {
        return broken.text().contains(String.valueOf(file.getFileName()))
                || !Collections.disjoint(
                        map.hostsOf(file), map.hostsOf(broken.file().path()));
    }

    private List<Item> mentionsIn(Path file) {
        return documents.find(file).stream()
                .flatMap(document -> document.items().stream())
                .filter(this::mentions)
                .toList();
    }

    private boolean mentions(Item item) {
        Element element = item.element();
        for (int i = 0; i < element.attributeCount(); i++) {
            Attribute attribute = element.attribute(i);
            if (attribute.value().contains(word) || attribute.name().equalsIgnoreCase(word)) {
                return true;
            }
        }
        return false;
    }

    private void read(Item item, Names names, Path scene) {
        for (Field field : names.fields(item)) {
            String value = item.value(field.id());
            if (value.contains(word)) {
                References.visit(field, value, names.schema(), (type, path, name) -> {
                    if (name.equals(word)) {
                        Site site = new Site(item, field.id(), type, path);
                        fields.putIfAbsent(site, field);
                        note(site, meaning(names, site, field, scene));
                    }
                });
            }
        }
        if (item.element().attribute(word.toLowerCase(Locale.ROOT)) != null
                && !item.value(Tags.OF_KIND).isEmpty()) {
            List<Item> chain = names.chain(item);
            parameter(chain.subList(1, chain.size()), word::equals)
                    .ifPresent(parameter ->
                            note(new Site(item, word, FieldType.PARAM_ID, ""), Optional.of(new Declared(parameter))));
        }
    }

    private void note(Site site, Optional<Meaning> meaning) {
        Set<Meaning> known = meanings.computeIfAbsent(site, unused -> new HashSet<>());
        meaning.ifPresent(found -> {
            known.add(found);
            sites.computeIfAbsent(found, unused -> new LinkedHashSet<>()).add(site);
        });
    }

    private Optional<Meaning> meaning(Names names, Site site, Field field, Path scene) {
        Optional<Item> declared = declaration(names, site.item, field, site.type, site.path);
        // A variable that a scene does not declare is a shared one of another.
        if (site.type == FieldType.SIGNAL
                || site.type == FieldType.TAG
                || (site.type == FieldType.VAR_ID
                        && declared.map(this::isShared).orElse(true))) {
            return Optional.of(new OfTheGame(site.type));
        }
        if (site.type == FieldType.RES_ID && declared.isEmpty()) {
            return pictureFile(site.item.element().source().file(), scene).map(PictureFile::new);
        }
        return declared.map(Declared::new);
    }

    private boolean isShared(Item variable) {
        return LASTING.stream().anyMatch(variable::isOn)
                || (variable.machine().isEmpty()
                        && map.isShared(variable.element().source().file()));
    }

    private Optional<Path> pictureFile(Path naming, Path scene) {
        try {
            return Stream.of(naming, scene)
                    .flatMap(file -> Stream.of(word, Choices.PICTURE_FOLDER + "/" + word)
                            .flatMap(name -> Choices.UNDECLARED_FILES.stream()
                                    .map(extension -> file.resolveSibling(name + "." + extension))))
                    .filter(Files::isRegularFile)
                    .map(Path::normalize)
                    .findFirst();
        } catch (InvalidPathException noFileHasSuchAName) {
            return Optional.empty();
        }
    }

    private static Optional<Item> parameter(List<Item> kinds, Predicate<String> id) {
        return kinds.stream()
                .flatMap(kind -> kind.children(Tags.PARAMETER))
                .filter(parameter -> id.test(parameter.id()))
                .findFirst();
    }

    /** The path is as {@link References} gives it. */
    record Site(Item item, String attribute, FieldType type, String path) {}

    sealed interface Meaning {}

    record Declared(Item declaration) implements Meaning {}

    /** One name for all scenes: a signal, a tag or a shared variable. */
    record OfTheGame(FieldType type) implements Meaning {}

    /** A picture that is found by its file's name. */
    record PictureFile(Path file) implements Meaning {}
}
