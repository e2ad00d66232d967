package dev.kineo.time.internal;

import com.artemis.BaseSystem;

/**
 * A plugin's composition root, which builds its {@link EnginePart}s and hands each what it needs. Artemis shows a plugin
 * no world, so this has to be a system; it takes no turn. Systems are initialised in the order of their priorities,
 * and the constants here put all of this before a game's own systems.
 */
public abstract class Wiring extends BaseSystem {
    /** Before the agenda and the entities are initialised, so these parts may only keep them for later. */
    public static final int ACTIONS = Agenda.PRIORITY + 1;

    public static final int MACHINES = Agenda.PRIORITY - 2;
    public static final int GAME = Agenda.PRIORITY - 3;

    /** For the systems that offer the parts to a game, such as {@code Input}. */
    public static final int FACADES = Agenda.PRIORITY - 4;

    /** For {@code Kineo}, which applies its builder's settings through those. */
    public static final int KINEO = Agenda.PRIORITY - 5;

    /** Parts that listen for the same thing hear it in the order in which they are built. */
    protected abstract void build(Parts parts);

    @Override
    protected final void initialize() {
        build(Parts.of(world));
    }

    @Override
    protected final void processSystem() {
        // Artemis cannot disable a system before the world is built.
        setEnabled(false);
    }
}
