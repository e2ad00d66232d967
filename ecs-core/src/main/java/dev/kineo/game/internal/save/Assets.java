package dev.kineo.game.internal.save;

import dev.kineo.game.internal.SceneCache;
import dev.kineo.load.ClassPath;
import dev.kineo.load.internal.definition.SceneDefinition;
import dev.kineo.scene.AssetException;
import dev.kineo.scene.Bitmap;
import dev.kineo.scene.Filter;
import dev.kineo.scene.Font;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Shader;
import dev.kineo.scene.Slices;
import dev.kineo.scene.Sound;
import dev.kineo.scene.internal.value.ClipId;
import dev.kineo.xml.LoadException;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Folder;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How a save names pictures, sounds and fonts, both ways. A resource of a scene goes by its id, and a picture that is cut
 * into other cells by that and their size. Any other has a key that begins with a bar, which no id has, and an entry in the file.
 */
public final class Assets {
    /** Stands for an object's own picture. */
    public static final String OWN = "|";

    private static final Pattern CUT = Pattern.compile("(.*)\\|(\\d{1,5})x(\\d{1,5})", Pattern.DOTALL);

    public final Map<String, SaveFile.Asset> entries;
    private final Map<Object, String> keys = new HashMap<>();
    private final Map<String, Optional<Object>> found = new HashMap<>();
    private final Map<String, Object> resources = new HashMap<>();
    private final Map<Path, Picture> atlases = new HashMap<>();
    private final SceneCache sceneCache;
    private final LastingNames names;
    private final boolean forHash;
    private final Consumer<String> warnings;

    /** The scenes must have been read. */
    public Assets(
            SceneCache sceneCache,
            LastingNames names,
            Map<String, SaveFile.Asset> entries,
            boolean forHash,
            Consumer<String> warnings) {
        this.sceneCache = sceneCache;
        this.names = names;
        this.entries = entries;
        this.forHash = forHash;
        this.warnings = warnings;
        sceneCache.scenes().values().forEach(scene -> scene.assets().forEach(resources::putIfAbsent));
    }

    /** An empty string for none. The home is the scene whose resources come first. */
    public String nameOf(@Nullable Object asset, @Nullable SceneDefinition home) {
        if (asset instanceof Picture picture
                && resource(picture.name(), home) instanceof Picture whole
                && whole.bitmap().equals(picture.bitmap())
                && whole.filter() == picture.filter()) {
            return whole.equals(picture)
                    ? picture.name()
                    : picture.name() + '|' + picture.frameWidth() + 'x' + picture.frameHeight();
        }
        if ((asset instanceof Sound || asset instanceof Shader) && asset.equals(resource(ownName(asset), home))) {
            return ownName(asset);
        }
        return keyOf(asset);
    }

    /** Names an asset by its file, whether or not it is a resource. */
    String keyOf(@Nullable Object asset) {
        return asset == null
                ? ""
                : keys.computeIfAbsent(asset, unused -> {
                    String key = OWN + (entries.size() + 1);
                    entries.put(key, entryOf(asset));
                    return key;
                });
    }

    /** The reverse of {@link #nameOf}; null if there is no such asset any more. */
    public <T> @Nullable T find(String name, Class<T> type, @Nullable SceneDefinition home) {
        SaveFile.Asset entry = entries.get(name);
        Matcher cut = name.indexOf('|') > 0 ? CUT.matcher(name) : null;
        Object asset = entry != null
                ? found.computeIfAbsent(name, unused -> open(entry, type)).orElse(null)
                : cut != null && cut.matches() && resource(cut.group(1), home) instanceof Picture whole
                        ? cut(
                                whole.name(),
                                whole.bitmap(),
                                Integer.parseInt(cut.group(2)),
                                Integer.parseInt(cut.group(3)),
                                whole.filter())
                        : resource(name, home);
        return type.isInstance(asset) ? type.cast(asset) : null;
    }

    public <T> T require(String name, Class<T> type) {
        return Optional.ofNullable(find(name, type, null))
                .orElseThrow(() -> new Recipes.Nameless(
                        "there is no such " + type.getSimpleName().toLowerCase(Locale.ROOT)));
    }

    /** Shared objects move between scenes, so the resource may belong to any scene. */
    private @Nullable Object resource(String id, @Nullable SceneDefinition home) {
        Object own = home == null ? null : home.asset(id);
        return own == null ? ClipId.find(id, resources::get) : own;
    }

    /** An asset that is neither a file nor a plain fill exists only in memory, and so needs a name. */
    private SaveFile.Asset entryOf(Object asset) {
        Path file = asset instanceof Picture picture
                ? picture.atlasFile()
                        .orElse(isOfOneBitmap(picture) ? picture.source().file() : null)
                : asset instanceof Sound sound
                        ? sound.file()
                        : asset instanceof Shader shader ? shader.file() : ((Font) asset).file();
        boolean fileless = file == null
                && !(asset instanceof Picture picture && picture.source().fillColor() != 0 && isOfOneBitmap(picture));
        String named = Objects.requireNonNullElse(fileless ? names.any(asset) : names.given(asset), "");
        if (fileless && named.isEmpty()) {
            warnings.accept(
                    "%s has no file and no lasting name, so it is not saved; give it one with saves().named(\"name\", ...)"
                            .formatted(Diagnostics.quote(ownName(asset))));
        }
        if (!(asset instanceof Picture picture)) {
            return new SaveFile.Asset(
                    named, ownName(asset), baseOf(file), pathOf(file), 0, 0, 0, 0, 0, null, List.of(), 0, null, null);
        }
        Bitmap source = picture.source();
        boolean ofAtlas = picture.atlasFile().isPresent();
        int columns = picture.isGrid() || ofAtlas ? 0 : picture.columns();
        return new SaveFile.Asset(
                named,
                picture.name(),
                baseOf(file),
                pathOf(file),
                fileless ? 0 : source.fillColor(),
                source.width(),
                source.height(),
                picture.frameWidth(),
                picture.frameHeight(),
                picture.filter(),
                IntStream.range(0, columns * picture.rows())
                        .mapToObj(i -> picture.frame(i % columns, i / columns))
                        .toList(),
                columns,
                picture.isGrid() ? null : picture.slices(),
                ofAtlas ? picture.clipName().orElse("") : null);
    }

    /** Whether a bitmap and its rectangles say all that there is to a picture. */
    private static boolean isOfOneBitmap(Picture picture) {
        return picture.isGrid()
                || (!picture.isClip()
                        && picture.names().isEmpty()
                        && IntStream.range(0, picture.columns())
                                .mapToObj(column -> picture.spriteFrame(column, 0))
                                .allMatch(frame ->
                                        frame.seconds() == 0 && frame.source().equals(picture.source())));
    }

    private static String ownName(Object asset) {
        return asset instanceof Picture picture
                ? picture.name()
                : asset instanceof Sound sound ? sound.name() : asset instanceof Shader shader ? shader.name() : "";
    }

    private SaveFile.@Nullable Base baseOf(@Nullable Path file) {
        if (file == null || forHash) {
            return null;
        }
        if (sceneCache.hasFiles() && sceneCache.folder().holds(file)) {
            return SaveFile.Base.GAME;
        }
        return file.getFileSystem().equals(FileSystems.getDefault()) ? SaveFile.Base.SYSTEM : SaveFile.Base.CLASS_PATH;
    }

    private String pathOf(@Nullable Path file) {
        if (file == null || forHash) {
            return file == null ? "" : String.valueOf(file.getFileName());
        }
        SaveFile.Base base = baseOf(file);
        return base == SaveFile.Base.GAME
                ? sceneCache.nameOf(file)
                : (base == SaveFile.Base.SYSTEM ? file : Folder.identity(file)).toString();
    }

    private Optional<Object> open(SaveFile.Asset entry, Class<?> type) {
        Object named = names.find(entry.named(), type);
        try {
            if (named != null) {
                return Optional.of(named);
            }
            if (entry.base() == null && entry.color() == 0) {
                warnings.accept("%s has no file, and nothing has its lasting name, so it is skipped"
                        .formatted(Diagnostics.quote(entry.name())));
                return Optional.empty();
            }
            return Optional.of(
                    type == Picture.class
                            ? picture(entry)
                            : type == Sound.class
                                    ? Sound.of(entry.name(), fileOf(entry))
                                    : type == Shader.class
                                            ? Shader.of(entry.name(), fileOf(entry))
                                            : Font.of(fileOf(entry)));
        } catch (AssetException | LoadException | IllegalArgumentException | IllegalStateException gone) {
            warnings.accept("%s is skipped: %s".formatted(Diagnostics.quote(entry.file()), gone.getMessage()));
            return Optional.empty();
        }
    }

    private Picture ofAtlas(SaveFile.Asset entry, String clip) {
        Picture atlas = atlases.computeIfAbsent(fileOf(entry), sceneCache::atlas);
        Picture part = (clip.isEmpty() ? atlas : atlas.named(clip))
                .withSlices(Objects.requireNonNullElse(entry.slices(), Slices.NONE));
        return new Picture(
                entry.name(),
                part.bitmap(),
                part.frameWidth(),
                part.frameHeight(),
                Objects.requireNonNullElse(entry.filter(), Filter.LINEAR));
    }

    private Picture picture(SaveFile.Asset entry) {
        if (entry.clip() != null) {
            return ofAtlas(entry, entry.clip());
        }
        Bitmap bitmap = entry.base() == null
                ? Bitmap.fill(entry.color(), entry.width(), entry.height())
                : Bitmap.of(fileOf(entry));
        Filter filter = Objects.requireNonNullElse(entry.filter(), Filter.LINEAR);
        return entry.frames().isEmpty()
                ? cut(entry.name(), bitmap, entry.frameWidth(), entry.frameHeight(), filter)
                : Picture.of(entry.name(), bitmap, entry.columns(), entry.frames())
                        .withSlices(Objects.requireNonNullElse(entry.slices(), Slices.NONE))
                        .withFilter(filter);
    }

    private Path fileOf(SaveFile.Asset entry) {
        return entry.base() == SaveFile.Base.GAME
                ? sceneCache.fileOf(entry.file())
                : entry.base() == SaveFile.Base.CLASS_PATH
                        ? ClassPath.of(Assets.class, entry.file())
                        : Path.of(entry.file());
    }

    private static Picture cut(String name, Bitmap bitmap, int width, int height, Filter filter) {
        return new Picture(
                name,
                bitmap,
                Math.max(1, Math.min(bitmap.width(), width)),
                Math.max(1, Math.min(bitmap.height(), height)),
                filter);
    }
}
