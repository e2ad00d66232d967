package dev.kineo.editor.timeline;

import dev.kineo.editor.document.Item;

/**
 * One action on the time axis. All times are milliseconds of its run.
 *
 * @param item its element
 * @param depth how many groups it is in
 * @param start when it first starts
 * @param length how long it takes, which may be for ever
 * @param round how long one round takes, if it repeats; else its length
 * @param speed how many of its own milliseconds pass in one of the run's
 * @param sort what decides its length
 */
record Bar(Item item, int depth, double start, double length, double round, double speed, Sort sort) {
    double end() {
        return start + length;
    }

    /** The same in a group that is played backwards between two times. */
    Bar mirrored(double from, double to) {
        return new Bar(item, depth, from + to - end(), length, round, speed, sort);
    }

    enum Sort {
        /** Its own duration, which can be dragged. */
        TIMED,
        INSTANT,
        /** What it holds. */
        GROUP,
        /** Something that playing it has shown, such as a speed or the length of a line. */
        MEASURED,
        /** Something that may never come about, so its length only stands in. */
        OPEN
    }
}
