package dev.kineo.game;

import com.artemis.World;
import dev.kineo.expr.internal.Datum;
import dev.kineo.expr.internal.Variables;
import dev.kineo.game.internal.WindowLink;
import dev.kineo.sound.Bus;
import dev.kineo.time.internal.Parts;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the player has chosen in an options menu. It is kept between launches as a persistent variable is, and no load or new game
 * changes it.
 */
public final class Preferences {
    /** No variable can have these names. */
    private static final String FULL_SCREEN = "full screen";

    private static final Map<Bus, String> VOLUMES =
            Map.of(Bus.MUSIC, "volume music", Bus.EFFECTS, "volume effects", Bus.VOICE, "volume voice");

    private final Variables variables;
    private final WindowLink window;

    private Preferences(World world) {
        variables = Variables.of(world);
        window = Parts.get(world, WindowLink.class);
    }

    /** Those of a game's world, as {@code kineo.preferences()} gives them. */
    public static Preferences of(World world) {
        return new Preferences(world);
    }

    /** From 0 to 1, and 1 at first. It multiplies the volume that the game gives that bus. */
    public double volume(Bus bus) {
        return read(VOLUMES.get(bus), 1);
    }

    /** Sets a bus's volume, from 0 to 1. */
    public void volume(Bus bus, double volume) {
        if (!(volume >= 0 && volume <= 1)) {
            throw new IllegalArgumentException("volume must be from 0 to 1, but is " + volume);
        }
        write(VOLUMES.get(bus), volume);
    }

    /** Whether the game's window fills a monitor; with no window, whether the player has chosen that. */
    public boolean fullScreen() {
        Boolean actual = window.fullScreen();
        return actual == null ? read(FULL_SCREEN, 0) != 0 : actual;
    }

    /** Has the window fill a monitor or not, now and at later launches. */
    public void fullScreen(boolean full) {
        window.wantFullScreen(full);
        write(FULL_SCREEN, full ? 1 : 0);
    }

    /** They live in the folder of the slots, so whatever waits for them is woken as it is for those. */
    private double read(@Nullable String name, double otherwise) {
        variables.readSlots();
        return variables.kept().get(name) instanceof Datum.Scalar kept
                ? Math.max(0, Math.min(1, kept.number()))
                : otherwise;
    }

    private void write(@Nullable String name, double value) {
        variables.keep(Objects.requireNonNull(name), new Datum.Scalar(value));
        variables.slotsChanged();
    }
}
