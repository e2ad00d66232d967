package game;

import static dev.kineo.action.Actions.fadeOut;
import static dev.kineo.action.Actions.moveBy;
import static dev.kineo.action.Actions.removeSelf;
import static dev.kineo.action.Actions.sequence;
import static dev.kineo.action.Actions.spawn;
import static dev.kineo.action.Ease.QUAD_OUT;

import dev.kineo.Kineo;
import dev.kineo.action.Action;
import dev.kineo.kit.Kit;
import dev.kineo.load.ClassPath;
import dev.kineo.load.SectionReader;
import dev.kineo.render.RenderSystem;
import dev.kineo.window.Window;
import java.nio.file.Path;
import java.util.List;

/** Starts the game. F5 saves, and F9 loads. With {@code --dev} it follows edits, and F12 shows the inspector. */
public final class Main {
    /** An action is only a description, so one serves any number of entities. */
    private static final Action RISE = sequence(spawn(moveBy(1, 0, -60).ease(QUAD_OUT), fadeOut(1)), removeSelf());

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
                .with(Kit.all()) // The pause menu, and all else that scenes may use.
                .fixedStep(1 / 120.0) // So that systems too go the same way at any frame rate.
                .saved("shy", Shy.class)
                .schema(scene.resolveSibling("sections.xml"))
                .section("is-shy", SectionReader.component(section -> new Shy(section.number("speed"))))
                .with(new ShySystem(), new RenderSystem())
                .build();
        kineo.onState((star, state) -> {
            if (state.equals("caught")) {
                star.get(Shy.class).speed += 10;
                kineo.create().saved(true).at(star.x(), star.y()).text("+1").run(RISE);
            }
        });
        kineo.input().onKey((key, down) -> {
            if (down && key.equals("f5")) {
                kineo.saves().save("quick");
            } else if (down && key.equals("f9") && kineo.saves().exists("quick")) {
                kineo.saves().load("quick");
            }
        });
        kineo.load(scene);
        return kineo;
    }
}
