/** What the lines of an input script aim at and test, and how a script is played. The solver's moves and goals are the same. */
@NullMarked
package dev.kineo.game.internal.script;

import org.jspecify.annotations.NullMarked;
