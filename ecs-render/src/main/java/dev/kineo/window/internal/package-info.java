/** The authors' tools in a window: the inspector, and reloading. Not part of the promised API. */
@NullMarked
package dev.kineo.window.internal;

import org.jspecify.annotations.NullMarked;
