/**
 * The scene editor's window, menus and file handling. The packages {@code document}, {@code names}, {@code edits},
 * {@code preview}, {@code session}, {@code sentences}, {@code parts} and {@code shapes} do the work and know nothing of
 * Swing. {@code ui} has the shared widgets, and each of the others holds panels. A packed game leaves all of this out.
 */
@NullMarked
package dev.kineo.editor;

import org.jspecify.annotations.NullMarked;
