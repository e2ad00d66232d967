/** What starts a game that {@code kineo pack} has made into a jar. Not part of the promised API. */
@NullMarked
package dev.kineo.packed;

import org.jspecify.annotations.NullMarked;
