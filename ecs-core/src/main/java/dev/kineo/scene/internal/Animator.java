package dev.kineo.scene.internal;

import com.artemis.World;
import dev.kineo.scene.Property;
import java.util.function.IntConsumer;

/** The running leaves, as the entities see them. Their values are sampled late, so it is asked before a read or a write. */
public interface Animator {
    /** Brings an entity's leaves up to the clock. */
    void bringUp(int entity);

    /** How much of a property's present value is an offset that a leaf will take away again, as a shake does. */
    double borrowed(int entity, Property property);

    /** Writes a property, with what is {@link #borrowed} on top. */
    void place(int entity, Property property, double value);

    /** Sets a property so that the leaves that were writing it do so no more. A stacking one is simply placed. */
    default void takeOver(int entity, Property property, double value) {
        place(entity, property, value);
    }

    /** Whether a running leaf writes a property of an entity. */
    default boolean isAnimated(int entity, Property property) {
        return false;
    }

    /** A property has just been set, so the entity must jump there on screen and not be interpolated. */
    default void placed(int entity, Property property) {}

    /** Whether any leaf changes anything as time passes. A camera does not by itself. */
    default boolean isMoving() {
        return false;
    }

    /** Visits each entity whose leaves may move it as time passes, perhaps more than once. */
    default void forEachMoving(IntConsumer visit) {}

    /** Visits each entity on which a {@code follow} runs. It may move while no time passes. */
    default void forEachCamera(IntConsumer visit) {}

    /** Whether a leaf may change more of an entity than its looks as time passes. */
    default boolean isChanging(int entity) {
        return false;
    }

    /** Whether a {@code follow} runs on an entity. */
    default boolean follows(int entity) {
        return false;
    }

    /** What there is in a world that runs no leaves. */
    static Animator none(World world) {
        return new Animator() {
            @Override
            public void bringUp(int entity) {}

            @Override
            public double borrowed(int entity, Property property) {
                return 0;
            }

            @Override
            public void place(int entity, Property property, double value) {
                property.set(world, entity, value);
            }
        };
    }
}
