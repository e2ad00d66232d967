package dev.kineo.action;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A part with parts below it: by default one at a time. */
abstract class Group extends Part {
    @Nullable
    Part child;

    /** The place of the child that is being started. */
    int cursor() {
        return 0;
    }

    /** How many places there are. */
    int places() {
        return 1;
    }

    void hold(int place, @Nullable Part part) {
        child = part;
    }

    /** A child has ended, at a time on the child's timeline. */
    abstract void childEnded(double at);

    @Override
    protected int touch() {
        return parent == null ? place : parent.touch();
    }

    @Override
    void abort() {
        if (child != null) {
            child.abort();
        }
        retire();
    }

    @Override
    void collect(List<Part> parts) {
        parts.add(this);
        if (child != null) {
            child.collect(parts);
        }
    }
}
