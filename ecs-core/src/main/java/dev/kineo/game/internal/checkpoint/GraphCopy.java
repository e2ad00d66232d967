package dev.kineo.game.internal.checkpoint;

import java.util.List;
import java.util.stream.Stream;

/**
 * The copied state of a graph of objects, which is written back into those same objects.
 *
 * @param objects the copies of fields and arrays
 * @param containers the copies of collections and maps, each after those that it holds
 */
record GraphCopy(List<Copy> objects, List<Copy> containers) {
    /** Containers come last, since hashing and sorting read the fields of what they hold. */
    void writeBack(Scratch scratch) {
        for (int i = 0; i < objects.size(); i++) {
            objects.get(i).writeBack(scratch);
        }
        for (int i = 0; i < containers.size(); i++) {
            containers.get(i).writeBack(scratch);
        }
        scratch.cursor.close();
    }

    /** Copies the same objects as they are now, whether or not the game can still reach them. */
    GraphCopy again(Scratch scratch) {
        return new GraphCopy(
                objects.stream().map(copy -> copy.again(scratch)).toList(),
                containers.stream().map(copy -> copy.again(scratch)).toList());
    }

    long bytes() {
        return Stream.concat(objects.stream(), containers.stream())
                .mapToLong(Copy::bytes)
                .sum();
    }
}
