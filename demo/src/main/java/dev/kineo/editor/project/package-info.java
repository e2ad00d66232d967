/** The panels for the game as a whole: its scenes, their map, and the uses of a name. */
@NullMarked
package dev.kineo.editor.project;

import org.jspecify.annotations.NullMarked;
