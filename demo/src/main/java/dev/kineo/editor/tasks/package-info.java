/** Test, Solve and Pack: long work on the whole game, with progress, and results that can be clicked. */
@NullMarked
package dev.kineo.editor.tasks;

import org.jspecify.annotations.NullMarked;
