/** A run of actions as bars on a time axis, which can be dragged and scrubbed. */
@NullMarked
package dev.kineo.editor.timeline;

import org.jspecify.annotations.NullMarked;
