/** Reads single elements and attributes: actions, effects, conditions, frames and cursors. Not part of the promised API. */
@NullMarked
package dev.kineo.load.internal.read;

import org.jspecify.annotations.NullMarked;
