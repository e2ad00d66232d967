/**
 * The loader. {@link dev.kineo.load.internal.Loader} turns files into a {@link dev.kineo.load.internal.SceneDefinition},
 * and {@link dev.kineo.load.internal.Stage} turns that into entities. Not part of the promised API.
 */
@NullMarked
package dev.kineo.load.internal;

import org.jspecify.annotations.NullMarked;
