package game;

import dev.kineo.Kineo;
import dev.kineo.load.ClassPath;
import dev.kineo.load.SectionReader;
import dev.kineo.render.RenderSystem;
import dev.kineo.window.Window;
import java.nio.file.Path;
import java.util.List;

/** Starts the game. With {@code --dev} it follows edits to the scene, and F12 shows the inspector. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Window.prepare(Main.class, args);
        boolean dev = List.of(args).contains("--dev");
        Path scene = dev ? Path.of("src/main/resources/game/game.xml") : ClassPath.of(Main.class, "game.xml");
        Kineo kineo = start(scene, System.nanoTime());
        Window.builder().watch(dev).inspectable(dev).open(kineo).loop();
    }

    /** The whole game. It needs no window, so a test can play it. */
    static Kineo start(Path scene, long seed) {
        Kineo kineo = Kineo.builder()
                .seed(seed)
                .schema(scene.resolveSibling("sections.xml"))
                .section("is-shy", SectionReader.component(section -> new Shy(section.number("speed"))))
                .with(new ShySystem(), new RenderSystem())
                .build();
        kineo.load(scene);
        return kineo;
    }
}
