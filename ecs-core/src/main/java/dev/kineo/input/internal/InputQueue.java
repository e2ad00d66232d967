package dev.kineo.input.internal;

import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Appointment;
import dev.kineo.time.internal.EnginePart;
import dev.kineo.time.internal.Rank;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Input comes last at its microsecond, a piece at a time: all that one piece sets off happens before the next. */
public final class InputQueue implements EnginePart {
    private final Deque<Runnable> pieces = new ArrayDeque<>();
    private final Appointment turn = Appointment.of(Rank.INPUT, this::takeOne);

    private final Agenda agenda;

    /** How many at the head of the queue are the rest of a piece. */
    private int unfinished;

    private @Nullable Appointment waiting;
    private boolean pointed;

    public InputQueue(Agenda agenda) {
        this.agenda = agenda;
    }

    /** Whether the pointer has ever been moved. Until then it is nowhere, though it reads 0,0. */
    public boolean hasPointer() {
        return pointed;
    }

    public void notePointer() {
        pointed = true;
    }

    public void post(Runnable piece) {
        agenda.asTurn(() -> {
            if (agenda.cycles().isWary()) {
                agenda.cycles().suspect("input that a listener feeds");
            }
            pieces.addLast(piece);
            agenda.request(turn);
        });
    }

    /** Lets the present piece go on once what it has set off has happened, before any later input. */
    public void afterwards(Runnable rest) {
        pieces.addFirst(rest);
        unfinished++;
        agenda.request(turn);
    }

    /** Whether a piece has begun, and more of it is to come. */
    public boolean isUnderWay() {
        return unfinished > 0;
    }

    /** Has an appointment met once the piece that is under way is over, before any later input. */
    public void whenOver(Appointment appointment) {
        waiting = appointment;
    }

    private void takeOne() {
        Runnable piece = pieces.removeFirst();
        unfinished = Math.max(0, unfinished - 1);
        if (!pieces.isEmpty()) {
            agenda.request(turn);
        }
        if (waiting != null) {
            // It looks again once this part has run.
            agenda.request(waiting);
            waiting = null;
        }
        piece.run();
    }
}
