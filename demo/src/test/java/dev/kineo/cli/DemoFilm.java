package dev.kineo.cli;

import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.cli.gif.GifWriter;
import dev.kineo.demo.Demo;
import dev.kineo.render.Offscreen;
import dev.kineo.render.RenderSystem;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Films the harbour for the README, which {@code render} cannot: that demo is partly Java. Run it by hand. */
public final class DemoFilm {
    private static final double FPS = 100 / 6.0;
    private static final int FRAMES = 135;

    private DemoFilm() {}

    public static void main(String[] args) throws IOException {
        Kineo kineo = Demo.HARBOUR.start(Kineo.builder().with(new RenderSystem()));
        kineo.replay(InputScript.read(Demo.file("harbour/play.txt")));
        try (Offscreen offscreen = Offscreen.open();
                OutputStream file = Files.newOutputStream(Path.of("docs", "images", "demo.gif"));
                ImageOutputStream out = new MemoryCacheImageOutputStream(file);
                GifWriter gif = new GifWriter(out, FPS)) {
            for (int frame = 0; frame < FRAMES; frame++) {
                kineo.step(1 / FPS);
                gif.add(offscreen.draw(kineo.world(), 720, 405));
            }
        }
    }
}
