/** Plumbing that knows nothing of games: checks of arguments, numbers as people read them, and whole files. Not part of the promised API. */
@NullMarked
package dev.kineo.internal.util;

import org.jspecify.annotations.NullMarked;
