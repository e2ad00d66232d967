package dev.kineo.time.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A priority queue of appointments by time, then rank, then order of making, with constant-time adding and cancelling.
 *
 * <p>Time is cut into ticks of 1,024 microseconds and laps of 4,096 ticks. This lap has a bucket for each tick; a later
 * lap has one bucket in all, which is poured into ticks when that lap begins. Buckets keep the order of making, so a
 * place in one serves as the last part of the key. Only the open tick is sorted, as packed keys in a small heap.
 */
final class Wheel {
    private static final int TICK_BITS = 10;
    private static final int LAP_BITS = 12;
    private static final int TICKS = 1 << LAP_BITS;
    private static final int RANK_SHIFT = 32;
    private static final int OFFSET_SHIFT = 40;

    /** Up to so many appointments, what they need is in the cache anyway. */
    private static final int CACHED = 4096;

    private final @Nullable Bucket[] ticks = new Bucket[TICKS];
    private final long[] occupied = new long[TICKS / Long.SIZE];
    private final NavigableMap<Long, Bucket> laterLaps = new TreeMap<>();
    private final Deque<Bucket> spare = new ArrayDeque<>();
    private final LongHeap keys = new LongHeap();
    private final Bucket nextLap = new Bucket();
    private Bucket open = new Bucket();
    private long openTick;
    private int size;

    @SuppressWarnings("UnusedVariable") // Writing it keeps the compiler from dropping the reads.
    private int touched;

    int size() {
        return size;
    }

    /** The time must not be before the last limit given to {@link #take}, or the last appointment that it returned. */
    void add(Appointment appointment) {
        size++;
        place(appointment);
    }

    void remove(Appointment appointment) {
        size--;
        long tick = appointment.at >> TICK_BITS;
        Bucket bucket = bucketOf(tick);
        bucket.remove(appointment);
        if (bucket.live == 0 && (tick >> LAP_BITS) > lap() + 1) {
            laterLaps.remove(tick >> LAP_BITS);
        }
    }

    /** Removes and returns the first appointment, if it is not after the limit. */
    @Nullable
    Appointment take(long limit) {
        do {
            while (!keys.isEmpty()) {
                long key = keys.least();
                if ((openTick << TICK_BITS) + (key >> OFFSET_SHIFT) > limit) {
                    return null;
                }
                keys.removeLeast();
                Appointment first = open.items[(int) key];
                if (first != null) {
                    open.remove(first);
                    size--;
                    return first;
                }
            }
            open.size = 0;
        } while (openNextTick(limit >> TICK_BITS));
        return null;
    }

    private void place(Appointment appointment) {
        long tick = appointment.at >> TICK_BITS;
        bucketOf(tick).add(appointment, tick == openTick);
        if (tick == openTick) {
            keys.add(keyOf(appointment));
        }
    }

    private Bucket bucketOf(long tick) {
        if (tick == openTick) {
            return open;
        }
        long lap = tick >> LAP_BITS;
        if (lap != lap()) {
            return lap == lap() + 1 ? nextLap : laterLaps.computeIfAbsent(lap, unused -> new Bucket());
        }
        int slot = slotOf(tick);
        Bucket bucket = ticks[slot];
        if (bucket == null) {
            bucket = spare.isEmpty() ? new Bucket() : spare.pop();
            ticks[slot] = bucket;
            occupied[slot / Long.SIZE] |= 1L << slot;
        }
        return bucket;
    }

    /** Moves on to the next tick that may hold something, but not past the last. Returns whether it moved. */
    private boolean openNextTick(long lastTick) {
        if (openTick >= lastTick) {
            return false;
        }
        long lap = lap();
        int slot = nextOccupied(slotOf(openTick), (lastTick >> LAP_BITS) == lap ? slotOf(lastTick) : TICKS - 1);
        if (slot >= 0) {
            openTick = (lap << LAP_BITS) + slot;
            openBucket(slot);
        } else if ((lastTick >> LAP_BITS) == lap) {
            openTick = lastTick;
            return false;
        } else {
            long firstBusy = nextLap.live > 0 ? lap + 1 : laterLaps.isEmpty() ? Long.MAX_VALUE : laterLaps.firstKey();
            beginLap(Math.min(firstBusy, lastTick >> LAP_BITS));
        }
        return true;
    }

    private int nextOccupied(int from, int last) {
        for (int word = from / Long.SIZE; word <= last / Long.SIZE; word++) {
            if (occupied[word] != 0) {
                int slot = word * Long.SIZE + Long.numberOfTrailingZeros(occupied[word]);
                return slot <= last ? slot : -1;
            }
        }
        return -1;
    }

    private void openBucket(int slot) {
        spare.push(open);
        open = Objects.requireNonNull(ticks[slot]);
        ticks[slot] = null;
        occupied[slot / Long.SIZE] &= ~(1L << slot);
        for (int i = 0; i < open.size; i++) {
            Appointment appointment = open.items[i];
            if (appointment != null) {
                keys.add(keyOf(appointment));
            }
        }
        if (size > CACHED) {
            touchOpen();
        }
    }

    /** Meeting appointments one by one waits for each cache miss in turn; here the processor can overlap them. */
    private void touchOpen() {
        int sum = 0;
        for (int i = 0; i < open.size; i++) {
            Appointment appointment = open.items[i];
            sum += appointment == null ? 0 : appointment.touch();
        }
        touched = sum;
    }

    private void beginLap(long lap) {
        openTick = lap << LAP_BITS;
        pour(nextLap);
        while (!laterLaps.isEmpty() && laterLaps.firstKey() <= lap + 1) {
            pour(laterLaps.pollFirstEntry().getValue());
        }
    }

    private void pour(Bucket bucket) {
        for (int i = 0; i < bucket.size; i++) {
            Appointment appointment = bucket.items[i];
            if (appointment != null) {
                bucket.remove(appointment);
                place(appointment);
            }
        }
        bucket.size = 0;
    }

    private long lap() {
        return openTick >> LAP_BITS;
    }

    private static int slotOf(long tick) {
        return (int) tick & (TICKS - 1);
    }

    @SuppressWarnings("EnumOrdinal") // Ranks are declared in their order.
    private static long keyOf(Appointment appointment) {
        long offset = appointment.at & ((1 << TICK_BITS) - 1);
        return offset << OFFSET_SHIFT | (long) appointment.rank().ordinal() << RANK_SHIFT | appointment.index;
    }
}
