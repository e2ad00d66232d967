package dev.kineo.window.internal;

import dev.kineo.scene.Align;
import dev.kineo.scene.TextStyle;

/** The tools' colours, as {@code 0xrrggbb}, and their type. */
final class Theme {
    static final int PANEL = 0x15181f;
    static final int RAISED = 0x1f242e;
    static final int HOVERED = 0x2b3240;
    static final int TEXT = 0xe4e8f0;
    static final int DIM = 0x8a93a6;
    static final int BLUE = 0x74aefe;
    static final int GREEN = 0x7ddfa4;
    static final int AMBER = 0xffc46b;
    static final int VIOLET = 0xb9a2ff;
    static final int RED = 0xff8590;
    static final int ALARM = 0x3a1218;

    static final TextStyle LEFT = TextStyle.DEFAULT.withSize(13).withAlign(Align.LEFT);
    static final TextStyle RIGHT = LEFT.withAlign(Align.RIGHT);
    static final TextStyle SMALL = LEFT.withSize(11);
    static final TextStyle TINY = LEFT.withSize(10);

    private Theme() {}
}
