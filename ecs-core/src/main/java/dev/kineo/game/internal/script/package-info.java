/** Reads and plays input scripts, and finds what their lines aim at and test. The solver's moves and goals are the same. */
@NullMarked
package dev.kineo.game.internal.script;

import org.jspecify.annotations.NullMarked;
