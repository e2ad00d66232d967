/**
 * Actions: changes over time, with the vocabulary of Cocos2d-x and exact timing.
 *
 * <p>An {@link dev.kineo.action.Action} is an immutable description, built with {@link dev.kineo.action.Actions}, and
 * compiled once to a flat program. A <em>run</em> is one started action. What it has reached is rows of numbers in four
 * tables. One system owns each table, and a component of the target is its key to its rows there:
 *
 * <ul>
 *   <li>leaves: {@link dev.kineo.action.IntervalAction}, by {@link dev.kineo.action.IntervalActionSystem};
 *   <li>sequences: {@link dev.kineo.action.SequenceState}, by {@link dev.kineo.action.SequenceSystem};
 *   <li>repeats: {@link dev.kineo.action.RepeatState}, by {@link dev.kineo.action.RepeatSystem};
 *   <li>spawns: {@link dev.kineo.action.SpawnState}, by {@link dev.kineo.action.SpawnSystem}.
 * </ul>
 *
 * <p>A leaf's end is an appointment in the agenda. When it is met, the leaf lands, and its group starts the next child at
 * that very time. Values in between are sampled once, after the step's last appointment.
 */
@NullMarked
package dev.kineo.action;

import org.jspecify.annotations.NullMarked;
