package dev.kineo.packed;

import dev.kineo.Kineo;
import dev.kineo.KineoModule;
import dev.kineo.load.ClassPath;
import dev.kineo.render.RenderSystem;
import dev.kineo.window.UserData;
import dev.kineo.window.Window;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.concurrent.ThreadLocalRandom;

/** The main class of a packed game. */
public final class Game {
    /** The folder of the jar that holds the game's files. */
    public static final String FOLDER = "game/";

    /** The entry whose text is the first scene's name in that folder. */
    public static final String FIRST_SCENE = "META-INF/first-scene.txt";

    private Game() {}

    /** Plays the game. */
    public static void main(String[] arguments) {
        Window.prepare(Game.class, arguments);
        try {
            Path pointer = ClassPath.of(Game.class, "/" + FIRST_SCENE);
            Path folder = pointer.resolve("/" + FOLDER);
            Kineo kineo = Kineo.builder()
                    .with(ServiceLoader.load(KineoModule.class).stream()
                            .map(ServiceLoader.Provider::get)
                            .toList())
                    .seed(ThreadLocalRandom.current().nextLong())
                    .folder(folder)
                    .saveFolder(UserData::folder)
                    .with(new RenderSystem())
                    .build();
            load(kineo, folder.resolve(Files.readString(pointer)));
            Window.builder().showErrors(true).open(kineo).loop();
        } catch (IOException | RuntimeException failure) {
            System.err.println(Objects.requireNonNullElse(failure.getMessage(), failure.toString()));
            System.exit(1);
        }
    }

    /** A game that cannot start throws in its first frame, where the window shows the error as it does any other. */
    private static void load(Kineo kineo, Path firstScene) {
        try {
            kineo.load(firstScene);
        } catch (RuntimeException failure) {
            kineo.execute(() -> {
                throw failure;
            });
        }
    }
}
