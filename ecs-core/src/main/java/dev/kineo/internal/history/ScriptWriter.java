package dev.kineo.internal.history;

import com.artemis.World;
import dev.kineo.expr.internal.RandomSource;
import dev.kineo.game.internal.script.ScriptReader;
import dev.kineo.input.Button;
import dev.kineo.input.Input;
import dev.kineo.scene.Subscription;
import dev.kineo.scene.internal.geometry.Smoothing;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Parts;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;

/** Writes what a game's {@link Input} is fed as a script that {@link ScriptReader} reads. Numbers are written exactly. */
public final class ScriptWriter implements AutoCloseable {
    private static final int MICROS_AS_MILLISECONDS = 3;

    private final StringBuilder lines = new StringBuilder();
    private final List<Subscription> listening;
    private final Agenda agenda;
    private final Smoothing smoothing;
    private final Input input;
    private final Writer out;

    /**
     * Where the last line begins, if it is a move at this time. A button's line moves the pointer too, and so takes its
     * place: a second move could enter or leave something that the first has changed.
     */
    private int lastMove = -1;

    private long lastTime;

    public ScriptWriter(World world, Writer out) {
        this.out = out;
        agenda = world.getSystem(Agenda.class);
        smoothing = world.getSystem(Smoothing.class);
        input = world.getSystem(Input.class);
        lines.append("0 seed ")
                .append(Parts.get(world, RandomSource.class).firstSeed())
                .append('\n');
        listening = List.of(
                input.onMove(this::moved),
                input.onButton(this::button),
                input.onKey((key, down) -> line((down ? "keydown " : "keyup ") + key)),
                input.onKeyRepeat(key -> line("keyrepeat " + key)),
                input.pads().onPlug((pad, plugged) -> line((plugged ? "plug " : "unplug ") + pad)),
                input.pads()
                        .onChange((pad, name, value) ->
                                line("pad " + name + " " + exact(value) + (pad == 1 ? "" : " " + pad))),
                input.onWheel((x, y) -> line("wheel " + exact(x) + " " + exact(y))),
                input.onTyped(character -> line("type "
                        + (character.matches("[\\p{L}\\p{N}]")
                                ? character
                                : "U+%04X".formatted(character.codePointAt(0))))));
    }

    /** Hands all lines so far to the system, so that they outlive a crash. */
    public void flush() throws IOException {
        if (!lines.isEmpty()) {
            out.append(lines).flush();
            lines.setLength(0);
            lastMove = -1;
        }
    }

    @Override
    public void close() throws IOException {
        listening.forEach(Subscription::close);
        lines.append("# ended at ").append(milliseconds(agenda.now())).append('\n');
        try (out) {
            flush();
        }
    }

    private void moved(double x, double y) {
        int start = lines.length();
        line("move " + exact(x) + " " + exact(y));
        lastMove = start;
    }

    private void button(Button button, boolean down) {
        if (lastMove >= 0 && lines.indexOf(now() + " ", lastMove) == lastMove) {
            lines.setLength(lastMove);
        }
        line((down ? "down " : "up ") + exact(input.x()) + " " + exact(input.y())
                + (button == Button.MAIN ? "" : " " + button.name().toLowerCase(Locale.ROOT)));
    }

    private void line(String text) {
        lastMove = -1;
        lines.append(now()).append(' ').append(text).append('\n');
    }

    /** The time that the player saw, so that a replay picks what was drawn then. */
    private String now() {
        long shown = smoothing.shownTime();
        lastTime = lastTime <= agenda.now() ? Math.max(lastTime, shown) : shown;
        return milliseconds(lastTime);
    }

    private static String milliseconds(long micros) {
        return BigDecimal.valueOf(micros, MICROS_AS_MILLISECONDS)
                .stripTrailingZeros()
                .toPlainString();
    }

    private static String exact(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
