/**
 * The scene editor's window, menus and file handling. The packages {@code document}, {@code names}, {@code edits},
 * {@code preview} and {@code session} do the work and know nothing of Swing; each of the others is one panel. A packed
 * game leaves all of this out.
 */
@NullMarked
package dev.kineo.editor;

import org.jspecify.annotations.NullMarked;
