package dev.kineo.solve.internal.model;

import dev.kineo.load.internal.logic.Line;
import dev.kineo.xml.internal.Role;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one object does in one scene when something sets it off: a section, an entry, a run that starts with it, or its live attributes. */
public final class Rule {
    public final Thing thing;

    /** Empty if it holds in all. */
    public final String state;

    public final Line line;

    /** What decides whether it fires. */
    public final Set<Fact> guards = new LinkedHashSet<>();

    /** Of a timer's guards, the variables that only its tests read. Play tells which of them a test has needed. */
    public final Set<Fact> onlyTested = new HashSet<>(0);

    public final List<Step> steps = new ArrayList<>();
    public final List<Run> runs = new ArrayList<>(0);

    /** The objects that a drop names. */
    public final List<Thing> targets = new ArrayList<>(0);

    /** Its conditions, wherever they stand in it, each with the states that it looks at. */
    public final Map<Line, List<Fact>> conditions = new LinkedHashMap<>(0);

    final String scene;

    /** Which of its state's timers it is; -1 if it is none. */
    int timer = -1;

    /** Whether it does all that it ever does as its object is made. */
    boolean onlyAtStart;

    boolean usesOther;

    Rule(String scene, Thing thing, String state, Line line) {
        this.scene = scene;
        this.thing = thing;
        this.state = state;
        this.line = line;
    }

    public String scene() {
        return scene;
    }

    public Role role() {
        return line.role();
    }

    public int timer() {
        return timer;
    }

    public boolean usesOther() {
        return usesOther;
    }

    /** Some changes, and what they depend on beside the guards of their rule and the gates of their run. */
    public static final class Step {
        public final Rule rule;
        public final Set<Fact> reads;
        public final Set<Fact> changes;
        final Line line;
        final @Nullable Run run;

        /** Whether it comes again and again, with nothing to wait for. */
        final boolean endless;

        Step(Rule rule, Line line, @Nullable Run run, Set<Fact> reads, Set<Fact> changes, boolean endless) {
            this.rule = rule;
            this.line = line;
            this.run = run;
            this.reads = reads;
            this.changes = changes;
            this.endless = endless;
        }

        /** Whether a line decides if it is done: by holding it, or by making its run wait. */
        public boolean isUnder(Line condition) {
            return condition.waits() || condition.subtree().anyMatch(line::equals);
        }

        /** All that it depends on. */
        Stream<Fact> needs() {
            return Stream.of(rule.guards, run == null ? Set.<Fact>of() : run.gates, reads)
                    .flatMap(Set::stream);
        }
    }

    /** A run or a motion that a rule starts. */
    public static final class Run {
        public final RunKey key;

        /** What decides how long it takes, and whether it goes on. */
        public final Set<Fact> gates = new LinkedHashSet<>();

        /** Whether its timer waits for it. */
        final boolean awaited;

        Run(RunKey key, boolean awaited) {
            this.key = key;
            this.awaited = awaited;
        }
    }
}
