/** The clock and the agenda, as Kineo's other packages use them. Not part of the promised API. */
@NullMarked
package dev.kineo.time.internal;

import org.jspecify.annotations.NullMarked;
