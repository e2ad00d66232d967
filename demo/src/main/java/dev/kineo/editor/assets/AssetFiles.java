package dev.kineo.editor.assets;

import dev.kineo.editor.document.GameFolder;
import dev.kineo.editor.names.Choices;
import dev.kineo.editor.preview.Engine;
import dev.kineo.editor.preview.Problem;
import dev.kineo.internal.tools.Project;
import dev.kineo.scene.Picture;
import dev.kineo.scene.SpriteFrame;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.LoadException;
import dev.kineo.xml.internal.Schema;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds and reads the assets in a game's folder. The registry's types of resource say which files those are. Any thread may ask. */
final class AssetFiles {
    /** Other programs keep their own data in such files too, so one that the loader refuses is no broken asset. */
    private static final List<String> COMMON_FORMATS = List.of("json", "xml");

    private AssetFiles() {}

    static List<String> extensions(Schema schema) {
        return schema.extensions(Object.class);
    }

    /** The time and the size of each file that may be an asset, but for XML, which is mostly scenes. */
    static Map<Path, List<Long>> stamps(Path folder, Schema schema) {
        return candidates(folder, schema)
                .filter(file -> !Choices.hasExtension(file, List.of("xml")))
                .collect(Collectors.toMap(
                        file -> file,
                        file -> List.of(
                                file.toFile().lastModified(), file.toFile().length())));
    }

    /** The assets in a folder, ordered by their sorts and then by their paths. */
    static List<Asset> read(Path folder, Engine engine) {
        Project project = new Project(engine.game());
        return candidates(folder, engine.schema())
                .filter(file -> !GameFolder.isScene(file))
                .sorted()
                .flatMap(file -> read(file, project))
                .sorted(Comparator.comparing(Asset::sort))
                .toList();
    }

    static String firstError(RuntimeException fault) {
        return fault instanceof LoadException faulty
                ? Problem.firstError(faulty).map(Diagnostic::message).orElse("")
                : Objects.requireNonNullElse(fault.getMessage(), fault.toString());
    }

    private static Stream<Path> candidates(Path folder, Schema schema) {
        List<String> extensions = extensions(schema);
        return GameFolder.files(folder).stream().filter(file -> Choices.hasExtension(file, extensions));
    }

    private static Stream<Asset> read(Path file, Project project) {
        try {
            Object content = project.resource(file).content();
            return Stream.concat(
                    Stream.of(Asset.of(file, content)),
                    content instanceof Picture atlas ? clips(file, atlas) : Stream.empty());
        } catch (RuntimeException fault) {
            return Choices.hasExtension(file, COMMON_FORMATS)
                    ? Stream.empty()
                    : Stream.of(new Asset(file, "", Asset.Sort.BROKEN, firstError(fault)));
        }
    }

    /** The clips, and each frame that is in none, by the shortest of its names. */
    private static Stream<Asset> clips(Path file, Picture atlas) {
        Set<SpriteFrame> listed = new HashSet<>();
        List<Asset> clips = new ArrayList<>();
        atlas.names().stream()
                .map(atlas::named)
                .sorted(Comparator.comparing((Picture clip) -> clip.columns() == 1)
                        .thenComparing(Picture::name))
                .forEach(clip -> {
                    List<SpriteFrame> frames = IntStream.range(0, clip.columns())
                            .mapToObj(column -> clip.spriteFrame(column, 0))
                            .map(frame -> SpriteFrame.of(frame.source(), frame.frame()))
                            .toList();
                    if (listed.addAll(frames) || frames.size() > 1) {
                        clips.add(new Asset(file, clip.clipName().orElseThrow(), Asset.Sort.CLIP, clip));
                    }
                });
        return clips.stream();
    }
}
