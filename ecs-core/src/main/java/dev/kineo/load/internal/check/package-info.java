/** Checks the names that a compiled scene uses, and a whole game across its scenes. Not part of the promised API. */
@NullMarked
package dev.kineo.load.internal.check;

import org.jspecify.annotations.NullMarked;
