/** What the pointer, the keys and the pads do to widgets. Not part of the promised API. */
@NullMarked
package dev.kineo.kit.ui.internal.input;

import org.jspecify.annotations.NullMarked;
