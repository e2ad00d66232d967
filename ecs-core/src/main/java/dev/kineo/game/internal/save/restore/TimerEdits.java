package dev.kineo.game.internal.save.restore;

import dev.kineo.action.Action;
import dev.kineo.machine.internal.MachineSaving;
import dev.kineo.machine.internal.MachineSnapshot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The timers of a state that has been edited, each with what was saved of it. One that has fired stays fired, so that
 * its effects do not happen twice; any other counts from the entry to the state, as it would have.
 *
 * @param edited those whose time is to be read anew
 */
record TimerEdits(List<MachineSnapshot.Timer> timers, BitSet edited) {
    /**
     * Pairs timers by their hashes, and the rest in order. Where either side has no hashes, all go by their order.
     *
     * @param running the actions of the state that go on
     * @return null if they cannot go on
     */
    static @Nullable TimerEdits of(
            List<MachineSnapshot.Timer> saved,
            List<String> savedHashes,
            MachineSaving.StateOutline state,
            List<String> hashes,
            List<Action> running) {
        int count = state.timers().size();
        boolean hashed = savedHashes.size() == saved.size() && hashes.size() == count;
        if (!hashed && saved.size() != count) {
            return null;
        }
        BitSet edited = new BitSet();
        int[] pairs = hashed
                ? pair(savedHashes, hashes, edited)
                : IntStream.range(0, count).toArray();
        int[] moving = new int[count];
        running.stream().map(state.motions()::get).filter(Objects::nonNull).forEach(motion -> moving[motion.timer()]++);
        List<MachineSnapshot.Timer> timers = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            MachineSnapshot.Timer timer = pairs[i] < 0 ? MachineSnapshot.Timer.NEW : saved.get(pairs[i]);
            boolean whole = timer.fired()
                    || (timer.started()
                            ? moving[i] + timer.arrived()
                                    == state.timers().get(i).motions()
                            : moving[i] == 0);
            if (!whole && moving[i] > 0) {
                return null;
            }
            if (!whole) {
                edited.set(i);
            }
            timers.add(whole ? timer : MachineSnapshot.Timer.NEW);
        }
        return new TimerEdits(timers, edited);
    }

    /**
     * For each timer the index of the saved one, or -1. Those with no saved timer of the same hash are noted as edited.
     */
    private static int[] pair(List<String> savedHashes, List<String> hashes, BitSet edited) {
        Map<String, Deque<Integer>> byHash = new HashMap<>();
        IntStream.range(0, savedHashes.size())
                .forEach(i -> byHash.computeIfAbsent(savedHashes.get(i), unused -> new ArrayDeque<>())
                        .add(i));
        int[] pairs = new int[hashes.size()];
        for (int i = 0; i < pairs.length; i++) {
            Deque<Integer> alike = byHash.get(hashes.get(i));
            pairs[i] = alike == null || alike.isEmpty() ? -1 : alike.remove();
            edited.set(i, pairs[i] < 0);
        }
        Deque<Integer> left = byHash.values().stream()
                .flatMap(Deque::stream)
                .sorted()
                .collect(Collectors.toCollection(ArrayDeque::new));
        edited.stream().forEach(i -> pairs[i] = left.isEmpty() ? -1 : left.remove());
        return pairs;
    }
}
