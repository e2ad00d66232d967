/** The formulas of the easings. Not part of the promised API. */
@NullMarked
package dev.kineo.action.internal.ease;

import org.jspecify.annotations.NullMarked;
