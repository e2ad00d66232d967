/** Ready-made parts of an adventure. Each asks a few questions and writes ordinary XML, as one undo. They know no widgets. */
@NullMarked
package dev.kineo.editor.parts;

import org.jspecify.annotations.NullMarked;
