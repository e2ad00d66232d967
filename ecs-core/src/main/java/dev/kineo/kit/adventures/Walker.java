package dev.kineo.kit.adventures;

import com.artemis.Component;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.KineoModule;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/** Lets an entity {@linkplain Walks walk}. Describe it in full before it is added. */
@KineoModule.Needs(Adventures.class)
public final class Walker extends Component {
    Target area = (world, owner) -> Target.NONE;
    Value speed = Value.of(1);
    final Map<Direction, Picture> clips = new EnumMap<>(Direction.class);

    /** With no area. */
    public Walker() {}

    /**
     * In an area, at so many pixels a second.
     *
     * @param area an entity that has a {@link WalkArea}, or shows a tile map
     */
    public Walker(Target area, double speed) {
        if (!(speed > 0 && Double.isFinite(speed))) {
            throw new IllegalArgumentException("speed must be finite and more than 0, but is " + speed);
        }
        this.area = Objects.requireNonNull(area, "area");
        this.speed = Value.of(speed);
    }

    /** Plays a clip while it walks nearest to a direction. One for a side that has none is mirrored from the other side. */
    @CanIgnoreReturnValue
    public Walker clip(Direction direction, Picture clip) {
        clips.put(direction, Objects.requireNonNull(clip, "clip"));
        return this;
    }

    /** The ways that a walker can face, clockwise. */
    public enum Direction {
        /** A heading of 0. */
        RIGHT,
        /** 45. */
        DOWN_RIGHT,
        /** 90. */
        DOWN,
        /** 135. */
        DOWN_LEFT,
        /** 180. */
        LEFT,
        /** 225. */
        UP_LEFT,
        /** 270. */
        UP,
        /** 315. */
        UP_RIGHT
    }
}
