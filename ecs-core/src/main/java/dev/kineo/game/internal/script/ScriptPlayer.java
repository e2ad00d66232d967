package dev.kineo.game.internal.script;

import com.artemis.World;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.expr.internal.Variables;
import dev.kineo.scene.internal.EventKind;
import dev.kineo.scene.internal.Journal;
import dev.kineo.scene.internal.geometry.Smoothing;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Appointment;
import dev.kineo.time.internal.Parts;
import dev.kineo.time.internal.Rank;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.LoadException;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Feeds a script's lines to a game, each between two runs of the world. While a {@code wait} holds the script, every event has its
 * condition looked at once that microsecond's work is done, and a step is cut short there. So a wait ends at the same time at any frame rate.
 */
public final class ScriptPlayer {
    /** How long a {@code wait} may take. */
    public static final long PATIENCE = 60_000_000;

    /** A condition on properties is looked at about as often as ticks come. */
    private static final long POLL = 8333;

    private final Deque<ScriptedInput> inputs = new ArrayDeque<>();
    private final Appointment looking = Appointment.of(Rank.INPUT, this::look);
    private final transient Map<GameCondition, GameCondition.Test> tests = new HashMap<>();
    private final World world;
    private final Agenda agenda;
    private final Smoothing smoothing;
    private transient boolean listening;

    /** When the line before was done. */
    private long previous;

    private boolean waiting;

    public ScriptPlayer(World world, Agenda agenda) {
        this.world = world;
        this.agenda = agenda;
        smoothing = world.getSystem(Smoothing.class);
    }

    /** Skips the inputs whose time has passed, and feeds those that are due just now. */
    public void start(List<ScriptedInput> script) {
        inputs.clear();
        tests.clear();
        waiting = false;
        previous = agenda.now();
        script.stream().map(ScriptedInput::check).filter(Objects::nonNull).forEach(this::testOf);
        inputs.addAll(ScriptedInput.from(script, agenda.now()));
        feedDue();
    }

    public boolean isPlaying() {
        return !inputs.isEmpty();
    }

    /** The clock's reading beyond which no run of the world may go. */
    public long nextStop() {
        ScriptedInput next = inputs.peek();
        if (next == null) {
            return Agenda.HORIZON;
        }
        long due = dueTime(next);
        if (!waiting || next.check() == null) {
            return due;
        }
        return Math.min(
                due + PATIENCE,
                testOf(next.check()).isPolled() ? due + ((agenda.now() - due) / POLL + 1) * POLL : Agenda.HORIZON);
    }

    /**
     * Feeds the lines that are due, and returns whether there was any.
     *
     * @throws AssertionError if a check fails, which ends the script
     */
    @CanIgnoreReturnValue
    public boolean feedDue() {
        boolean any = false;
        while (!inputs.isEmpty() && dueTime(inputs.element()) <= agenda.now()) {
            ScriptedInput scripted = inputs.element();
            long due = dueTime(scripted);
            if (scripted.check() != null && !passes(scripted.check(), due)) {
                break;
            }
            inputs.remove();
            previous = waiting ? agenda.now() : due;
            waiting = false;
            any = true;
            smoothing.showTime(previous);
            try {
                scripted.input().accept(world);
            } finally {
                smoothing.showFrame();
            }
        }
        return any;
    }

    /** Ends the script, and fails at its next check if it has one. */
    public void abandon(String reason) {
        Optional<ScriptedInput.Check> next = inputs.stream()
                .map(ScriptedInput::check)
                .filter(Objects::nonNull)
                .findFirst();
        inputs.clear();
        if (next.isPresent()) {
            throw failure(next.get(), next.get().condition() + " was never reached, since " + reason);
        }
    }

    private long dueTime(ScriptedInput scripted) {
        return scripted.gap() == ScriptedInput.NO_GAP ? Math.max(previous, scripted.time()) : previous + scripted.gap();
    }

    private boolean passes(ScriptedInput.Check check, long due) {
        GameCondition.Test test = testOf(check);
        if (test.isPolled()
                && check.waits()
                && !agenda.clock().isFixed()
                && (agenda.now() - due) % POLL != 0
                && agenda.now() < due + PATIENCE) {
            return false;
        }
        if (test.holds()) {
            return true;
        }
        if (!check.waits() || agenda.now() >= due + PATIENCE) {
            inputs.clear();
            throw failure(
                    check,
                    (check.waits() ? "waited a minute for %s, but %s" : "expected %s, but %s")
                            .formatted(check.condition(), test.found()));
        }
        waiting = true;
        if (!listening) {
            listening = true;
            Stream.of(EventKind.STATE, EventKind.EMIT, EventKind.SCENE)
                    .forEach(kind -> Parts.get(world, Journal.class).listen(kind, (node, name) -> wake()));
            Variables.of(world).listen((variable, changed) -> wake());
        }
        return false;
    }

    private AssertionError failure(ScriptedInput.Check check, String message) {
        return new AssertionError("%s: error: at %s ms, %s"
                .formatted(
                        check.spot(),
                        BigDecimal.valueOf(agenda.now(), 3).stripTrailingZeros().toPlainString(),
                        message));
    }

    private GameCondition.Test testOf(ScriptedInput.Check check) {
        try {
            return tests.computeIfAbsent(check.condition(), condition -> condition.in(world));
        } catch (IllegalArgumentException refused) {
            throw new LoadException(
                    List.of(check.spot().diagnostic(Diagnostic.Severity.ERROR, String.valueOf(refused.getMessage()))));
        }
    }

    private void wake() {
        if (waiting && !agenda.clock().isFixed()) {
            agenda.request(looking);
        }
    }

    private void look() {
        ScriptedInput.Check check =
                waiting && !inputs.isEmpty() ? inputs.element().check() : null;
        if (check != null && !testOf(check).isPolled() && testOf(check).holds()) {
            agenda.stopNow();
        }
    }
}
