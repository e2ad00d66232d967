package dev.kineo.machine;

/**
 * An entity has been clicked.
 *
 * @param entity its id
 */
public record ClickEvent(int entity) implements MachineEvent {}
