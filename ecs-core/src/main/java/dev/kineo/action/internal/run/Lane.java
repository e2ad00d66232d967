package dev.kineo.action.internal.run;

import dev.kineo.action.internal.Form;
import dev.kineo.action.internal.ease.Curves;

/** A leaf's {@link Form} and its named easing as one number. The leaves of one lane are sampled by one loop. */
public final class Lane {
    private static final int EASE_BITS = 5;

    public static final int COUNT = Form.COUNT << EASE_BITS;
    public static final int MASK = (1 << 9) - 1;

    private Lane() {}

    public static int of(int form, int ease) {
        return form << EASE_BITS | ease;
    }

    public static int form(int lane) {
        return lane >> EASE_BITS;
    }

    /** See {@link Curves}. */
    public static int ease(int lane) {
        return lane & ((1 << EASE_BITS) - 1);
    }
}
