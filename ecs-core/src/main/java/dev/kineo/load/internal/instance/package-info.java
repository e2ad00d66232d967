/** Makes entities from definitions, for a whole scene or for one instance of a kind. Not part of the promised API. */
@NullMarked
package dev.kineo.load.internal.instance;

import org.jspecify.annotations.NullMarked;
