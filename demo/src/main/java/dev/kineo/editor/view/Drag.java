package dev.kineo.editor.view;

import java.awt.event.MouseEvent;
import java.util.function.Consumer;

/** What a press does as the pointer moves, when it is released after that, when it is released in place, and on Esc. */
record Drag(Consumer<MouseEvent> to, Runnable end, Runnable click, Runnable cancel) {
    Drag(Consumer<MouseEvent> to, Runnable end, Runnable click) {
        this(to, end, click, () -> {});
    }
}
