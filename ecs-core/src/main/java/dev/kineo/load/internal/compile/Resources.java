package dev.kineo.load.internal.compile;

import dev.kineo.internal.util.FileFaults;
import dev.kineo.load.Prefab;
import dev.kineo.load.internal.Vocabulary;
import dev.kineo.load.internal.read.PictureType;
import dev.kineo.load.internal.read.ResourceReader;
import dev.kineo.load.internal.read.TrackedFile;
import dev.kineo.scene.AssetException;
import dev.kineo.scene.Bitmap;
import dev.kineo.scene.Picture;
import dev.kineo.scene.internal.value.ClipId;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.FilePlace;
import dev.kineo.xml.internal.SourceLocation;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** A scene's pictures, sounds and fonts, by id. */
public final class Resources {
    private static final List<String> UNDECLARED = List.of("%s.png", "%s.jpg", "res/%s.png", "res/%s.jpg");

    private final Compilation compilation;
    private final Diagnostics diagnostics;
    private final Map<String, Entry> declared = new LinkedHashMap<>();
    private final Map<String, Entry> found = new HashMap<>();

    /** What {@link #hasPicture} has looked for in vain, so that an object that is created again and again does not search the disk each time. */
    private final Set<Map.Entry<String, Path>> absent = new HashSet<>();

    private final Set<String> used = new HashSet<>();

    /** The ids that no file has, and that name a frame or a clip. Making an instance in play must not look for them on disk again. */
    private final Set<String> clips = new HashSet<>();

    private boolean prefabs;

    /** The pictures that each resource's file has led to, such as a map's tiles. */
    private final Map<String, List<Bitmap>> bitmaps = new HashMap<>();

    public final FontFallbacks fallbacks = new FontFallbacks(this);

    Resources(Compilation compilation) {
        this.compilation = compilation;
        diagnostics = compilation.diagnostics;
    }

    void declare(Tag tag) {
        fallbacks.note(tag);
        String id = tag.name("id");
        Entry earlier = declared.putIfAbsent(id, new Entry(read(id, tag), tag.spot("id")));
        if (earlier != null && !id.isEmpty()) {
            tag.error("id", Compilation.duplicate("resource", id, earlier.spot, tag.spot("id")));
        }
    }

    public boolean isDeclared(String id) {
        return declared.containsKey(id)
                || (!found.containsKey(id)
                        && ClipId.parse(id, declared::containsKey).isPresent());
    }

    /** Whether an id is that of a picture, declared or not. */
    public boolean hasPicture(String id, SourceLocation spot) {
        Map.Entry<String, Path> wanted = Map.entry(id, spot.source().file());
        if (!declared.containsKey(id) && !absent.contains(wanted) && undeclared(id, spot) == null) {
            absent.add(wanted);
        }
        return (!declared.containsKey(id) && found.containsKey(id)) || asset(id) instanceof Picture;
    }

    /** The picture, sound or font of an id; or null, with an error. */
    public <T> @Nullable T get(Class<T> type, String id, SourceLocation spot) {
        used.add(id);
        Entry entry = declared.containsKey(id)
                ? declared.get(id)
                : type == Picture.class && !clips.contains(id) ? undeclared(id, spot) : null;
        Vocabulary vocabulary = compilation.loader.vocabulary();
        String wanted = vocabulary.nameOf(type);
        Optional<ClipId> clip =
                entry == null && type == Picture.class ? ClipId.parse(id, declared::containsKey) : Optional.empty();
        if (clip.isPresent()) {
            clips.add(id);
            return type.cast(named(clip.get(), spot));
        }
        if (entry == null) {
            String missing = type == Picture.class && id.indexOf('#') > 0 ? id.substring(0, id.indexOf('#')) : id;
            compilation.undeclared(
                    spot,
                    "there is no " + wanted + " " + Diagnostics.quote(missing),
                    missing,
                    declared.keySet(),
                    declarationOfFile(type, missing, spot)
                            .orElseGet(() -> "declare it with <res id=\"...\" src=\"...\"/>"
                                    + (type == Picture.class && missing.equals(id)
                                            ? ", or " + cureWithoutDeclaring(id, spot)
                                            : "")));
        } else if (type.isInstance(entry.asset)) {
            return type.cast(entry.asset);
        } else if (entry.asset == null) {
            diagnostics.hush();
        } else {
            diagnostics.error(
                    spot,
                    "the resource %s is a %s; name a %s here"
                            .formatted(Diagnostics.quote(id), vocabulary.nameOf(entry.asset.getClass()), wanted));
        }
        return null;
    }

    /** The prefab of an id, if it is one. */
    @Nullable
    Prefab prefab(String id) {
        if (declared.containsKey(id) && declared.get(id).asset instanceof Prefab prefab) {
            used.add(id);
            return prefab;
        }
        return null;
    }

    /** Whether any is a prefab. */
    boolean hasPrefabs() {
        return prefabs;
    }

    /** A picture that has been asked for before, if it is sound. */
    public @Nullable Picture known(String id) {
        return asset(id) instanceof Picture picture ? picture : null;
    }

    public @Nullable Object asset(String id) {
        return ClipId.find(id, whole -> {
            Entry entry = declared.containsKey(whole) ? declared.get(whole) : found.get(whole);
            return entry == null ? null : entry.asset;
        });
    }

    /** All that has been read without fault, by id. */
    public Map<String, Object> assets() {
        Map<String, Object> assets = new LinkedHashMap<>();
        Stream.of(declared, found)
                .forEach(entries -> entries.forEach((id, entry) -> {
                    if (entry.asset != null) {
                        assets.put(id, entry.asset);
                    }
                }));
        return assets;
    }

    /** Gives each font and each bitmap that the scene uses, with the place that names it. */
    public void forEachUsed(BiConsumer<Object, SourceLocation> action) {
        Stream.of(declared, found)
                .forEach(entries -> entries.forEach((id, entry) -> {
                    if (used.contains(id) && entry.asset != null) {
                        action.accept(
                                entry.asset instanceof Picture picture ? picture.source() : entry.asset, entry.spot);
                        bitmaps.getOrDefault(id, List.of()).forEach(bitmap -> action.accept(bitmap, entry.spot));
                    }
                }));
    }

    void warnOfUnused() {
        declared.forEach((id, entry) -> compilation.judge(
                entry.spot,
                used.contains(id) || entry.asset == null,
                "nothing uses the resource " + Diagnostics.quote(id) + "; remove it, or name it in a res attribute"));
    }

    private @Nullable Picture named(ClipId id, SourceLocation spot) {
        Picture atlas = get(Picture.class, id.atlas(), spot);
        if (atlas == null || atlas.hasName(id.name())) {
            return atlas == null ? null : atlas.named(id.name());
        }
        diagnostics.unknown(
                spot,
                "the picture %s has no frame or clip %s"
                        .formatted(Diagnostics.quote(id.atlas()), Diagnostics.quote(id.name())),
                id.name(),
                atlas.names(),
                atlas.names().isEmpty()
                        ? "it has no tags or named frames, so leave out the # and choose frames with c1 and c2"
                        : Diagnostics.choices(atlas.names(), "write the name as the atlas has it, with its folder"));
        return null;
    }

    private @Nullable Entry undeclared(String id, SourceLocation spot) {
        return found.computeIfAbsent(
                id,
                unused -> Stream.of(spot.source().file(), compilation.file)
                        .flatMap(from -> UNDECLARED.stream()
                                .flatMap(form -> compilation.folder.look(from, form.formatted(id)).stream()))
                        .findFirst()
                        .map(file -> {
                            TrackedFile opened = compilation.open(file);
                            return new Entry(
                                    guarded(
                                            spot,
                                            () -> Picture.sheet(
                                                    id, opened.picture().bitmap(), 1, 1)),
                                    spot);
                        })
                        .orElse(null));
    }

    private @Nullable Object read(String id, Tag tag) {
        tag.exclusive("src", "color");
        boolean filled = tag.has("color") && tag.has("w") && tag.has("h");
        if (!tag.has("src") && !filled) {
            tag.lacks("<res> needs a file or a fill; give it src, or color, w and h");
        }
        Path file =
                tag.isKnown("src") ? compilation.folder.find(tag.string("src"), tag.spot("src"), diagnostics) : null;
        if (file == null && (tag.has("src") || !filled || !tag.isSound())) {
            return null;
        }
        ScopedElement element = new ScopedElement(tag, new Scope(compilation, Params.NONE));
        Object asset = file == null
                ? guarded(
                        tag.spot("src"),
                        () -> PictureType.styled(
                                PictureType.cut(
                                        id,
                                        Bitmap.fill(tag.color("color"), (int) tag.number("w"), (int) tag.number("h")),
                                        element),
                                element))
                : ResourceReader.read(
                        compilation.loader.vocabulary(),
                        id,
                        open(id, file),
                        new FilePlace(tag.spot("src"), diagnostics),
                        element);
        prefabs |= asset instanceof Prefab;
        // The objects that a faulty prefab would have given must not be missed one by one.
        compilation.hasUnreadInclude |= asset == null && file != null && isNamedAsPrefab(file);
        // With a faulty table, the frames that are asked of it cannot be judged.
        return tag.isSound() ? asset : null;
    }

    private TrackedFile open(String id, Path file) {
        TrackedFile opened = compilation.open(file);
        bitmaps.put(id, opened.bitmaps());
        return opened;
    }

    private boolean isNamedAsPrefab(Path file) {
        String extension = compilation.open(file).extension();
        return compilation.loader.vocabulary().resources.stream()
                .map(entry -> entry.value())
                .anyMatch(type -> Prefab.class.isAssignableFrom(type.type())
                        && type.extensions().contains(extension));
    }

    private @Nullable Object guarded(SourceLocation spot, Supplier<Object> reading) {
        try {
            return reading.get();
        } catch (AssetException refused) {
            diagnostics.error(spot, String.valueOf(refused.getMessage()));
            return null;
        }
    }

    /** The asset is null if it is faulty, which has been reported. */
    private record Entry(@Nullable Object asset, SourceLocation spot) {}

    /** The line to add, if an id is the name of a file that is there and that only a {@code res} can bring in. */
    private Optional<String> declarationOfFile(Class<?> wanted, String id, SourceLocation spot) {
        return compilation.loader.vocabulary().resources.stream()
                .map(entry -> entry.value())
                .filter(type -> wanted.isAssignableFrom(type.type())
                        || (wanted == Picture.class && Prefab.class.isAssignableFrom(type.type())))
                .filter(type -> !(type instanceof PictureType))
                .flatMap(type -> type.extensions().stream())
                .map(extension -> id.endsWith("." + extension) ? id : id + "." + extension)
                .flatMap(name -> Stream.of(name, "res/" + name))
                .filter(path -> compilation
                        .folder
                        .look(spot.source().file(), path)
                        .filter(file -> Files.isRegularFile(file) && !path.endsWith(".xml"))
                        .isPresent())
                .findFirst()
                .map(path -> {
                    String name = FilenameUtils.getBaseName(path);
                    return "declare it with <res id=\"%s\" src=\"%s\"/>%s"
                            .formatted(name, path, name.equals(id) ? "" : ", and write that id here");
                });
    }

    private static String cureWithoutDeclaring(String pictureId, SourceLocation spot) {
        try {
            Path unused = spot.source().file().resolveSibling(pictureId);
        } catch (InvalidPathException unusable) {
            return "since no file can have that name here, " + FileFaults.LOCALE_CURE;
        }
        return pictureId.matches("(?i).*\\.(png|jpe?g)")
                ? "leave out the file's extension"
                : "put a PNG or JPEG of that name beside the scene or in res/";
    }
}
