package dev.kineo.machine;

/**
 * A timer of an entity's present state is due. It fires as soon as its conditions hold.
 *
 * @param entity the entity's id
 * @param timer which of the state's timers, from 0
 */
public record TimerEvent(int entity, int timer) implements MachineEvent {}
