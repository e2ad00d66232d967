package dev.kineo.demo;

import dev.kineo.Kineo;
import dev.kineo.KineoBuilder;
import dev.kineo.kit.ui.Ui;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The menu of the demos. Each is a game of its own, and quitting it comes back here. So does Escape, unless that opens its pause menu. */
public final class Menu {
    private final Kineo menu;

    /** Loads the menu. */
    public Menu(KineoBuilder builder) {
        menu = builder.with(new Ui()).build();
        menu.load(Demo.file("menu/menu.xml"));
    }

    /** The game that draws the menu. */
    public Kineo kineo() {
        return menu;
    }

    /**
     * Makes the tiles work.
     *
     * @param builders gives a builder for each demo that is started
     * @param screen shows the game that it is given, as {@code Window.show} does
     */
    public void connect(Supplier<KineoBuilder> builders, Consumer<Kineo> screen) {
        for (Demo demo : Demo.values()) {
            menu.onEmit(demo.id(), () -> {
                Kineo game = demo.start(builders.get());
                game.input().onKey((key, down) -> {
                    if (down && key.equals("escape") && !demo.hasPauseMenu()) {
                        screen.accept(menu);
                    }
                });
                game.beforeStep(seconds -> {
                    if (game.hasQuit()) {
                        screen.accept(menu);
                    }
                });
                screen.accept(game);
            });
        }
    }
}
