package dev.kineo.action.internal.leaf;

import dev.kineo.time.internal.Rows;
import java.util.Arrays;

/** A set of small numbers that is read a word at a time. */
final class Bits {
    long[] words = {};
    int count;

    boolean has(int index) {
        return index >= 0 && index / Long.SIZE < words.length && (words[index / Long.SIZE] & 1L << index) != 0;
    }

    /** It must not be in the set. */
    void add(int index) {
        if (index >> 6 >= words.length) {
            words = Arrays.copyOf(words, Rows.roomFor(index) / Long.SIZE + 1);
        }
        words[index >> 6] |= 1L << index;
        count++;
    }

    /** It must be in the set. */
    void remove(int index) {
        words[index >> 6] &= ~(1L << index);
        count--;
    }

    void set(int index, boolean on) {
        if (on && !has(index)) {
            add(index);
        } else if (!on && has(index)) {
            remove(index);
        }
    }

    /** The least member from an index on, or -1. */
    int next(int from) {
        for (int word = from >> 6; count > 0 && word < words.length; word++) {
            long bits = word == from >> 6 ? words[word] & -1L << from : words[word];
            if (bits != 0) {
                return word * Long.SIZE + Long.numberOfTrailingZeros(bits);
            }
        }
        return -1;
    }
}
