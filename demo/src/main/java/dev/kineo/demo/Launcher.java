package dev.kineo.demo;

import dev.kineo.Kineo;
import dev.kineo.KineoBuilder;
import dev.kineo.kit.Kit;
import dev.kineo.render.GraphicsException;
import dev.kineo.render.RenderSystem;
import dev.kineo.window.UserData;
import dev.kineo.window.Window;
import dev.kineo.window.WindowBuilder;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;

/** Opens the demos. */
public final class Launcher {
    private Launcher() {}

    /**
     * What {@code mvn -Pdemo} runs: the menu, or where no window can open, a rehearsal.
     *
     * @param arguments the file for the rehearsal's picture
     */
    public static void main(String[] arguments) throws IOException {
        Window.prepare(Launcher.class, arguments);
        Window window;
        try {
            window = open(Window.builder());
        } catch (GraphicsException noWindow) {
            PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
            Rehearsal.play(out, Path.of(arguments.length == 0 ? "demo.png" : arguments[0]));
            out.println("No window was opened: " + noWindow.getMessage());
            return;
        }
        window.loop();
    }

    /** Opens a window on the menu. */
    public static Window open(WindowBuilder settings) {
        Menu menu = new Menu(builder());
        Window window = settings.open(menu.kineo());
        menu.connect(Launcher::builder, window::show);
        return window;
    }

    private static KineoBuilder builder() {
        return Kineo.builder()
                .with(Kit.all())
                .seed(ThreadLocalRandom.current().nextLong())
                .saveFolder(UserData::folder)
                .with(new RenderSystem());
    }
}
