package dev.kineo.action;

import dev.kineo.action.RunSnapshot.Piece;
import dev.kineo.scene.Target;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;

/** Copies runs out as plain data, and puts them back. */
final class Snapshots {
    private static final int ROOT = -1;
    private static final int ENDED = -2;

    /** Microseconds of the clock, far more than rounding can come to. */
    private static final double SLACK = 1000;

    private final IdentityHashMap<Action, Integer> actions = new IdentityHashMap<>();
    private final Map<Part, Integer> indexes = new HashMap<>();
    private final Set<Part> running;
    private final List<Piece> pieces = new ArrayList<>();

    private Snapshots(Run run) {
        run.action.flatten().forEach(action -> actions.put(action, actions.size()));
        running = new HashSet<>(run.parts());
    }

    static RunSnapshot of(Run run) {
        if (run.isDone() || run.isEntered()) {
            throw new IllegalStateException(
                    run.isDone()
                            ? run.action + " has ended, so there is nothing to copy"
                            : run.action + " cannot be copied from inside its own callback; copy it between steps");
        }
        run.parts().forEach(part -> part.target.bringUp());
        Snapshots copy = new Snapshots(run);
        run.parts().forEach(copy::indexOf);
        return new RunSnapshot(
                run.owner.entity, run.action, run.now(), run.speed(), run.isPaused(), run.tag(), copy.pieces);
    }

    private int indexOf(Part part) {
        Integer known = indexes.get(part);
        if (known != null) {
            return known;
        }
        boolean ended = !running.contains(part) || (part instanceof LiveLeaf leaf && leaf.lingers);
        int parent = ended ? ENDED : part.parent == null ? ROOT : indexOf(part.parent);
        int timeline = part.timeline instanceof Retimed retimed ? indexOf(retimed) : ROOT;
        pieces.add(new Piece(
                Objects.requireNonNull(actions.get(part.action())),
                parent,
                ended ? 0 : part.place,
                timeline,
                part.target.isAlive() ? part.target.entity : Target.NONE,
                part.serial,
                part.start,
                Arrays.stream(part.save()).boxed().toList(),
                part instanceof LiveLeaf leaf && leaf.track != null ? leaf.track.earlierPicture : null));
        indexes.put(part, pieces.size() - 1);
        return pieces.size() - 1;
    }

    static List<Run> restore(Runner runner, List<RunSnapshot> snapshots, IntUnaryOperator ids) {
        List<List<Part>> built = snapshots.stream().map(Snapshots::build).toList();
        IntFunction<Performer> performers =
                id -> runner.performerOf(runner.entities.node(id == Target.NONE ? id : ids.applyAsInt(id)));
        List<Run> runs = new ArrayList<>();
        List<Part> running = new ArrayList<>();
        for (int i = 0; i < snapshots.size(); i++) {
            RunSnapshot snapshot = snapshots.get(i);
            Run run = new Run(performers.apply(snapshot.entity()), snapshot.action());
            runs.add(run);
            if (!run.isDone()) {
                run.tag(snapshot.tag());
                run.setTime(snapshot.elapsedMicros(), snapshot.speed(), snapshot.paused());
                if (snapshot.parts().isEmpty()) {
                    run.hold(Run.WAITING);
                }
                connect(run, snapshot.parts(), built.get(i), performers, running);
            }
        }
        running.sort(Part.OLDEST_FIRST);
        for (Part part : running) {
            part.serial = runner.nextSerial();
            part.target.parts++;
            part.rejoin();
        }
        running.forEach(Part::resume);
        return runs;
    }

    /** Makes the parts, and checks that they can be connected, without touching the world. */
    private static List<Part> build(RunSnapshot snapshot) {
        List<Action> actions = snapshot.action().flatten();
        List<Part> parts = new ArrayList<>();
        Set<List<Integer>> taken = new HashSet<>();
        for (Piece piece : snapshot.parts()) {
            Part.expect(piece.action() >= 0 && piece.action() < actions.size(), "no such action");
            Part part = actions.get(piece.action()).blankPart();
            part.load(piece.numbers().stream().mapToDouble(Double::doubleValue).toArray());
            if (part instanceof LiveLeaf leaf && leaf.track != null) {
                leaf.track.earlierPicture = piece.picture();
            }
            Part.expect(
                    piece.timeline() == ROOT || earlier(parts, piece.timeline()) instanceof Retimed,
                    "no such timeline");
            boolean lingers = part instanceof LiveLeaf leaf && leaf.lingers;
            if (piece.parent() == ENDED) {
                Part.expect((lingers || part instanceof Retimed) && piece.timeline() != ROOT, "a part has no group");
            } else {
                Part parent = piece.parent() == ROOT ? null : earlier(parts, piece.parent());
                int places = parent == null ? 1 : parent instanceof Group group ? group.places() : 0;
                Part.expect(!lingers && piece.place() >= 0 && piece.place() < places, "no such place");
                Part.expect(
                        part instanceof Cue || taken.add(List.of(piece.parent(), piece.place())), "a place is taken");
            }
            parts.add(part);
        }
        refuseOverdue(snapshot, parts);
        refuseMiscounted(snapshot, parts);
        return parts;
    }

    /** A part whose end is long past would have a repeat catch up on any number of rounds at one microsecond. */
    private static void refuseOverdue(RunSnapshot snapshot, List<Part> parts) {
        // For each timeline, a little before its present; NaN where a warp bends it.
        double[] lately = new double[parts.size()];
        for (int i = 0; i < lately.length; i++) {
            Piece piece = snapshot.parts().get(i);
            double passed = (piece.timeline() == ROOT
                            ? snapshot.elapsedMicros() - SLACK * snapshot.speed()
                            : lately[piece.timeline()])
                    - piece.startMicros();
            Part part = parts.get(i);
            Part.expect(piece.parent() == ENDED || !(passed > part.span()), "a part is overdue");
            lately[i] = part.action() instanceof Speed speed ? passed * speed.factor : Double.NaN;
        }
    }

    /** A spawn that expects fewer children than it has would end, and be reused, while they still run. */
    private static void refuseMiscounted(RunSnapshot snapshot, List<Part> parts) {
        int[] children = new int[parts.size()];
        snapshot.parts().stream().filter(piece -> piece.parent() >= 0).forEach(piece -> children[piece.parent()]++);
        for (int i = 0; i < children.length; i++) {
            if (parts.get(i) instanceof SpawnSystem.Running spawn) {
                Part.expect(spawn.remaining == children[i], "a spawn has other children");
            }
        }
    }

    private static Part earlier(List<Part> parts, int index) {
        Part.expect(index >= 0 && index < parts.size(), "no such part");
        return parts.get(index);
    }

    private static void connect(
            Run run, List<Piece> pieces, List<Part> parts, IntFunction<Performer> performers, List<Part> running) {
        for (int i = 0; i < parts.size(); i++) {
            Piece piece = pieces.get(i);
            Part part = parts.get(i);
            part.timeline = piece.timeline() == ROOT ? run : (Retimed) parts.get(piece.timeline());
            part.parent = piece.parent() < 0 ? null : (Group) parts.get(piece.parent());
            part.target = performers.apply(piece.target());
            part.place = piece.place();
            part.serial = piece.order();
            part.start = piece.startMicros();
            if (piece.parent() != ENDED) {
                part.occupy(part);
            }
            if (piece.parent() != ENDED || part instanceof LiveLeaf) {
                running.add(part);
            }
        }
    }
}
