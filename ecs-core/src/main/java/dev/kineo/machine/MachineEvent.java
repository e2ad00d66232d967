package dev.kineo.machine;

/** What reaches {@link StateMachineSystem}, which alone consumes it. */
public sealed interface MachineEvent permits ClickEvent, TimerEvent {
    /** The entity whose machine it is for. */
    int entity();
}
