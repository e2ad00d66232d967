package dev.kineo.time.internal;

import java.util.Arrays;
import java.util.function.IntToLongFunction;

/**
 * A priority queue of ids by time and then by a key that their owner gives, with constant-time adding and cancelling.
 *
 * <p>It is a hierarchical timing wheel. Time is cut into slices of 4,096 microseconds, and a slice's number is read as
 * four digits of eleven bits. An entry goes to the level of the highest digit in which its slice differs from the open
 * one, and there to the slot of that digit. When the open slice reaches a slot of a higher level, that is poured into
 * the lower ones. Only the open slice is sorted, in a {@link DueQueue}.
 *
 * <p>A slot is a list of chunks in two shared arrays, so nothing is allocated. A cancelled entry leaves a hole, and when
 * there are more holes than entries the wheel is built anew.
 */
final class Wheel {
    /** What {@link #take} gives if nothing is due. No entry may have this id. */
    static final int NOTHING = Integer.MIN_VALUE;

    private static final int SLICE_BITS = Long.SIZE - 1 - DueQueue.TIME_SHIFT;
    private static final int DIGIT_BITS = 11;
    private static final int SLOTS = 1 << DIGIT_BITS;
    private static final int LEVELS = 4;
    private static final int OPEN = 0;

    /** The first slot of the lowest level. */
    private static final int FIRST = Long.SIZE;

    private static final int CHUNK_BITS = 3;
    private static final int CHUNK = 1 << CHUNK_BITS;
    private static final int TOLERATED_HOLES = 4096;

    /** With fewer entries than this, what their owners keep for them stays in the processor's cache. */
    private static final int MANY = 4096;

    private final Owner owner;
    private final transient IntToLongFunction keys;
    private final transient int[] upcoming = new int[128];
    private final DueQueue due = new DueQueue();

    /** For each slot, the place of its last entry; 0 if it has none. Its last chunk links to its first. It grows as far as it is used. */
    private int[] lasts = new int[FIRST];

    private final long[] occupied = new long[(FIRST + LEVELS * SLOTS) / Long.SIZE];

    /** The place of each id's entry, or 0. Negative ids have their own column. */
    private final IntColumn places = new IntColumn(0);

    private final IntColumn negativePlaces = new IntColumn(0);
    private long[] times = new long[16 * CHUNK];
    private int[] ids = new int[times.length];
    private int[] nextChunks = new int[times.length / CHUNK];
    private int chunks = 1;
    private int freeChunk;
    private long openSlice;
    private long takenAt;
    private int size;
    private int holes;

    /** The entries and holes of the open slice. */
    private int openPlaces;

    Wheel(Owner owner) {
        this.owner = owner;
        keys = place -> owner.keyOf(ids[place]);
    }

    int size() {
        return size;
    }

    /** When an id is due, or -1 if it is not in the wheel. */
    long timeOf(int id) {
        int place = placeOf(id);
        return place == 0 ? -1 : times[place];
    }

    /** The time of the entry that {@link #take} gave last. */
    long takenAt() {
        return takenAt;
    }

    /** The time must not be before the last limit given to {@link #take}, or the last entry that it returned. */
    void add(int id, long time) {
        if (holes > size + TOLERATED_HOLES) {
            closeHoles();
        }
        size++;
        place(id, time);
    }

    /** Does nothing if the id is not in the wheel. */
    void remove(int id) {
        int place = placeOf(id);
        if (place != 0) {
            vacate(id, place);
        }
    }

    /** Removes and returns the first id, if that is not after the limit. */
    int take(long limit) {
        do {
            while (!due.isEmpty()) {
                takenAt = (openSlice << SLICE_BITS) + (due.leastKey() >> DueQueue.TIME_SHIFT);
                if (takenAt > limit) {
                    return NOTHING;
                }
                if (size > MANY) {
                    prefetch();
                }
                int place = due.remove();
                int id = ids[place];
                if (id != NOTHING) {
                    vacate(id, place);
                    return id;
                }
            }
            if (lasts[OPEN] != 0) {
                closeSlice();
            }
        } while (openNext(limit >> SLICE_BITS));
        return NOTHING;
    }

    private void prefetch() {
        int count = due.preview(upcoming);
        int rows = 0;
        for (int i = 0; i < count; i++) {
            int id = ids[upcoming[i]];
            if (id >= 0 && places.get(id) != 0) {
                upcoming[rows++] = id;
            }
        }
        if (rows > 0) {
            owner.prefetch(upcoming, rows);
        }
    }

    /** Frees the chunks of the open slice, in which only holes are left. */
    private void closeSlice() {
        due.clear();
        holes -= openPlaces;
        openPlaces = 0;
        int last = detach(OPEN) / CHUNK;
        int first = nextChunks[last];
        nextChunks[last] = freeChunk;
        freeChunk = first;
    }

    private int placeOf(int id) {
        return id >= 0 ? places.get(id) : negativePlaces.get(~id);
    }

    private void setPlace(int id, int place) {
        if (id >= 0) {
            places.set(id, place);
        } else {
            negativePlaces.set(~id, place);
        }
    }

    private void vacate(int id, int place) {
        ids[place] = NOTHING;
        setPlace(id, 0);
        size--;
        holes++;
    }

    private void place(int id, long time) {
        long slice = time >> SLICE_BITS;
        long apart = slice ^ openSlice;
        int level = apart < SLOTS ? 0 : (Long.SIZE - 1 - Long.numberOfLeadingZeros(apart)) / DIGIT_BITS;
        int slot = apart == 0 ? OPEN : FIRST + level * SLOTS + digit(slice, level);
        if (slot >= lasts.length) {
            lasts = Arrays.copyOf(lasts, Math.max(FIRST + SLOTS, slot) + SLOTS / 8);
        }
        int place = lasts[slot] + 1;
        if (place == 1 || (place & (CHUNK - 1)) == 0) {
            place = addChunk(slot) * CHUNK;
        }
        lasts[slot] = place;
        times[place] = time;
        ids[place] = id;
        setPlace(id, place);
        if (slot == OPEN) {
            openPlaces++;
            due.add(timeKeyAt(place) | owner.keyOf(id), place);
        }
    }

    private int addChunk(int slot) {
        int chunk = freeChunk;
        if (chunk != 0) {
            freeChunk = nextChunks[chunk];
        } else {
            chunk = chunks++;
            if (chunk == nextChunks.length) {
                nextChunks = Arrays.copyOf(nextChunks, Rows.roomFor(chunk));
                times = Arrays.copyOf(times, nextChunks.length * CHUNK);
                ids = Arrays.copyOf(ids, times.length);
            }
        }
        int last = lasts[slot] >> CHUNK_BITS;
        nextChunks[chunk] = last == 0 ? chunk : nextChunks[last];
        nextChunks[last] = chunk;
        occupied[slot >> 6] |= 1L << slot;
        return chunk;
    }

    /** Empties a slot, and returns the place of its last entry. */
    private int detach(int slot) {
        int last = lasts[slot];
        lasts[slot] = 0;
        occupied[slot >> 6] &= ~(1L << slot);
        return last;
    }

    /** Places the entries of a detached list anew, and frees its chunks. */
    private void pour(int last) {
        int chunk = nextChunks[last / CHUNK];
        for (boolean more = true; more; ) {
            more = chunk != last / CHUNK;
            for (int place = chunk * CHUNK, end = more ? place + CHUNK : last + 1; place < end; place++) {
                if (ids[place] == NOTHING) {
                    holes--;
                } else {
                    place(ids[place], times[place]);
                }
            }
            int next = nextChunks[chunk];
            nextChunks[chunk] = freeChunk;
            freeChunk = chunk;
            chunk = next;
        }
    }

    /** Moves on to the next slice that may hold something, but not past the last. Returns whether it found one. */
    private boolean openNext(long lastSlice) {
        for (int level = 0; level < LEVELS && openSlice < lastSlice; level++) {
            int shift = level * DIGIT_BITS;
            boolean endsHere = (openSlice ^ lastSlice) >> shift < SLOTS;
            int base = FIRST + level * SLOTS;
            int slot = nextOccupied(
                    base + digit(openSlice, level), base + (endsHere ? digit(lastSlice, level) : SLOTS - 1));
            if (slot >= 0) {
                openSlice = ((openSlice >> shift & -SLOTS) + slot - base) << shift;
                if (level == 0) {
                    open(detach(slot));
                } else {
                    pour(detach(slot));
                }
                return true;
            }
            openSlice = endsHere ? lastSlice : openSlice;
        }
        return false;
    }

    private int nextOccupied(int first, int last) {
        for (int word = first / Long.SIZE; word <= last / Long.SIZE; word++) {
            if (occupied[word] != 0) {
                int slot = word * Long.SIZE + Long.numberOfTrailingZeros(occupied[word]);
                return slot <= last ? slot : -1;
            }
        }
        return -1;
    }

    private void open(int last) {
        lasts[OPEN] = last;
        int chunk = last / CHUNK;
        do {
            chunk = nextChunks[chunk];
            int end = chunk == last / CHUNK ? last + 1 : (chunk + 1) * CHUNK;
            openPlaces += end - chunk * CHUNK;
            for (int place = chunk * CHUNK; place < end; place++) {
                if (ids[place] != NOTHING) {
                    due.load(timeKeyAt(place), place);
                }
            }
        } while (chunk != last / CHUNK);
        // Asking for all keys in one short loop lets the processor fetch their owners' rows side by side.
        due.sort(keys);
    }

    private void closeHoles() {
        due.clear();
        openPlaces = 0;
        for (int slot = 0; slot < lasts.length; slot++) {
            if (lasts[slot] != 0) {
                pour(detach(slot));
            }
        }
    }

    private long timeKeyAt(int place) {
        return (times[place] & ((1 << SLICE_BITS) - 1)) << DueQueue.TIME_SHIFT;
    }

    private static int digit(long slice, int level) {
        return (int) (slice >> (level * DIGIT_BITS)) & (SLOTS - 1);
    }

    /** Whoever the ids belong to. */
    interface Owner {
        /** What orders the entries of one microsecond. It is below 2 to the power of {@link DueQueue#TIME_SHIFT}. */
        long keyOf(int id);

        /** These ids, none of them negative, are about to be taken. */
        void prefetch(int[] ids, int count);
    }
}
