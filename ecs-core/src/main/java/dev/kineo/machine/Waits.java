package dev.kineo.machine;

import dev.kineo.action.internal.ActionStopper;
import dev.kineo.expr.internal.Variables;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Lifecycle;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.Ticker;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Appointment;
import dev.kineo.time.internal.EnginePart;
import dev.kineo.time.internal.Rank;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Ends the {@code waitFor}s. Like a blocked timer, one watches the states and variables that its condition has read, and
 * is looked at again when the queue is empty. Only a condition on properties costs anything meanwhile: it is polled.
 */
final class Waits implements EnginePart, Lifecycle, Ticker {
    private static final Comparator<Wait> OLDEST_FIRST = Comparator.comparingLong(wait -> wait.order);

    private final Map<Integer, Wait> byRow = new HashMap<>();

    /** By a name, an object or a variable. */
    private final Map<Object, Set<Wait>> watchers = new HashMap<>();

    private final Set<Wait> ready = new HashSet<>();
    private final Set<Wait> polled = new HashSet<>();
    private final Appointment looking = Appointment.of(Rank.TICK, this::look);

    private final Agenda agenda;
    private final Entities entities;
    private final ActionStopper runs;
    private final ConditionTests conditions;

    Waits(Agenda agenda, Entities entities, Variables variables, ActionStopper runs, ConditionTests conditions) {
        this.agenda = agenda;
        this.entities = entities;
        this.runs = runs;
        this.conditions = conditions;
        entities.listen(this);
        entities.ticks().add(this);
        variables.listen((variable, changed) -> changed(variable));
    }

    void add(int row, Node owner, WaitFor leaf) {
        Wait wait = new Wait(row, owner, leaf, agenda.nextOrder());
        byRow.put(row, wait);
        if (leaf.condition == null) {
            watch(wait, List.of(leaf.signal));
        } else if (leaf.condition.polled) {
            polled.add(wait);
            entities.ticks().wake();
        } else {
            makeReady(wait);
        }
    }

    void remove(int row) {
        Wait wait = Objects.requireNonNull(byRow.remove(row));
        watch(wait, List.of());
        ready.remove(wait);
        polled.remove(wait);
    }

    /** A name has been emitted. What begins to wait after this moment does not hear it, nor does a scene that is left. */
    void heard(String name) {
        Set<Wait> waiting = watchers.get(name);
        if (waiting != null) {
            waiting.stream().filter(wait -> !wait.owner.isFrozen()).toList().forEach(wait -> runs.wake(wait.row));
        }
    }

    /** An object's state or a variable has changed. */
    void changed(Object cause) {
        if (!watchers.isEmpty()) {
            watchers.getOrDefault(cause, Set.of()).forEach(this::makeReady);
        }
    }

    int listeners() {
        return watchers.values().stream().mapToInt(Set::size).sum();
    }

    @Override
    public boolean needsTicks() {
        return !polled.isEmpty() && polled.stream().anyMatch(wait -> !wait.owner.isFrozen());
    }

    @Override
    public void tick() {
        polled.stream().sorted(OLDEST_FIRST).toList().forEach(this::test);
    }

    @Override
    public void removed(Node node) {}

    @Override
    public void frozenChanged(List<Node> nodes, boolean frozen) {
        if (!frozen) {
            byRow.values().stream()
                    .filter(wait -> wait.leaf.condition != null && !wait.leaf.condition.polled)
                    .forEach(this::makeReady);
            if (needsTicks()) {
                entities.ticks().wake();
            }
        }
    }

    private void makeReady(Wait wait) {
        ready.add(wait);
        agenda.request(looking);
    }

    private void look() {
        List<Wait> due = ready.stream().sorted(OLDEST_FIRST).toList();
        ready.clear();
        due.forEach(this::test);
    }

    private void test(Wait wait) {
        if (byRow.get(wait.row) != wait || wait.owner.isFrozen() || !wait.owner.isAlive()) {
            return;
        }
        Condition condition = Objects.requireNonNull(wait.leaf.condition);
        List<Object> read = new ArrayList<>(2);
        agenda.guard(() -> {
            boolean holds = conditions.holds(wait.owner, condition, read::add);
            if (holds && byRow.get(wait.row) == wait) {
                runs.wake(wait.row);
            }
        });
        if (byRow.get(wait.row) == wait && !condition.polled) {
            watch(wait, read);
        }
    }

    private void watch(Wait wait, List<Object> causes) {
        for (Object cause : wait.watched) {
            watchers.computeIfPresent(
                    cause, (unused, waiting) -> waiting.remove(wait) && waiting.isEmpty() ? null : waiting);
        }
        wait.watched = List.copyOf(causes);
        causes.forEach(cause ->
                watchers.computeIfAbsent(cause, unused -> new HashSet<>(2)).add(wait));
    }

    private static final class Wait {
        final int row;
        final Node owner;
        final WaitFor leaf;
        final long order;
        List<Object> watched = List.of();

        Wait(int row, Node owner, WaitFor leaf, long order) {
            this.row = row;
            this.owner = owner;
            this.leaf = leaf;
            this.order = order;
        }
    }
}
