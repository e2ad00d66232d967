package dev.kineo.machine.internal;

/**
 * A timer that has not fired yet.
 *
 * @param destination the state that it goes to, or an empty string
 * @param waitsFor in words: its time, its motions, or the condition that blocks it
 */
public record PendingTimer(String destination, String waitsFor) {}
