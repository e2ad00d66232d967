/**
 * State machines. An object is in exactly one state, which says what happens on entry, what is drawn, and what the
 * pointer, keys, names and time do.
 *
 * <p>A {@link dev.kineo.machine.Machine} is an immutable description, built with {@link dev.kineo.machine.Machines} or
 * from XML. The {@link dev.kineo.machine.StateMachine} component holds which state an entity is in, and {@link
 * dev.kineo.machine.StateMachineSystem} advances it. A machine that waits is never visited: a timer is an appointment,
 * and a blocked one subscribes to the state or variables that block it.
 *
 * <p>At one microsecond the actions come first; then the queue of {@code set}s and names; then one timer, the first in
 * the document, and the queue again; and input last.
 */
@NullMarked
package dev.kineo.machine;

import org.jspecify.annotations.NullMarked;
