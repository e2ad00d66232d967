package dev.kineo.action;

import com.artemis.World;
import dev.kineo.action.internal.Animate;
import dev.kineo.action.internal.Follow;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Property;
import dev.kineo.scene.Sprite;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The numbers of a running leaf of any kind, and the rule by which it writes its properties. */
@SuppressWarnings("NullAway.Init") // Tracks are reused, so reset() stands in for a constructor.
final class Track implements Sampled {
    /** As a property's limit: another leaf has it for good. */
    private static final double LOST = Double.NaN;

    private static final int STRIDE = 3;
    private static final int LAST = 0;
    private static final int SHOWN = 1;
    private static final int LIMIT = 2;

    LiveLeaf live;

    /** The start values and the arguments. */
    double[] numbers = new double[0];

    /** The progress last shown. */
    double progress;

    /** What the sprite showed before an {@code animate}. */
    @Nullable
    Picture earlierPicture;

    /** For each property: the value that it last had undisturbed, at what progress, and the most progress that counts. */
    private double[] channels = new double[0];

    private int listing = UNLISTED;

    /** Makes room for a leaf's numbers; none of it has been shown. */
    void reset(LiveLeaf live) {
        this.live = live;
        int properties = live.leaf.properties.length;
        int count = properties + live.leaf.arguments.length;
        numbers = numbers.length == count ? numbers : new double[count];
        channels = channels.length == properties * STRIDE ? channels : new double[properties * STRIDE];
        progress = Timeline.BEFORE;
        earlierPicture = null;
    }

    /** Notes a property's start value, and the value that this leaf has given it so far. */
    void open(int property, double from, double last) {
        numbers[property] = from;
        channels[property * STRIDE + LAST] = last;
        channels[property * STRIDE + SHOWN] = Timeline.BEFORE;
        channels[property * STRIDE + LIMIT] = Double.POSITIVE_INFINITY;
    }

    boolean hasLost(int property) {
        return Double.isNaN(channels[property * STRIDE + LIMIT]);
    }

    boolean hasAll() {
        for (int i = LIMIT; i < channels.length; i += STRIDE) {
            if (channels[i] != Double.POSITIVE_INFINITY) {
                return false;
            }
        }
        return true;
    }

    /** Writes a property no more. */
    void lose(int property) {
        channels[property * STRIDE + LIMIT] = LOST;
    }

    /** Writes a property no more, unless a warp takes time back to before this moment. */
    void loseFromNow(int property) {
        channels[property * STRIDE + LIMIT] = Math.min(channels[property * STRIDE + LIMIT], progress);
    }

    @Override
    public void sample() {
        live.show();
    }

    /** Shows an un-eased progress. What a game's code throws here is kept until the turn ends. */
    void show(double next) {
        Performer target = live.target;
        if (!target.isAlive()) {
            return;
        }
        World world = target.runner.world();
        boolean changed = next != progress;
        progress = next;
        try {
            for (int i = 0; i < live.leaf.properties.length; i++) {
                write(world, i, next);
            }
            // A camera depends on another entity, which may have moved while no time passed.
            boolean follows = live.leaf instanceof Follow && live.timeline.run().isMoving();
            if ((changed || follows) && next != Timeline.BEFORE) {
                live.leaf.show(world, target.entity, eased(next), numbers);
            }
        } catch (RuntimeException | Error thrown) {
            target.runner.agenda.fail(thrown);
        }
    }

    private void write(World world, int index, double next) {
        int at = index * STRIDE;
        double limited = Math.min(next, channels[at + LIMIT]);
        Leaf leaf = live.leaf;
        Property property = leaf.properties[index];
        if (Double.isNaN(limited) || limited == channels[at + SHOWN] || isCovered(property)) {
            return;
        }
        channels[at + SHOWN] = limited;
        double value = limited == Timeline.BEFORE ? numbers[index] : leaf.valueAt(index, eased(limited), numbers);
        int entity = live.target.entity;
        // Whatever else has changed a stacking property since the last write is kept.
        double disturbance =
                property.stacks() && live.target.stackable ? property.get(world, entity) - channels[at + LAST] : 0;
        channels[at + LAST] = value;
        property.set(world, entity, value + disturbance);
        if (property == Property.COLUMN && leaf instanceof Animate animate) {
            world.getMapper(Sprite.class).get(entity).picture = animate.pictureAt(limited, earlierPicture);
        }
    }

    /** A looping draw gives way to a newer leaf for as long as that runs. */
    private boolean isCovered(Property property) {
        if (live.leaf instanceof Animate animate && animate.loops()) {
            for (Part newer = live.next; newer != null; newer = newer.next) {
                if (((LiveLeaf) newer).controls(property)) {
                    return true;
                }
            }
        }
        return false;
    }

    private double eased(double share) {
        return live.ease() == Ease.LINEAR ? share : live.ease().at(share);
    }

    double[] save() {
        return Stream.of(new double[] {progress}, numbers, channels)
                .flatMapToDouble(Arrays::stream)
                .toArray();
    }

    void load(LiveLeaf live, double[] saved) {
        reset(live);
        Part.expect(saved.length == 1 + numbers.length + channels.length, live.leaf.name() + " has other numbers");
        progress = saved[0];
        System.arraycopy(saved, 1, numbers, 0, numbers.length);
        System.arraycopy(saved, 1 + numbers.length, channels, 0, channels.length);
        Part.expect(Arrays.stream(numbers).allMatch(Double::isFinite), "a start value is not finite");
    }

    @Override
    public int listing() {
        return listing;
    }

    @Override
    public void listing(int index) {
        listing = index;
    }
}
