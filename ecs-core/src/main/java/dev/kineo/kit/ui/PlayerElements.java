package dev.kineo.kit.ui;

import com.artemis.World;
import dev.kineo.Kineo;
import dev.kineo.Registry;
import dev.kineo.expr.AccessLevel;
import dev.kineo.game.SaveException;
import dev.kineo.game.SlotInfo;
import dev.kineo.kit.ui.internal.paint.SlotPicture;
import dev.kineo.scene.Value;
import dev.kineo.scene.Words;
import dev.kineo.sound.Bus;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What XML needs for a list of saves and a page of options. */
final class PlayerElements {
    /** It reads the same in every language. */
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);

    private PlayerElements() {}

    static void register(Registry registry) {
        registry.textFunction("slotDate('slot')", AccessLevel.VARIABLES, call -> {
            Words slot = call.words(0);
            return (world, owner, out) -> info(world, slot, owner)
                    .ifPresent(info -> DATE.formatTo(info.date().atZone(ZoneId.systemDefault()), out));
        });
        registry.function("slotSeconds('slot')", AccessLevel.VARIABLES, call -> {
            Words slot = call.words(0);
            return (world, owner) ->
                    info(world, slot, owner).map(SlotInfo::played).orElse(0.0);
        });
        registry.effect("slotPicture", element -> {
            Words slot = element.words("slot");
            return (world, entity, owner) -> world.getMapper(SlotPicture.class).create(entity).slot = slot;
        });
        registry.effect("deleteSave", element -> {
            Words slot = element.words("slot");
            return (world, entity, owner) -> delete(Kineo.of(world), slot.read(world, owner));
        });
        registry.function("volume('bus')", AccessLevel.VARIABLES, call -> {
            String name = call.quoted(0).orElse("");
            Bus bus = Stream.of(Bus.values())
                    .filter(known -> known.name().equalsIgnoreCase(name))
                    .findFirst()
                    .orElseThrow(() ->
                            new IllegalArgumentException("volume needs a bus; give it 'music', 'effects' or 'voice'"));
            return (world, owner) -> Kineo.of(world).preferences().volume(bus);
        });
        registry.function(
                "fullScreen()",
                AccessLevel.WORLD,
                call -> (world, owner) -> Kineo.of(world).preferences().fullScreen() ? 1 : 0);
        registry.effect("fullScreen", element -> {
            Value on = element.value("on");
            return (world, entity, owner) -> Kineo.of(world).preferences().fullScreen(on.get(world, owner) != 0);
        });
    }

    private static Optional<SlotInfo> info(World world, Words slot, int owner) {
        return Kineo.of(world).saves().info(slot.read(world, owner));
    }

    /** A file that cannot be deleted must not end the game. */
    private static void delete(Kineo game, String slot) {
        try {
            if (game.saves().info(slot).isPresent()) {
                game.saves().delete(slot);
            }
        } catch (SaveException refused) {
            game.emit("save-failed");
        }
    }
}
