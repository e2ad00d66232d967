package dev.kineo.kit.bodies.internal.sweep;

/** Finds the solids round a body. */
@FunctionalInterface
public interface Surroundings {
    /** Adds at least the solids that overlap a rectangle at any time of the tick, in an order that does not vary. */
    void gather(double left, double top, double right, double bottom, Obstacles into);
}
