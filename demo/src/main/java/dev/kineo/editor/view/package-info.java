/** The scene as the game's own renderer draws it, with the marks and gestures by which it is edited and played. */
@NullMarked
package dev.kineo.editor.view;

import org.jspecify.annotations.NullMarked;
