package dev.kineo.scene;

import dev.kineo.internal.util.Require;

/**
 * A size that depends on how far down something stands. It is in proportion between two places, and constant beyond them.
 *
 * @param farY in pixels
 * @param farScale the factor there
 * @param nearY in pixels
 * @param nearScale the factor there
 */
public record Perspective(double farY, double farScale, double nearY, double nearScale) implements Immutable {
    /** Refuses two places that are one, and a negative factor. */
    public Perspective {
        Require.notNegative("farScale", farScale);
        Require.notNegative("nearScale", nearScale);
        if (Require.finite("farY", farY) == Require.finite("nearY", nearY)) {
            throw new IllegalArgumentException("far and near are at the same y; move one of them");
        }
    }

    /** The factor at a place. */
    public double scaleAt(double y) {
        double share = Math.max(0, Math.min(1, (y - farY) / (nearY - farY)));
        return farScale + share * (nearScale - farScale);
    }
}
