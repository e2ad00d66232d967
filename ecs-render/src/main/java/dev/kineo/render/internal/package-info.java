/** The batch, the textures and the OpenGL contexts. Not part of the promised API. */
@NullMarked
package dev.kineo.render.internal;

import org.jspecify.annotations.NullMarked;
