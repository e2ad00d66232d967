package dev.kineo.editor.names;

import dev.kineo.action.Ease;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Tags;
import dev.kineo.input.Keys;
import dev.kineo.scene.Font;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Shader;
import dev.kineo.scene.Sound;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** What a field may hold, where that can be listed. */
public final class Choices {
    /** The extensions of plain pictures, which the editor can read by itself. */
    public static final List<String> PICTURE_FILES = List.of("png", "jpg", "jpeg");

    /** Where, beside a scene, a picture needs no declaration. */
    public static final String PICTURE_FOLDER = "res";

    /** The extensions with which a picture needs no declaration, in the order in which they are tried. */
    static final List<String> UNDECLARED_FILES = List.of("png", "jpg");

    /** What a {@code res} can hold that can never stand where a picture does. */
    private static final List<Class<?>> NOT_SHOWN = List.of(Sound.class, Font.class, Shader.class);

    private static final int DEEPEST_FOLDER = 3;
    private static final int MOST_FILES = 5000;

    private final Names names;
    private final Path folder;
    private final Map<String, Picture> atlases;

    /** For a file in a folder. The atlases are keyed by their ids, as the preview last read them. */
    public Choices(Names names, Path folder, Map<String, Picture> atlases) {
        this.atlases = atlases;
        this.names = names;
        this.folder = folder;
    }

    public static boolean areOffered(Field field) {
        return switch (field.type()) {
            case STRING, TEXT, FLOAT, INT, COLOR, POINTS, NUMBERS, RANGE, CONDITION -> false;
            default -> !Item.isNaming(field);
        };
    }

    public static boolean hasExtension(Path file, List<String> extensions) {
        return extensions.contains(FilenameUtils.getExtension(file.toString()).toLowerCase(Locale.ROOT));
    }

    /** The id that a file's {@code res} usually gets: its name, without what would be read as syntax. */
    public static String idFor(Path file) {
        return FilenameUtils.getBaseName(file.toString()).replaceAll("[|{}$#]", "_");
    }

    public List<Choice> of(Item item, Field field) {
        Stream<Choice> choices = switch (field.type()) {
            case BOOL -> Stream.of(Choice.of("1", "yes"), Choice.of("0", "no"));
            case CHOICE -> plain(field.options());
            case EASE -> plain(Ease.NAMED.stream().map(Ease::toString).toList());
            case KEY -> plain(Keys.NAMES);
            case FILE -> files(folder, DEEPEST_FOLDER, field.options()).map(this::ofFile);
            case SIGNAL, TAG -> plain(written(field.type()));
            case GRAPH_ID ->
                Stream.of(pictures(), clips(), resourcesOfModules(), plain(field.options()))
                        .flatMap(Function.identity());
            case SOUND_ID -> resources(Sound.class);
            case FONT_ID, FONT_IDS -> resources(Font.class);
            case SHADER_ID -> resources(Shader.class);
            case OBJ_ID -> objects(item);
            case STATE_ID ->
                plain(names.machineOf(item, field)
                        .map(names::states)
                        .orElse(Map.of())
                        .keySet());
            case VAR_ID -> plain(names.variables(item).keySet());
            default -> plain(names.declared(field.type()).keySet());
        };
        return choices.filter(choice -> !choice.value().isEmpty()).toList();
    }

    /** The picture that an id means. */
    public Optional<Choice> picture(String id) {
        Item declared = names.declared(FieldType.RES_ID).get(id);
        return declared != null
                ? Optional.of(ofResource(declared))
                : (id.contains("#") ? clips() : undeclaredPictures())
                        .filter(choice -> choice.value().equals(id))
                        .findFirst();
    }

    public Stream<Choice> pictures() {
        Map<String, Item> declared = names.declared(FieldType.RES_ID);
        List<Choice> own = declared.values().stream()
                .map(this::ofResource)
                .filter(choice -> choice.picture() != null || choice.fill() != null)
                .toList();
        return Stream.concat(
                own.stream(),
                undeclaredPictures()
                        .filter(choice -> !declared.containsKey(choice.value())
                                && own.stream()
                                        .noneMatch(other -> other.shows(Objects.requireNonNull(choice.picture())
                                                .file()))));
    }

    /** A file as a scene in the folder names it. */
    public String nameOf(Path file) {
        return FilenameUtils.separatorsToUnix(folder.relativize(file).toString());
    }

    private Stream<Choice> undeclaredPictures() {
        return Stream.of(folder, folder.resolve(PICTURE_FOLDER))
                .flatMap(place -> files(place, 1, UNDECLARED_FILES))
                .filter(file -> UNDECLARED_FILES.contains(FilenameUtils.getExtension(file.toString())))
                .map(file -> new Choice(
                        FilenameUtils.getBaseName(file.toString()), nameOf(file), Choice.Sheet.whole(file), null));
    }

    private Choice ofFile(Path file) {
        return new Choice(nameOf(file), "", hasExtension(file, PICTURE_FILES) ? Choice.Sheet.whole(file) : null, null);
    }

    /** The frames and clips of the atlases. A frame that may be written without its extension is offered so. */
    private Stream<Choice> clips() {
        return names.declared(FieldType.RES_ID).keySet().stream()
                .filter(atlases::containsKey)
                .flatMap(id -> {
                    Picture atlas = Objects.requireNonNull(atlases.get(id));
                    return atlas.names().stream()
                            .filter(name -> !name.contains(".")
                                    || !atlas.names().contains(StringUtils.substringBeforeLast(name, ".")))
                            .sorted()
                            .map(atlas::named)
                            .map(clip -> new Choice(
                                    clip.name(),
                                    clip.columns() > 1 ? clip.columns() + " frames" : "",
                                    Choice.Sheet.firstOf(clip),
                                    null));
                });
    }

    private Choice ofResource(Item resource) {
        Choice.Sheet picture = Names.file(resource, Tags.SOURCE)
                .filter(file -> hasExtension(file, PICTURE_FILES))
                .map(file -> new Choice.Sheet(file, count(resource, "cols"), count(resource, "rows"), null))
                .or(() -> Optional.ofNullable(atlases.get(resource.id())).map(Choice.Sheet::firstOf))
                .orElse(null);
        Integer fill = Objects.requireNonNull(resource.type()).fields().stream()
                .filter(field -> field.type() == FieldType.COLOR)
                .flatMap(field -> Fields.literal(field, resource.value(field.id())).stream())
                .map(Integer.class::cast)
                .findFirst()
                .orElse(null);
        return new Choice(resource.id(), resource.value(Tags.SOURCE), picture, fill);
    }

    private static int count(Item resource, String attribute) {
        return Math.max(1, NumberUtils.toInt(resource.value(attribute)));
    }

    /** Maps and whatever else a module reads that has no picture to show, but may stand where one does. */
    private Stream<Choice> resourcesOfModules() {
        return names.declared(FieldType.RES_ID).values().stream()
                .filter(resource -> !atlases.containsKey(resource.id()))
                .filter(resource -> Names.file(resource, Tags.SOURCE)
                        .filter(file -> Stream.concat(
                                        Stream.of(PICTURE_FILES),
                                        NOT_SHOWN.stream().map(names.schema()::extensions))
                                .noneMatch(known -> hasExtension(file, known)))
                        .isPresent())
                .map(this::ofResource);
    }

    private Stream<Choice> resources(Class<?> content) {
        List<String> extensions = names.schema().extensions(content);
        return names.declared(FieldType.RES_ID).values().stream()
                .filter(resource -> Names.file(resource, Tags.SOURCE)
                        .filter(file -> hasExtension(file, extensions))
                        .isPresent())
                .map(this::ofResource);
    }

    private Stream<Choice> objects(Item from) {
        Stream<Choice> own = from.enclosing(Tags.KIND).stream().flatMap(kind -> parts(Tags.SELF, kind));
        Stream<Choice> others = names.objects().entrySet().stream()
                .flatMap(entry -> Stream.concat(
                        Stream.of(Choice.of(entry.getKey(), entry.getValue().value(Tags.NOTE))),
                        parts(entry.getKey(), entry.getValue())));
        return Stream.of(Stream.of(Choice.of(Tags.SELF, "this object")), own, others)
                .flatMap(Function.identity());
    }

    private Stream<Choice> parts(String path, Item machine) {
        return names.partsOf(machine).keySet().stream().map(id -> Choice.of(path + "/" + id, ""));
    }

    private Set<String> written(FieldType type) {
        return names.roots().stream()
                .flatMap(root -> root.subtree().stream())
                .flatMap(item -> names.fields(item).stream()
                        .filter(field -> field.type() == type)
                        .map(field -> item.value(field.id())))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static Stream<Choice> plain(Collection<String> values) {
        return values.stream().map(value -> Choice.of(value, ""));
    }

    static Stream<Path> files(Path folder, int depth, List<String> extensions) {
        try (Stream<Path> files = Files.walk(folder, depth)) {
            return files
                    .limit(MOST_FILES)
                    .filter(file -> extensions.isEmpty() ? Files.isRegularFile(file) : hasExtension(file, extensions))
                    .sorted()
                    .toList()
                    .stream();
        } catch (IOException | UncheckedIOException noSuchFolder) {
            return Stream.empty();
        }
    }
}
