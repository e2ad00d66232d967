/**
 * The loader. {@link dev.kineo.load.internal.Loader} turns files into a {@link dev.kineo.load.internal.definition.SceneDefinition},
 * and {@link dev.kineo.load.internal.instance.Instantiator} turns that into entities. Not part of the promised API.
 */
@NullMarked
package dev.kineo.load.internal;

import org.jspecify.annotations.NullMarked;
