/**
 * Actions: changes over time, with the vocabulary of Cocos2d-x and exact timing.
 *
 * <p>An {@link dev.kineo.action.Action} is an immutable description, built with {@link dev.kineo.action.Actions}. A
 * <em>run</em> is one started action, and a <em>part</em> is a piece of its tree that is under way. What a part has
 * reached is plain data in a component of its target, and one system advances each kind:
 *
 * <ul>
 *   <li>leaves, in {@link dev.kineo.action.IntervalAction}, by {@link dev.kineo.action.IntervalActionSystem};
 *   <li>sequences, in {@link dev.kineo.action.SequenceState}, by {@link dev.kineo.action.SequenceSystem};
 *   <li>repeats, in {@link dev.kineo.action.RepeatState}, by {@link dev.kineo.action.RepeatSystem};
 *   <li>spawns, in {@link dev.kineo.action.SpawnState}, by {@link dev.kineo.action.SpawnSystem}.
 * </ul>
 *
 * <p>A leaf's end is an appointment in the agenda. When it is met, the leaf lands, and its group starts the next child
 * at that very time. Values in between are sampled once, after the step's last appointment.
 */
@NullMarked
package dev.kineo.action;

import org.jspecify.annotations.NullMarked;
