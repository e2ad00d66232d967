/** The panel that shows logic as cards, the search for something to add, and the form of a ready-made part. */
@NullMarked
package dev.kineo.editor.logic;

import org.jspecify.annotations.NullMarked;
