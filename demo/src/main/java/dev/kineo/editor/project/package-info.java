/** What concerns the game as a whole: the list and the map of its scenes, the uses of a name, changes on disk, and recovery. */
@NullMarked
package dev.kineo.editor.project;

import org.jspecify.annotations.NullMarked;
