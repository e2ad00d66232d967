package dev.kineo.scene.internal.geometry;

import dev.kineo.scene.Arranger;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Appointment;
import dev.kineo.time.internal.Rank;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Keeps what {@link Arranger}s work out up to date. Whoever writes a watched entity says so here, and whoever reads geometry calls
 * {@link #update} first. Inside a step an appointment does that too, so that it happens at the same microsecond whoever looks.
 * Running leaves write without a word, so a watched entity that has actions is looked at once for each reading of the clock.
 */
public final class Arrangements {
    private final transient List<Arranger> arrangers = new ArrayList<>();
    private final Set<Node> acting = new LinkedHashSet<>();
    private final Appointment due = Appointment.of(Rank.QUEUE, this::update);
    private final Agenda agenda;
    private transient IntPredicate hasActions = entity -> false;
    private transient boolean busy;
    private boolean stale;
    private long polledAt = -1;

    public Arrangements(Agenda agenda) {
        this.agenda = agenda;
    }

    /** Actions lie in a later package, so how to ask for them is passed in. */
    public void add(Arranger arranger, IntPredicate actionTest) {
        arrangers.add(arranger);
        hasActions = actionTest;
    }

    public void watch(Node node) {
        if (!node.watched) {
            node.watched = true;
            if (node.hasActed()) {
                acting.add(node);
            }
        }
    }

    /** A node has just been written, or is about to be. */
    public void changed(@Nullable Node node) {
        if (node != null && node.watched && node.alive) {
            for (int i = 0; i < arrangers.size(); i++) {
                arrangers.get(i).changed(node.entity);
            }
            request();
        }
    }

    public void childrenChanged(@Nullable Node parent, boolean appended) {
        if (parent != null && parent.watched && parent.alive) {
            for (int i = 0; i < arrangers.size(); i++) {
                arrangers.get(i).childrenChanged(parent.entity, appended);
            }
            request();
        }
    }

    /** An action is about to start on a node. */
    public void acting(Node node) {
        if (node.watched) {
            acting.add(node);
            polledAt = -1;
        }
    }

    public void request() {
        stale = true;
        if (!busy && agenda.isStepping()) {
            agenda.request(due);
        }
    }

    public void update() {
        if (stale || (!acting.isEmpty() && polledAt != agenda.now())) {
            arrange();
        }
    }

    /** What was changed between steps is arranged before the clock moves. */
    public void beginStep() {
        if (stale) {
            agenda.request(due);
        }
    }

    /** After a step's sampling. Those whose actions are over have then been seen at rest, and are looked at no more. */
    public void sampled() {
        if (!acting.isEmpty()) {
            polledAt = -1;
            agenda.guard(this::update);
            acting.removeIf(node -> !node.alive || !hasActions.test(node.entity));
        }
    }

    /** Arranges nothing while a game is half built, as it is during a load. */
    public void holdDuring(Runnable building) {
        boolean before = busy;
        busy = true;
        try {
            building.run();
        } finally {
            busy = before;
        }
        if (stale) {
            request();
        }
    }

    private void arrange() {
        if (busy) {
            return;
        }
        busy = true;
        try {
            if (polledAt != agenda.now()) {
                polledAt = agenda.now();
                acting.forEach(this::changed);
            }
            for (int i = 0; i < arrangers.size(); i++) {
                arrangers.get(i).arrange();
            }
            stale = false;
        } finally {
            busy = false;
        }
    }
}
