/** The states and variables of the playing game, which the author can change. */
@NullMarked
package dev.kineo.editor.live;

import org.jspecify.annotations.NullMarked;
