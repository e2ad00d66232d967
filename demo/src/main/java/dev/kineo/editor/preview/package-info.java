/** The scene as the engine makes it: standing still, to be edited, or playing. Nothing here knows Swing. */
@NullMarked
package dev.kineo.editor.preview;

import org.jspecify.annotations.NullMarked;
