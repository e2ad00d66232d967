/** The built-in leaves, in the general form that the loader needs. Not part of the promised API. */
@NullMarked
package dev.kineo.action.internal;

import org.jspecify.annotations.NullMarked;
