package dev.kineo.kit.particles;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.kineo.action.Ease;
import dev.kineo.scene.Blend;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Target;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How particles look and fly. It is immutable, so any number of emitters may share one. Lengths are pixels, and times seconds. */
@CheckReturnValue
public final class ParticleStyle {
    final StyleData data;

    /** The ancestor in whose space trailing particles stay; null for the camera, or else the scene. */
    final @Nullable Target world;

    private ParticleStyle(StyleData data, @Nullable Target world) {
        this.data = data;
        this.world = world;
    }

    /** Particles that show a picture's first frame, or that play a clip once in their life. */
    public static ParticleStyle of(Picture picture) {
        return new ParticleStyle(StyleData.of(picture), null);
    }

    /** Where in the emitter's own space a particle is born; by default at the pivot. */
    public ParticleStyle withArea(Range x, Range y) {
        return with(Quantity.X, x).with(Quantity.Y, y);
    }

    /** How long a particle lasts, from a millisecond to ten minutes; by default a second. */
    public ParticleStyle withLife(double value) {
        return withLife(Range.of(value));
    }

    /** The same, drawn for each particle. */
    public ParticleStyle withLife(Range range) {
        return with(Quantity.LIFE, range);
    }

    /** Pixels a second, at birth; by default 100. */
    public ParticleStyle withSpeed(double value) {
        return withSpeed(Range.of(value));
    }

    /** The same, drawn for each particle. */
    public ParticleStyle withSpeed(Range range) {
        return with(Quantity.SPEED, range);
    }

    /** Where it flies, in degrees clockwise from the right. With no angle and no spread, particles fly every way. */
    public ParticleStyle withAngle(double value) {
        return withAngle(Range.of(value));
    }

    /** The same, drawn for each particle. */
    public ParticleStyle withAngle(Range range) {
        return with(Quantity.ANGLE, range);
    }

    /** The whole width of the fan round its angle, in degrees. */
    public ParticleStyle withSpread(double value) {
        return withSpread(Range.of(value));
    }

    /** The same, drawn for each particle. */
    public ParticleStyle withSpread(Range range) {
        return with(Quantity.SPREAD, range);
    }

    /** Pixels a second squared, downwards. */
    public ParticleStyle withGravity(double value) {
        return withGravity(Range.of(value));
    }

    /** The same, drawn for each particle. */
    public ParticleStyle withGravity(Range range) {
        return with(Quantity.GRAVITY, range);
    }

    /** The share of its first speed that it loses, evenly, in its life: with 1 it comes to rest. */
    public ParticleStyle withBrake(double value) {
        return withBrake(Range.of(value));
    }

    /** The same, drawn for each particle. */
    public ParticleStyle withBrake(Range range) {
        return with(Quantity.BRAKE, range);
    }

    /** Its width at birth, in pixels; by default the frame's. */
    public ParticleStyle withSize(double value) {
        return withSize(Range.of(value));
    }

    /** The same, drawn for each particle. */
    public ParticleStyle withSize(Range range) {
        return with(Quantity.SIZE, range);
    }

    /** Its width at the end; by default it stays as it was. */
    public ParticleStyle withEndSize(double value) {
        return withEndSize(Range.of(value));
    }

    /** The same, drawn for each particle. */
    public ParticleStyle withEndSize(Range range) {
        return with(Quantity.END_SIZE, range);
    }

    /** Its opacity at birth, from 0 to 1. */
    public ParticleStyle withAlpha(double value) {
        return withAlpha(Range.of(value));
    }

    /** The same, drawn for each particle. */
    public ParticleStyle withAlpha(Range range) {
        return with(Quantity.ALPHA, range);
    }

    /** Its opacity at the end; by default it stays as it was. */
    public ParticleStyle withEndAlpha(double value) {
        return withEndAlpha(Range.of(value));
    }

    /** The same, drawn for each particle. */
    public ParticleStyle withEndAlpha(Range range) {
        return with(Quantity.END_ALPHA, range);
    }

    /** How it is turned at birth, in degrees. */
    public ParticleStyle withRotation(double value) {
        return withRotation(Range.of(value));
    }

    /** The same, drawn for each particle. */
    public ParticleStyle withRotation(Range range) {
        return with(Quantity.ROTATION, range);
    }

    /** Degrees a second, at birth. */
    public ParticleStyle withSpin(double value) {
        return withSpin(Range.of(value));
    }

    /** The same, drawn for each particle. */
    public ParticleStyle withSpin(Range range) {
        return with(Quantity.SPIN, range);
    }

    /** Its spin at the end; by default it stays as it was. */
    public ParticleStyle withEndSpin(double value) {
        return withEndSpin(Range.of(value));
    }

    /** The same, drawn for each particle. */
    public ParticleStyle withEndSpin(Range range) {
        return with(Quantity.END_SPIN, range);
    }

    /** A colour, as {@code 0xrrggbb}, that multiplies the picture. */
    public ParticleStyle withColor(int rgb) {
        return withColor(rgb, rgb);
    }

    /** The same, changing from one to another. */
    public ParticleStyle withColor(int first, int last) {
        return new ParticleStyle(data.withColors(first, last), world);
    }

    /** How the size goes from the first value to the last. */
    public ParticleStyle withSizeEase(Ease ease) {
        return with(EasedValue.SIZE, ease);
    }

    /** How the colour goes from the first value to the last. */
    public ParticleStyle withColorEase(Ease ease) {
        return with(EasedValue.COLOR, ease);
    }

    /** How the opacity goes from the first value to the last. */
    public ParticleStyle withAlphaEase(Ease ease) {
        return with(EasedValue.ALPHA, ease);
    }

    /** How the spin goes from the first value to the last. */
    public ParticleStyle withSpinEase(Ease ease) {
        return with(EasedValue.SPIN, ease);
    }

    /** How particles mix with what is beneath them; by default as their entity does. */
    public ParticleStyle withBlend(Blend mode) {
        return new ParticleStyle(data.with(Objects.requireNonNull(mode, "mode")), world);
    }

    /** Turns each particle to the way in which it sets off, as a streak should be. */
    public ParticleStyle aligned() {
        return with(StyleFlag.ALIGNED);
    }

    /** Starts a stream as if it had been running for a whole life, as snow should. */
    public ParticleStyle prewarmed() {
        return with(StyleFlag.PREWARMED);
    }

    /** Leaves particles behind as the emitter moves: in the space of the nearest ancestor that is a camera, or else of the scene. */
    public ParticleStyle trailing() {
        return with(StyleFlag.TRAILING);
    }

    /** The same in the space of a given ancestor, for a world that is scrolled by other means than {@code follow}. */
    public ParticleStyle trailing(Target ancestor) {
        return new ParticleStyle(data.with(StyleFlag.TRAILING), Objects.requireNonNull(ancestor, "ancestor"));
    }

    ParticleStyle with(Quantity quantity, Range range) {
        return new ParticleStyle(data.with(quantity, range), world);
    }

    ParticleStyle with(EasedValue change, Ease ease) {
        return new ParticleStyle(data.with(change, Easing.of(ease)), world);
    }

    ParticleStyle with(StyleFlag option) {
        return new ParticleStyle(data.with(option), world);
    }
}
