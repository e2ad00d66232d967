package dev.kineo.game.internal.save.record;

import com.artemis.World;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.kineo.game.internal.ChangeQueue;
import dev.kineo.game.internal.SaveStore;
import dev.kineo.game.internal.save.Purpose;
import dev.kineo.game.internal.save.SaveFile;
import dev.kineo.game.internal.save.SaveFormat;
import dev.kineo.input.Button;
import dev.kineo.input.Input;
import dev.kineo.sound.Bus;
import dev.kineo.sound.internal.Sounds;
import dev.kineo.time.internal.Parts;
import dev.kineo.time.internal.Systems;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The hash of all that a game is just now: of values, and never of ids or of how time was cut into steps. */
public final class GameHash {
    private GameHash() {}

    /** Call it between steps. */
    public static long of(World world) {
        return Digest.of(values(world));
    }

    /** All that is hashed, which shows where two games differ. */
    public static JsonElement values(World world) {
        Recorder recorder = new Recorder(world, Purpose.HASH);
        JsonArray all = new JsonArray();
        Input input = world.getSystem(Input.class);
        Stream.of(Button.values()).forEach(button -> all.add(input.isDown(button)));
        all.add(Parts.get(world, ChangeQueue.class).hasQuit());
        Sounds sounds = Sounds.of(world);
        all.add(sounds.volume());
        Stream.of(Bus.values()).forEach(bus -> all.add(sounds.volume(bus)));
        Systems.ofGame(world).forEach(system -> all.add(system.isEnabled()));
        all.add(SaveFormat.tree(recorder.record(SaveFile.Held.of(world), Map.of())));
        recorder.entitiesInNoScene().mapToLong(Digest::of).sorted().forEach(all::add);
        new TreeMap<>(Parts.get(world, SaveStore.class).inMemory()).forEach((file, text) -> {
            all.add(file);
            all.add(withoutIds(text));
        });
        return all;
    }

    private static JsonElement withoutIds(String slot) {
        JsonObject save = SaveFormat.parse(slot.getBytes(StandardCharsets.UTF_8), SaveFile.Json.class)
                .tree()
                .getAsJsonObject();
        save.remove("order");
        if (save.get("java") instanceof JsonObject java) {
            java.remove("clock");
        }
        return save;
    }
}
