/**
 * Particles that are no entities, and are never stepped. Particle n of an emitter is born at a time that follows from n, and
 * draws its numbers from the emitter's seed and n; where it is then follows from its age in closed form. So all the state of an
 * emitter is its seed and its start, the result is the same at any frame rate, and what is not drawn is never worked out.
 *
 * <p>A stream is a task, which keeps those numbers and whose style is that of the scene as it is now. A burst, and a stream that
 * has stopped, are records in their entity's {@code Emitters} until their last particle has died. Only an emitter that trails
 * needs ticks, at which its place is noted.
 */
@NullMarked
package dev.kineo.kit.particles;

import org.jspecify.annotations.NullMarked;
