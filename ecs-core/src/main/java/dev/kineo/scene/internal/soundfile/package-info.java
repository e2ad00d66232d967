/**
 * What a sound file holds and where, read with no decoder and no device. The core learns a sound's length from it, and
 * the decoders in ecs-render are told which bytes to read. Not part of the promised API.
 */
@NullMarked
package dev.kineo.scene.internal.soundfile;

import org.jspecify.annotations.NullMarked;
