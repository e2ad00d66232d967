/** The order of input, and picking. Not part of the promised API. */
@NullMarked
package dev.kineo.input.internal;

import org.jspecify.annotations.NullMarked;
