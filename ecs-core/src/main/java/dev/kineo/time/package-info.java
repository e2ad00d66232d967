/**
 * Exact time, and the order in which systems run.
 *
 * <p>The clock counts whole microseconds. Everything that will happen is an appointment in one agenda, and a step moves
 * the clock from one appointment to the next. So nothing polls, no time is lost at a boundary, and how time is cut into
 * steps changes nothing.
 */
@NullMarked
package dev.kineo.time;

import org.jspecify.annotations.NullMarked;
