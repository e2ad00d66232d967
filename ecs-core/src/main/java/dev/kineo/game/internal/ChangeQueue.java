package dev.kineo.game.internal;

import dev.kineo.game.SaveException;
import dev.kineo.input.internal.InputQueue;
import dev.kineo.internal.util.Decimals;
import dev.kineo.scene.Subscription;
import dev.kineo.scene.internal.EventKind;
import dev.kineo.scene.internal.Journal;
import dev.kineo.scene.internal.Listeners;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Appointment;
import dev.kineo.time.internal.EnginePart;
import dev.kineo.time.internal.Rank;
import dev.kineo.xml.LoadException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The queue of changes of scene, saves and loads. They run one at a time, whenever the machines' queue is empty. */
public final class ChangeQueue implements EnginePart {
    private static final int LIMIT = 1000;

    /** What is still being asked for after so many changes is taken to be in the cycle. */
    private static final int SUSPECT = LIMIT - 100;

    private final Deque<Change> waiting = new ArrayDeque<>();
    private final Appointment turn = Appointment.of(Rank.SCENE_CHANGE, this::takeOne);
    private final transient Listeners<Consumer<String>> warned = new Listeners<>();
    private final transient Listeners<Runnable> failures = new Listeners<>();
    private final Set<String> suspects = new LinkedHashSet<>();

    private final Agenda agenda;
    private final Journal journal;
    private final InputQueue input;

    private @Nullable Runnable rest;
    private long countedTime = -1;
    private long countedTurn;
    private int count;
    private boolean quitting;

    public ChangeQueue(Agenda agenda, Journal journal, InputQueue input) {
        this.agenda = agenda;
        this.journal = journal;
        this.input = input;
    }

    public Subscription onWarning(Consumer<String> listener) {
        return warned.add(listener);
    }

    /** Listens for each change that a faulty scene has stopped, where nobody waited for it. */
    public Subscription onFailure(Runnable listener) {
        return failures.add(listener);
    }

    public void quit() {
        quitting = true;
    }

    public void quitInTurn() {
        request("quit", "", this::quit);
    }

    public boolean hasQuit() {
        return quitting;
    }

    /** Tells the listeners or, if there are none, standard error. */
    public void warn(String message) {
        if (warned.isEmpty()) {
            System.err.println(message);
        } else {
            agenda.asTurn(() -> warned.tell(agenda, listener -> listener.accept(message)));
        }
    }

    /**
     * Queues a change. A fault of a file is thrown to a caller who waits for the result, and is otherwise only reported.
     *
     * @param label what it does, as in {@code goto "hall.xml"}
     * @param place where XML asks for it, or an empty string
     */
    void request(String label, String place, Runnable work) {
        add(new Change(label, place, "", false, !agenda.isBusy(), work));
    }

    /**
     * The same for a save or a load, which waits until the input that is under way is over.
     *
     * @param failure the name to emit if it fails, or an empty string
     */
    void requestBetweenInputs(String label, String place, String failure, Runnable work) {
        add(new Change(label, place, failure, true, !agenda.isBusy(), work));
    }

    /** Lets the present change go on once what it has queued so far has happened, before any later change. */
    void afterwards(Runnable work) {
        rest = work;
    }

    /** Does some work inside a change, and drops the changes that it asks for. */
    public void withoutRequests(Runnable work) {
        int before = waiting.size();
        work.run();
        while (waiting.size() > before) {
            waiting.removeLast();
        }
    }

    private void add(Change change) {
        agenda.asTurn(() -> {
            waiting.add(change);
            agenda.request(turn);
        });
    }

    private static String report(String label, RuntimeException refused) {
        return refused instanceof SaveException
                ? "warning: " + refused.getMessage()
                : "error: " + label + " failed, so the current scene plays on\n" + refused.getMessage();
    }

    private void takeOne() {
        if (waiting.isEmpty()) {
            return;
        }
        if (waiting.element().betweenInputs && input.isUnderWay()) {
            input.whenOver(turn);
            return;
        }
        Change change = waiting.remove();
        agenda.request(turn);
        try {
            if (allows(change.label)) {
                change.work.run();
            }
        } catch (LoadException | SaveException | ArithmeticException refused) {
            if (change.awaited) {
                agenda.fail(refused);
            } else {
                warn((change.place.isEmpty() ? "" : change.place + ": ") + report(change.label, refused));
                if (!(refused instanceof SaveException)
                        || refused.getCause() instanceof LoadException
                        || refused.getCause() instanceof ArithmeticException) {
                    failures.tell(agenda, Runnable::run);
                }
            }
            if (!change.failure.isEmpty()) {
                journal.record(EventKind.EMIT, null, change.failure);
            }
        }
        if (rest != null) {
            waiting.addFirst(new Change(change.label, change.place, change.failure, false, change.awaited, rest));
            rest = null;
            count--;
        }
    }

    /** The count starts anew at each timestamp, and with each call from outside. */
    private boolean allows(String label) {
        if (countedTime != agenda.now() || countedTurn != agenda.turn()) {
            countedTime = agenda.now();
            countedTurn = agenda.turn();
            count = 0;
            suspects.clear();
        }
        if (++count > SUSPECT) {
            suspects.add(label);
        }
        if (count == LIMIT + 1) {
            agenda.fail(new IllegalStateException(
                    "endless cycle at %s ms: more than %s changes of scene with no time passing (%s); add a timer with a tm, or a condition that ends it"
                            .formatted(
                                    Decimals.plain((double) countedTime / 1000), LIMIT, String.join(", ", suspects))));
        }
        return count <= LIMIT;
    }

    private record Change(
            String label, String place, String failure, boolean betweenInputs, boolean awaited, Runnable work) {}
}
