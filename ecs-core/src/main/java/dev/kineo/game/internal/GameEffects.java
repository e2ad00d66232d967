package dev.kineo.game.internal;

import dev.kineo.expr.AccessLevel;
import dev.kineo.expr.Call;
import dev.kineo.expr.internal.Variables;
import dev.kineo.game.Reset;
import dev.kineo.load.internal.compile.Scope;
import dev.kineo.load.internal.compile.Tag;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Value;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.value.FixedWords;
import dev.kineo.time.internal.Parts;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Supplier;

/** Reads the effects that change scenes, save and load, and the function {@code saved}. */
public final class GameEffects {
    private GameEffects() {}

    public static Effect goTo(Tag tag, Scope scope) {
        Path file = scope.laterFile(tag, "scene");
        Reset reset = reset(tag);
        boolean over = tag.flag("over");
        Supplier<String> place = scope.place(tag);
        return (world, entity, owner) ->
                Parts.get(world, Director.class).goTo(Objects.requireNonNull(file), reset, over, place.get());
    }

    public static Effect save(Tag tag, Scope scope) {
        Words slot = slot(tag, scope);
        Supplier<String> place = scope.place(tag);
        return (world, entity, owner) -> Parts.get(world, SavedGames.class).save(slot.read(world, owner), place.get());
    }

    public static Effect load(Tag tag, Scope scope) {
        Words slot = slot(tag, scope);
        Supplier<String> place = scope.place(tag);
        return (world, entity, owner) -> Parts.get(world, SavedGames.class).load(slot.read(world, owner), place.get());
    }

    /** A name that no slot can have holds no save. */
    public static Value saved(Call call) {
        Words slot = call.words(0);
        return (world, owner) -> {
            Variables.of(world).readSlots();
            String name = slot.read(world, owner);
            return FileNames.isSlot(name) && Parts.get(world, SavedGames.class).exists(name) ? 1 : 0;
        };
    }

    private static Reset reset(Tag tag) {
        return switch (tag.string("reset")) {
            case "all" -> Reset.ALL;
            case "1", "true", "yes" -> Reset.SCENE;
            default -> Reset.NONE;
        };
    }

    private static Words slot(Tag tag, Scope scope) {
        Words slot = scope.words(tag, "slot", AccessLevel.RANDOM);
        if (slot instanceof FixedWords fixed && !fixed.text().isEmpty()) {
            FileNames.ofSlot(fixed.text());
        }
        return slot;
    }
}
