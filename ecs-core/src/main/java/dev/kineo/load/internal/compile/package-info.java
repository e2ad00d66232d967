/** Compiles a scene's files into a definition: includes, kinds, parameters, objects and their sections. Not part of the promised API. */
@NullMarked
package dev.kineo.load.internal.compile;

import org.jspecify.annotations.NullMarked;
