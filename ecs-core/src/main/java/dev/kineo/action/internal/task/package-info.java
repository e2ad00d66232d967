/** The runs of {@link dev.kineo.action.Task}s: leaves that last until a module ends them. Not part of the promised API. */
@NullMarked
package dev.kineo.action.internal.task;

import org.jspecify.annotations.NullMarked;
