package dev.kineo;

import static dev.kineo.load.internal.compile.ScopedElement.reader;

import dev.kineo.expr.AccessLevel;
import dev.kineo.game.GameActions;
import dev.kineo.game.internal.GameEffects;

/** Changing scenes, saving and loading, as XML writes them. */
final class ScenesModule implements KineoModule {
    @Override
    public String name() {
        return "scenes";
    }

    @Override
    public void register(Registry registry) {
        registry.schema("scenes.schema.xml");
        registry.effect("goto", reader(GameEffects::goTo));
        registry.effect("back", element -> GameActions.back());
        registry.effect("save", reader(GameEffects::save));
        registry.effect("load", reader(GameEffects::load));
        registry.effect("quit", element -> GameActions.quit());
        registry.function("saved('slot')", AccessLevel.VARIABLES, GameEffects::saved);
    }
}
