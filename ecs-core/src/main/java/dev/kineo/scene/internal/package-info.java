/** Lifetimes, the hierarchy, geometry and drawing order, and what has happened. Not part of the promised API. */
@NullMarked
package dev.kineo.scene.internal;

import org.jspecify.annotations.NullMarked;
