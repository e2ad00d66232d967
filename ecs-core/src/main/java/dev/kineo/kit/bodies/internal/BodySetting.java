package dev.kineo.kit.bodies.internal;

import dev.kineo.Kineo;
import dev.kineo.kit.bodies.Body;
import dev.kineo.scene.Property;

/** A number of a body that XML can give, and how it gets from milliseconds to seconds. */
public enum BodySetting {
    VX("vx"),
    VY("vy"),
    GRAVITY("gravity"),
    MAX_VY("maxVy"),
    BOUNCE("bounce"),
    DRAG("drag");

    private static final double MILLISECONDS = 1000;
    /** A drag of 1 would be an endless damping. */
    private static final double MOST_DRAG = 1 - 1e-12;

    final String attribute;

    BodySetting(String attribute) {
        this.attribute = attribute;
    }

    /** The property that XML reads and sets. Only a speed and gravity have one. */
    public Property property() {
        return Property.of(
                attribute,
                (world, entity) -> {
                    Body body = world.getMapper(Body.class).get(entity);
                    return body == null ? 0 : (this == VX ? body.vx : this == VY ? body.vy : body.gravity) / fromXml(1);
                },
                (world, entity, value) -> {
                    Body body = world.getMapper(Body.class).get(entity);
                    if (body == null || !Double.isFinite(fromXml(value))) {
                        throw new IllegalArgumentException((body == null
                                        ? "%s has no body, so its %s cannot be set; put a <body> in it"
                                        : "%s is given a %s that is not finite; give it a smaller one")
                                .formatted(Kineo.of(world).actor(entity), attribute));
                    }
                    set(body, fromXml(value));
                });
    }

    boolean isSpeed() {
        return this == VX || this == VY;
    }

    double fromXml(double value) {
        return switch (this) {
            case VX, VY, MAX_VY -> value * MILLISECONDS;
            case GRAVITY -> value * MILLISECONDS * MILLISECONDS;
            case BOUNCE -> value;
            case DRAG -> 0.0 - MILLISECONDS * StrictMath.log1p(-Math.min(MOST_DRAG, value));
        };
    }

    void set(Body body, double value) {
        switch (this) {
            case VX -> body.vx = value;
            case VY -> body.vy = value;
            case GRAVITY -> body.gravity = value;
            case MAX_VY -> body.maxVy = value;
            case BOUNCE -> body.bounce = value;
            case DRAG -> body.damping = value;
        }
    }
}
