/** The widgets' components, and how they are laid out. Not part of the promised API. */
@NullMarked
package dev.kineo.kit.ui.internal;

import org.jspecify.annotations.NullMarked;
