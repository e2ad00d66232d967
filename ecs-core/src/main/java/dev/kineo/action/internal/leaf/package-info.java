/**
 * Running leaves: their table, and how they start, share properties and are sampled. It is the inside of {@link
 * dev.kineo.action.IntervalActionSystem}, and nothing else writes it. Not part of the promised API.
 */
@NullMarked
package dev.kineo.action.internal.leaf;

import org.jspecify.annotations.NullMarked;
