package dev.kineo.machine;

import dev.kineo.internal.util.Decimals;
import dev.kineo.machine.internal.Trigger;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.EnginePart;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Ends a chain of states and sections that would go round for ever at one timestamp, and names it. */
final class ChainGuard implements EnginePart {
    private static final int LIMIT = 1000;

    /** An object that has come round this often is taken to be in the cycle. */
    private static final int SUSPECT = 100;

    private static final int MOST_NAMED = 8;

    private final Map<Node, Set<String>> suspects = new LinkedHashMap<>();

    private final Agenda agenda;

    private long time = -1;
    private long turn;
    private long round;
    private boolean reported;

    ChainGuard(Agenda agenda) {
        this.agenda = agenda;
    }

    boolean allowsEntry(StateMachine machine) {
        begin(machine);
        return allows(machine, ++machine.entries, "");
    }

    boolean allowsFiring(StateMachine machine, Section section) {
        begin(machine);
        return allows(machine, ++machine.firings, section.trigger == Trigger.NAME ? section.name : "");
    }

    /** Counts start anew at each timestamp, and with each call from outside, so a test may click without stepping. */
    private void begin(StateMachine machine) {
        if (time != agenda.now() || turn != agenda.turn()) {
            time = agenda.now();
            turn = agenda.turn();
            round++;
            reported = false;
            suspects.clear();
        }
        if (machine.chainRound != round) {
            machine.chainRound = round;
            machine.entries = 0;
            machine.firings = 0;
        }
    }

    private boolean allows(StateMachine machine, int count, String heard) {
        if (count > SUSPECT) {
            Set<String> places = suspects.computeIfAbsent(machine.node(), unused -> new LinkedHashSet<>());
            places.add(machine.state());
            places.add(heard.isEmpty() ? "" : "on \"" + heard + '"');
            places.remove("");
        }
        if (count > LIMIT && !reported) {
            reported = true;
            agenda.fail(new IllegalStateException(
                    "endless cycle at %s ms: %s came round more than %s times with no time passing; add a timer with a tm, or a condition that ends it"
                            .formatted(Decimals.plain((double) time / 1000), cycle(), LIMIT)));
        }
        return count <= LIMIT;
    }

    private String cycle() {
        return suspects.entrySet().stream()
                .limit(MOST_NAMED)
                .map(suspect -> suspect.getKey()
                        + (suspect.getValue().isEmpty() ? "" : " (" + String.join(", ", suspect.getValue()) + ")"))
                .collect(Collectors.joining(
                        " and ",
                        "",
                        suspects.size() > MOST_NAMED ? " and " + (suspects.size() - MOST_NAMED) + " more" : ""));
    }
}
