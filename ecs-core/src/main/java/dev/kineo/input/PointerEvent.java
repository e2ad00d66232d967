package dev.kineo.input;

/**
 * A {@link Gesture} on an entity.
 *
 * @param entity its Artemis id, so that one listener can serve many
 * @param x where the pointer is, in scene pixels from the left
 * @param y the same from the top
 * @param button the one that made the gesture; for an enter and a leave, the main one
 */
public record PointerEvent(int entity, double x, double y, Button button) {}
