/** What the loader produces: immutable, checked descriptions of a scene and its objects. Not part of the promised API. */
@NullMarked
package dev.kineo.load.internal.definition;

import org.jspecify.annotations.NullMarked;
