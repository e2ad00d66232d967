/** What the pointer does to objects: hovering, clicks, dragging and dropping. Not part of the promised API. */
@NullMarked
package dev.kineo.machine.internal.pointer;

import org.jspecify.annotations.NullMarked;
