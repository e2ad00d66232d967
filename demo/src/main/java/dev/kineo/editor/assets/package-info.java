/** The asset browser: a game's pictures, clips, sounds, fonts and maps, their previews, and the edits of their files. */
@NullMarked
package dev.kineo.editor.assets;

import org.jspecify.annotations.NullMarked;
