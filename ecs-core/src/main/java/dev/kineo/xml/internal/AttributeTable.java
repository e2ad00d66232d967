package dev.kineo.xml.internal;

import java.util.Arrays;

/** The attributes of all of a file's elements, in two arrays: a large file then makes few objects. */
final class AttributeTable {
    private static final int STRIDE = 3;

    final Source source;
    private String[] names;
    private int[] offsets;
    private int size;

    AttributeTable(Source source) {
        this(source, 16 + source.text.length / 16);
    }

    AttributeTable(Source source, int capacity) {
        this.source = source;
        names = new String[capacity];
        offsets = new int[names.length * STRIDE];
    }

    int size() {
        return size;
    }

    String name(int index) {
        return names[index];
    }

    void add(String name, int start, int valueStart, int valueEnd) {
        if (size == names.length) {
            names = Arrays.copyOf(names, size + size / 2);
            offsets = Arrays.copyOf(offsets, names.length * STRIDE);
        }
        int at = size * STRIDE;
        offsets[at] = start;
        offsets[at + 1] = valueStart;
        offsets[at + 2] = valueEnd;
        names[size++] = name;
    }

    Attribute get(int index) {
        int at = index * STRIDE;
        return new Attribute(source, names[index], offsets[at], offsets[at + 1], offsets[at + 2]);
    }
}
