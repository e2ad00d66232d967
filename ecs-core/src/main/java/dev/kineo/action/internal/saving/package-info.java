/** Runs in the form that a save holds. Not part of the promised API. */
@NullMarked
package dev.kineo.action.internal.saving;

import org.jspecify.annotations.NullMarked;
