package dev.kineo.action.internal.run;

import dev.kineo.action.Outcome;
import dev.kineo.time.internal.Agenda;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Several callbacks for the end of one run. Each is called, in order, whatever those before it throw. */
public record EndCallbacks(Agenda agenda, List<Consumer<Outcome>> all) implements Consumer<Outcome> {
    /** The callbacks that a run's one callback stands for. */
    public static List<Consumer<Outcome>> in(@Nullable Consumer<Outcome> callback) {
        return callback instanceof EndCallbacks several
                ? several.all
                : callback == null ? List.of() : List.of(callback);
    }

    public static Consumer<Outcome> join(Agenda agenda, @Nullable Consumer<Outcome> earlier, Consumer<Outcome> later) {
        return earlier == null
                ? later
                : new EndCallbacks(
                        agenda,
                        Stream.concat(in(earlier).stream(), Stream.of(later)).toList());
    }

    @Override
    public void accept(Outcome outcome) {
        all.forEach(callback -> agenda.guard(() -> callback.accept(outcome)));
    }
}
