package dev.kineo.input.internal;

import com.artemis.annotations.Wire;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Appointment;
import dev.kineo.time.internal.Rank;
import dev.kineo.time.internal.Service;
import java.util.ArrayDeque;
import java.util.Deque;

/** Input comes last at its microsecond, a piece at a time: all that one piece sets off happens before the next. */
public final class InputQueue extends Service {
    private final Deque<Runnable> pieces = new ArrayDeque<>();
    private final Appointment turn = Appointment.of(Rank.INPUT, this::takeOne);

    @Wire
    private Agenda agenda;

    public void post(Runnable piece) {
        agenda.asTurn(() -> {
            pieces.addLast(piece);
            agenda.request(turn);
        });
    }

    /** Lets the present piece go on once what it has set off has happened, before any later input. */
    public void afterwards(Runnable rest) {
        pieces.addFirst(rest);
        agenda.request(turn);
    }

    private void takeOne() {
        Runnable piece = pieces.removeFirst();
        if (!pieces.isEmpty()) {
            agenda.request(turn);
        }
        piece.run();
    }
}
