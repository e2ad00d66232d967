/** The values and references that descriptions are made of, in forms that a save can hold. Not part of the promised API. */
@NullMarked
package dev.kineo.scene.internal.value;

import org.jspecify.annotations.NullMarked;
