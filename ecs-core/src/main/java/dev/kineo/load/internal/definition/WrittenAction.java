package dev.kineo.load.internal.definition;

import dev.kineo.action.Action;

/**
 * A {@code run} or a motion, as a save knows it.
 *
 * @param state the state that it is written in; empty if it is outside any
 * @param place which of that state's runs and motions it is, from 0 in document order, a kind's first
 * @param hash of its XML
 * @param action an instance that no other script of the object has
 */
public record WrittenAction(String state, int place, long hash, Action action) {}
