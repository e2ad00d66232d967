package dev.kineo.demo;

import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.render.GraphicsException;
import dev.kineo.render.Offscreen;
import dev.kineo.render.RenderSystem;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import javax.imageio.ImageIO;

/** The harbour, played from its input script with no window. */
final class Rehearsal {
    private static final int SECONDS = 10;
    private static final int STEPS_A_SECOND = 60;

    private Rehearsal() {}

    /** Prints what happens, and draws the end if this machine can. */
    static void play(PrintWriter out, Path picture) throws IOException {
        Kineo kineo = Demo.HARBOUR.start(Kineo.builder().with(new RenderSystem()));
        kineo.onState((actor, state) ->
                out.printf(Locale.ROOT, "%7.3f s  %-8s enters \"%s\"%n", kineo.time(), actor.name(), state));
        kineo.onEmit((actor, name) ->
                out.printf(Locale.ROOT, "%7.3f s  %-8s emits \"%s\"%n", kineo.time(), actor.name(), name));
        out.println("Playing the harbour from its input script, which clicks the horn and both lanterns.");
        kineo.replay(InputScript.read(Demo.file("harbour/play.txt")));
        for (int i = 0; i < SECONDS * STEPS_A_SECOND; i++) {
            kineo.step(1.0 / STEPS_A_SECOND);
        }
        try (Offscreen offscreen = Offscreen.open()) {
            ImageIO.write(offscreen.draw(kineo.world()), "png", picture.toFile());
            out.println("A picture of the end is in " + picture.toAbsolutePath());
        } catch (GraphicsException noGl) {
            out.println("No picture was drawn: " + noGl.getMessage());
        }
    }
}
