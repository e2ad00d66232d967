package dev.kineo;

/**
 * What a game holds just now, in all its scenes. In a game that leaks nothing, none of these keeps growing.
 *
 * @param entities the living entities that have a place in a scene
 * @param appointments the running leaves and pending timers
 * @param listeners the listeners, and the keys, names, states and variables that machines wait for
 */
public record Census(int entities, int appointments, int listeners) {}
