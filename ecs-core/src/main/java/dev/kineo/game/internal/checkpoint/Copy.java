package dev.kineo.game.internal.checkpoint;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** The state of one object, or of several of one class, which it can write back into them. */
interface Copy {
    /** What a copy and each of its arrays take beside their contents. */
    int OVERHEAD = 20;

    int REFERENCE_BYTES = 4;

    void writeBack(Scratch scratch);

    /** Roughly the memory that it takes. */
    long bytes();

    /** Copies the same objects as they are now. */
    Copy again(Scratch scratch);

    /** The fields of objects of one class. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record OfFields(
            FieldPlan plan,
            Object[] objects,
            byte[] numbers,
            @Nullable Object[] references) implements Copy {
        static OfFields of(FieldPlan plan, Object[] objects, Scratch scratch) {
            OfFields copy = new OfFields(
                    plan,
                    objects,
                    new byte[objects.length * plan.numberWidth],
                    new Object[objects.length * plan.referenceWidth]);
            scratch.cursor.open(copy.numbers, copy.references);
            plan.copy(objects, scratch.cursor);
            return copy;
        }

        @Override
        public void writeBack(Scratch scratch) {
            scratch.cursor.open(numbers, references);
            plan.writeBack(objects, scratch.cursor);
        }

        @Override
        public long bytes() {
            return 4L * OVERHEAD + numbers.length + (long) REFERENCE_BYTES * (objects.length + references.length);
        }

        @Override
        public Copy again(Scratch scratch) {
            return of(plan, objects, scratch);
        }
    }

    /** An array of references, without the nulls at its end. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record OfObjects(@Nullable Object[] array, @Nullable Object[] saved) implements Copy {
        static OfObjects of(@Nullable Object[] array) {
            return new OfObjects(array, trimmed(array, array.length));
        }

        /** A copy of the start of an array, up to the last reference in that. */
        static @Nullable Object[] trimmed(@Nullable Object[] array, int end) {
            int length = end;
            while (length > 0 && array[length - 1] == null) {
                length--;
            }
            return Arrays.copyOf(array, length);
        }

        /** Makes the start of an array what was saved, and null beyond that. It writes only what differs. */
        static void overwrite(@Nullable Object[] array, int end, @Nullable Object[] saved) {
            for (int i = 0; i < saved.length; i++) {
                if (array[i] != saved[i]) {
                    array[i] = saved[i];
                }
            }
            for (int i = saved.length; i < end; i++) {
                if (array[i] != null) {
                    array[i] = null;
                }
            }
        }

        @Override
        public void writeBack(Scratch scratch) {
            overwrite(array, array.length, saved);
        }

        @Override
        public long bytes() {
            return 2L * OVERHEAD + (long) REFERENCE_BYTES * saved.length;
        }

        @Override
        public Copy again(Scratch scratch) {
            return of(array);
        }
    }

    /** A collection's elements in their order. One that still holds just those is left alone. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record OfCollection(
            Collection<@Nullable Object> collection,
            @Nullable Object[] saved) implements Copy {
        @SuppressWarnings("unchecked") // It is given back only its own elements.
        static OfCollection of(Collection<?> collection) {
            return new OfCollection(
                    (Collection<@Nullable Object>) collection,
                    collection.isEmpty() ? Scratch.NOTHING : collection.toArray());
        }

        @Override
        public void writeBack(Scratch scratch) {
            if (collection.size() != saved.length || !scratch.holds(collection, saved)) {
                refill();
            }
        }

        @Override
        public long bytes() {
            return 2L * OVERHEAD + (long) REFERENCE_BYTES * saved.length;
        }

        @Override
        public Copy again(Scratch scratch) {
            return of(collection);
        }

        private void refill() {
            // A list that wraps an array can be set, but not cleared.
            if (collection instanceof List<@Nullable Object> list
                    && list instanceof RandomAccess
                    && list.size() == saved.length) {
                for (int i = 0; i < saved.length; i++) {
                    list.set(i, saved[i]);
                }
            } else {
                collection.clear();
                Collections.addAll(collection, saved);
            }
        }
    }

    /** A map's entries in their order, each a key and then its value. One that still holds just those is left alone. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record OfMap(
            Map<@Nullable Object, @Nullable Object> map,
            @Nullable Object[] saved) implements Copy {
        @SuppressWarnings("unchecked") // It is given back only its own entries.
        static OfMap of(Map<?, ?> map, Scratch scratch) {
            return new OfMap((Map<@Nullable Object, @Nullable Object>) map, scratch.entriesOf(map));
        }

        @Override
        public void writeBack(Scratch scratch) {
            if (2 * map.size() != saved.length || !scratch.holds(map, saved)) {
                map.clear();
                for (int i = 0; i < saved.length; i += 2) {
                    map.put(saved[i], saved[i + 1]);
                }
            }
        }

        @Override
        public long bytes() {
            return 2L * OVERHEAD + (long) REFERENCE_BYTES * saved.length;
        }

        @Override
        public Copy again(Scratch scratch) {
            return of(map, scratch);
        }
    }
}
