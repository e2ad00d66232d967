package dev.kineo.kit.bodies.internal.sweep;

import com.artemis.utils.IntBag;

/** A body's tick: what goes into {@link Sweeper#fly}, and what comes out. Units are pixels and seconds. */
public final class Motion {
    /** Where the pivot is. */
    public double x;

    public double y;
    public double vx;
    public double vy;
    /** The edges of the box, from the pivot. */
    public double left;

    public double top;
    public double right;
    public double bottom;
    public double gravity;
    /** The most speed in the direction of gravity. */
    public double maxVy = Double.POSITIVE_INFINITY;

    public double bounce;
    /** Speed decays by e to the minus this, times the seconds. */
    public double decay;
    /** Whether it keeps trying to go at its first speed along that axis. */
    public boolean drivenX;

    public boolean drivenY;
    /** A speed that something else adds, such as a move action. It is stopped too, but is not the body's own. */
    public double driftX;

    public double driftY;
    /** Whether it has been put where it is, rather than having got there. */
    public boolean placed;

    public boolean onFloor;
    public boolean onWall;
    public boolean onCeiling;
    /** Whether it is in a solid that left it no room. */
    public boolean crushed;

    /** The owner of the floor that it ends on, or -1, and how far that has moved in the tick. */
    public int floor;

    public double carriedX;
    public double carriedY;
    /** The owners of the solids that stopped it, each once. */
    public final IntBag stoppers = new IntBag();
    /** The owners of the solid bodies that it was pushed into, which must now give way. */
    public final IntBag displaced = new IntBag();

    public final Trail trail = new Trail();

    /** 1 if it falls downwards or not at all, and -1 if it falls upwards. */
    double down() {
        return gravity < 0 ? -1 : 1;
    }
}
