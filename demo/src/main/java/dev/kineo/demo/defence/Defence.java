package dev.kineo.demo.defence;

import static dev.kineo.action.Actions.*;
import static dev.kineo.action.Ease.BACK_OUT;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.KineoBuilder;
import dev.kineo.action.Route;
import dev.kineo.game.Reset;
import dev.kineo.kit.ui.Ui;
import dev.kineo.kit.ui.Widgets;
import dev.kineo.scene.Sound;

/** Builds Low Tide: its systems, what it saves, and its scenes. */
public final class Defence {
    /** From the sea to the lighthouse. */
    public static final Route ROAD = Route.through(
                    -40, 120, 330, 120, 330, 310, 140, 310, 140, 590, 530, 590, 530, 160, 890, 160, 890, 380, 720, 380,
                    720, 600, 950, 600)
            .rounded(56);

    static final int FIELD_WIDTH = 1040;
    static final int HEIGHT = 720;

    private Defence() {}

    /** Builds the game and shows its level. The builder may hold a renderer and the like. */
    public static Kineo start(KineoBuilder builder) {
        Battle battle = new Battle();
        Art art = new Art();
        WaveSystem waves = new WaveSystem();
        Kineo kineo = wire(builder, battle, art)
                .with(new Ui())
                .with(waves, new TowerSystem(), new ShotSystem(), new CreepSystem(), new RefreshSystem())
                .build();
        kineo.saves().state("battle", battle);
        kineo.scenes().define("level", () -> {
            kineo.create()
                    .at(FIELD_WIDTH / 2.0, HEIGHT / 2.0)
                    .size(FIELD_WIDTH, HEIGHT)
                    .picture(art.shore)
                    .name("ground");
            battle.begin(kineo.create().saved(true));
            new Panel(kineo, battle, art, waves, new Yard(kineo, battle, art)).build();
        });
        kineo.scenes().define("won", () -> ending(kineo, battle, art, "The light burns on", art.fanfare));
        kineo.scenes().define("lost", () -> ending(kineo, battle, art, "The light is out", art.horn));
        kineo.scenes().goTo("level");
        return kineo;
    }

    /** What each system needs, also when a test runs it alone. */
    static KineoBuilder wire(KineoBuilder builder, Battle battle, Art art) {
        return builder.size(1280, HEIGHT)
                .fixedStep(1 / 120.0)
                .register(battle)
                .register(art)
                .saved("creep", Creep.class)
                .saved("tower", Tower.class)
                .saved("shot", Shot.class);
    }

    private static void ending(Kineo kineo, Battle battle, Art art, String headline, Sound sound) {
        kineo.create()
                .at(640, 360)
                .picture(kineo.pictures().fill(0x12122e, 1280, HEIGHT))
                .alpha(0)
                .run(fadeTo(0.6, 0.6));
        Actor dialog =
                kineo.create().at(640, 350).size(540, 300).picture(art.dialog).scale(0.5);
        dialog.run(scaleTo(0.4, 1).ease(BACK_OUT));
        kineo.service(Widgets.class).keepsFocus(dialog, true);
        Panel.label(kineo, dialog, 0, -74, 44, Panel.GOLD).text(headline);
        Panel.label(kineo, dialog, 0, -12, 22, Panel.CREAM)
                .text("Wave " + battle.wave + ", and a score of " + battle.score);
        Panel.button(dialog, art, 0, 72, 220, 48)
                .name("again")
                .text("Play again")
                .onClick(() -> kineo.scenes().goTo("level", Reset.ALL));
        kineo.play(sound);
    }
}
