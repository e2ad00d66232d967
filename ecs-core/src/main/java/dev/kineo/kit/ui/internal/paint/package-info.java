/** How widgets are drawn. Not part of the promised API. */
@NullMarked
package dev.kineo.kit.ui.internal.paint;

import org.jspecify.annotations.NullMarked;
