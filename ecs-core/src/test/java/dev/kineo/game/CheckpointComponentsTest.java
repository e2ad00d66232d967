package dev.kineo.game;

import static dev.kineo.action.Actions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.artemis.*;
import dev.kineo.*;
import dev.kineo.action.*;
import java.util.*;
import java.util.function.IntSupplier;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;

/** What a checkpoint takes of a game's own components, and what its hash counts. */
class CheckpointComponentsTest {
    private final Kineo game = Kineo.builder().build();

    @Test
    void aComponentNeedsNoRegisteringAndIsOverwrittenInPlace() {
        Cargo cargo = new Cargo();
        Actor ship = game.create().with(cargo);
        cargo.owner = ship;
        Vector2d place = cargo.crates.get(0).place();
        String before = cargo.toString();
        Checkpoint checkpoint = game.checkpoint();
        cargo.change();
        String after = cargo.toString();
        Checkpoint changed = game.checkpoint();

        game.restore(checkpoint);
        assertThat(cargo).hasToString(before);
        assertThat(cargo.owner).isSameAs(ship);
        assertThat(cargo.crates.get(0).place()).isSameAs(place);
        assertThat(cargo.scratch).isEqualTo(1);
        game.restore(changed);
        assertThat(cargo).hasToString(after);
    }

    @Test
    void aCrowdOfComponentsComesBackAsOneDoes() {
        List<Cargo> crowd = java.util.stream.IntStream.range(0, 300)
                .mapToObj(i -> cargo(i).get(Cargo.class))
                .toList();
        String before = crowd.toString();
        Checkpoint checkpoint = game.checkpoint();
        crowd.forEach(Cargo::change);
        String after = crowd.toString();
        Checkpoint changed = game.checkpoint();

        game.restore(checkpoint);
        assertThat(crowd).hasToString(before);
        game.restore(changed);
        assertThat(crowd).hasToString(after);
    }

    @Test
    void theHashIsOfValuesAndNeverOfIds() {
        Kineo other = Kineo.builder().build();
        Actor first = other.create();
        other.create().delete();
        other.step(0);
        first.delete();
        other.step(0);
        for (Kineo each : List.of(game, other)) {
            each.create().at(1, 2).with(new Cargo()).name("first");
            each.create().at(3, 4).run(moveBy(1, 5, 5));
            each.step(0.5);
        }

        assertThat(other.find("first").orElseThrow().id())
                .isNotEqualTo(game.find("first").orElseThrow().id());
        assertThat(other.checkpoint().hash()).isEqualTo(game.checkpoint().hash());
    }

    @Test
    void aCallbackCountsByItsLastingNameOrNotAtAll() {
        Checkpoint empty = game.checkpoint();
        List<Long> hashes = new ArrayList<>();
        for (Runnable callback : List.<Runnable>of(
                () -> {},
                game::quit,
                game.saves().<Runnable>named("a", () -> {}),
                game.saves().<Runnable>named("b", () -> {}))) {
            game.run(sequence(delay(1), call(callback)));
            hashes.add(game.checkpoint().hash());
            game.restore(empty);
        }

        assertThat(hashes.get(0)).isEqualTo(hashes.get(1));
        assertThat(hashes.subList(1, 4)).doesNotHaveDuplicates();
    }

    @Test
    void functionsActionsMachinesAndHandlesAreKeptByReference() {
        Holder holder = new Holder();
        Actor ship = game.create().with(holder);
        Counter counter = new Counter();
        holder.functions = List.of(counter, () -> 1);
        holder.action = delay(1);
        holder.handle = ship.run(holder.action);
        holder.machine = new dev.kineo.machine.StateMachine().machine();
        List<Object> before = holder.takeAll(false);
        Checkpoint checkpoint = game.checkpoint();
        holder.takeAll(true);
        counter.getAsInt();

        game.restore(checkpoint);

        assertThat(holder.takeAll(false)).isEqualTo(before);
        assertThat(counter.getAsInt()).isEqualTo(2);
    }

    @Test
    void anotherComponentIsRefusedWithWhatToRegisterWhileAnEntityHasIt() {
        Actor ship = game.create().with(new Logbook());

        assertThatIllegalStateException()
                .isThrownBy(game::checkpoint)
                .withMessageContainingAll(
                        "the field Logbook.lines holds a StringBuilder", "transient", "saves().state(name, object)");
        ship.without(Logbook.class);
        assertThat(game.checkpoint().time()).isZero();
    }

    @Test
    void aRecordMayHoldItselfThroughAList() {
        Holder holder = new Holder();
        holder.ring = new Link(new ArrayList<>());
        holder.ring.next().add(holder.ring);
        game.create().with(holder);
        Checkpoint before = game.checkpoint();
        holder.ring.next().clear();

        game.restore(before);

        assertThat(holder.ring.next().get(0)).isSameAs(holder.ring);
    }

    private Actor cargo(int weight) {
        Cargo cargo = new Cargo();
        cargo.weight = weight;
        return game.create().with(cargo);
    }

    record Crate(String label, Vector2d place) {}

    public static final class Cargo extends Component {
        byte small = 1;
        short medium = 2;
        char letter = 'a';
        int weight = 3;
        long serial = 1L << 40;
        float share = 0.5f;
        double value = -0.0;
        boolean sealed;
        String name = "tea";
        Outcome kind = Outcome.FINISHED;
        Actor owner;
        transient int scratch;
        final float[][] grid = {{1, 2}, {3}};
        final List<Crate> crates = new ArrayList<>(List.of(new Crate("a", new Vector2d(1, 2))));
        final List<String> fixed = Arrays.asList("x", "y");
        final Set<String> marks = new LinkedHashSet<>(List.of("b", "a"));
        final Map<String, List<Integer>> counts = new TreeMap<>(Map.of("k", new ArrayList<>(List.of(1))));
        final Map<String, int[]> constant = Map.of("k", new int[] {1});

        void change() {
            small = -1;
            medium = -2;
            letter = '\uffff';
            weight++;
            serial++;
            share++;
            value = 0;
            sealed = true;
            name = null;
            kind = Outcome.STOPPED;
            owner = null;
            scratch++;
            grid[0][1]++;
            grid[1] = new float[2];
            crates.get(0).place().add(1, 1);
            crates.add(0, new Crate("b", new Vector2d()));
            fixed.set(0, "z");
            marks.remove("b");
            marks.add("b");
            counts.get("k").add(2);
            counts.put("l", List.of());
            constant.get("k")[0]++;
        }

        @Override
        public String toString() {
            return Arrays.deepToString(new Object[] {
                small,
                medium,
                letter,
                weight,
                serial,
                share,
                value,
                sealed,
                name,
                kind,
                grid,
                crates,
                fixed,
                marks,
                counts,
                constant.get("k")
            });
        }
    }

    public static final class Holder extends Component {
        List<IntSupplier> functions;
        Action action;
        ActionHandle handle;
        dev.kineo.machine.Machine machine;
        Link ring;

        List<Object> takeAll(boolean clearing) {
            List<Object> all = Arrays.asList(functions, action, handle, machine);
            if (clearing) {
                functions = null;
                action = null;
                handle = null;
                machine = null;
            }
            return all;
        }
    }

    record Link(List<Link> next) {}

    public static final class Logbook extends Component {
        StringBuilder lines;
    }

    private static final class Counter implements IntSupplier {
        private int count;

        @Override
        public int getAsInt() {
            return ++count;
        }
    }
}
