package dev.kineo.kit.adventures;

import com.artemis.Component;
import com.artemis.World;
import dev.kineo.Actor;
import dev.kineo.ModuleContext;
import dev.kineo.action.Actions;
import dev.kineo.action.Selection;
import dev.kineo.kit.adventures.Walker.Direction;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Property;
import dev.kineo.sound.SoundHandle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The module's own components. Artemis needs them to be public, and nesting them here keeps them out of the API. */
final class Components {
    private Components() {}

    /** The rounded plate behind a line or an option. That of a line has a tail, which points at its speaker. */
    public static final class Balloon extends Component {
        int color;
        int edge;

        /** Black. */
        public Balloon() {}
    }

    /** Which way a walker faces, and the clip that shows that. */
    public static final class Facing extends Component {
        private static final List<Direction> CLOCKWISE = List.of(Direction.values());
        private static final double SECTOR = 45;

        /** The tag of the run that plays a clip. */
        private static final String PLAYING = "kineo:walking";

        double degrees;

        @Nullable
        Direction shown;

        /** To the right. */
        public Facing() {}

        static double of(World world, int entity) {
            Facing facing = world.getMapper(Facing.class).get(entity);
            return facing == null ? 0 : facing.degrees;
        }

        /** Turns a walker, and plays the nearest clip that it has if it is moving, or else shows that clip's first frame. */
        static void turn(ModuleContext context, Actor actor, double degrees, boolean moving) {
            Facing facing = actor.add(Facing.class);
            facing.degrees = ((degrees % 360) + 360) % 360;
            Map<Direction, Picture> clips = actor.has(Walker.class) ? actor.get(Walker.class).clips : Map.of();
            Direction before = facing.shown;
            Direction nearest = CLOCKWISE.stream()
                    .filter(way -> clips.containsKey(way) || clips.containsKey(mirror(way)))
                    .min(Comparator.comparingDouble(facing::angleTo).thenComparing(way -> way != before))
                    .orElse(null);
            Selection playing = actor.actions().tagged(PLAYING);
            if (nearest == null || (moving && nearest == before && playing.count() > 0)) {
                return;
            }

            facing.shown = nearest;
            playing.stop();
            Picture clip = Objects.requireNonNull(clips.getOrDefault(nearest, clips.get(mirror(nearest))));
            if (clips.keySet().stream().anyMatch(way -> !clips.containsKey(mirror(way)))) {
                actor.set(Property.FLIP_X, clips.containsKey(nearest) ? 0 : 1);
            }
            if (moving) {
                context.run(actor, Actions.repeatForever(Actions.animate(clip)).tagged(PLAYING));
            } else {
                actor.picture(clip);
            }
        }

        private double angleTo(Direction way) {
            return Math.abs(Math.IEEEremainder(degrees - SECTOR * CLOCKWISE.indexOf(way), 360));
        }

        private static Direction mirror(Direction way) {
            return CLOCKWISE.get(Math.floorMod(CLOCKWISE.size() / 2 - CLOCKWISE.indexOf(way), CLOCKWISE.size()));
        }
    }

    /** What lies over a scene while something is said or asked there. It takes all clicks, and the bubble and the options are its children. */
    public static final class SpeechLayer extends Component {
        @Nullable
        Actor bubble;

        @Nullable
        Actor speaker;

        @Nullable
        SoundHandle voice;

        /** The entities that the line and the choice were run on. */
        @Nullable
        Actor saying;

        @Nullable
        Actor asking;

        final List<Actor> options = new ArrayList<>();

        /** With nothing on show. */
        public SpeechLayer() {}
    }

    /** The {@code once} options of an entity's talks that have been chosen. */
    public static final class Spoken extends Component {
        /** The two names of each; see {@link Choice.Names}. */
        final Map<String, String> options = new TreeMap<>();

        /** With none. */
        public Spoken() {}
    }
}
