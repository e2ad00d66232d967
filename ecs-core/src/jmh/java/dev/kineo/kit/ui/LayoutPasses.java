package dev.kineo.kit.ui;

/** Lets a benchmark read a count that is no part of the API. */
public final class LayoutPasses {
    private LayoutPasses() {}

    public static long of(Widgets widgets) {
        return widgets.layoutPasses();
    }
}
