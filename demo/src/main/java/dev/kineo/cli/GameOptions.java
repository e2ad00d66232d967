package dev.kineo.cli;

import dev.kineo.Kineo;
import dev.kineo.KineoBuilder;
import dev.kineo.internal.tools.Project;
import dev.kineo.release.GameFiles;
import dev.kineo.release.Packer;
import dev.kineo.xml.internal.Folder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that takes a scene. */
final class GameOptions {
    @Mixin
    private Fragments fragments;

    @Option(
            names = "--folder",
            paramLabel = "DIR",
            description = "The game's folder, if the scene names files above its own.")
    private @Nullable Path folder;

    Fragments fragments() {
        return fragments;
    }

    /** The folder that was named, if one was. */
    @Nullable
    Path folder() {
        return folder;
    }

    /** The folder that a scene's files may not leave. */
    Folder folderOf(Path scene) {
        Folder game = folder == null ? Folder.of(scene) : new Folder(folder);
        if (folder != null && !game.holds(scene)) {
            throw new IllegalArgumentException(
                    "%s is not in the folder %s; give --folder one that holds the whole game".formatted(scene, folder));
        }
        return game;
    }

    /** Describes the game of a scene. With none of its Java here, its own sections are checked, and do nothing. */
    KineoBuilder builder(Path scene) {
        KineoBuilder builder = Kineo.builder()
                .with(fragments.modules().modules())
                .folder(folderOf(scene).root());
        fragments.files().forEach(builder::schema);
        return builder;
    }

    Project project(Path scene) {
        return new Project(builder(scene).build());
    }

    /** The files that playing a scene reads: all that its game names, the schemas, and those of the given that are set. */
    Collection<Path> inputs(Path scene, @Nullable Path... more) {
        List<Path> inputs = new ArrayList<>(
                new GameFiles(project(scene), folderOf(scene)).add(scene).files());
        inputs.addAll(fragments.files());
        inputs.addAll(fragments.modules().jars());
        inputs.addAll(Packer.engine());
        Stream.of(more).filter(Objects::nonNull).forEach(inputs::add);
        return inputs;
    }
}
