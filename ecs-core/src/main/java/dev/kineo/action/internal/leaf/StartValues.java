package dev.kineo.action.internal.leaf;

import com.artemis.Component;
import com.artemis.World;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.action.Action;
import dev.kineo.action.internal.Animate;
import dev.kineo.action.internal.Channels;
import dev.kineo.action.internal.LeafModel;
import dev.kineo.action.internal.run.CallStack;
import dev.kineo.action.internal.run.RunTable;
import dev.kineo.action.internal.run.Runs;
import dev.kineo.internal.util.Micros;
import dev.kineo.internal.util.Require;
import dev.kineo.scene.Property;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.value.LocatedValue;
import dev.kineo.time.internal.Rows;

/** Reads what a leaf starts from, and its arguments, and gives its entity the components that it needs. */
final class StartValues {
    private final World world;
    private final RunTable runs;
    private final CallStack calls;
    private final LeafTable table;
    private final ChannelAccess fields;
    private final Lanes lanes;
    private final Stacking stacking;
    private final Ownership ownership;
    private final ComponentRemovals removals;

    /** The properties whose components are being watched, by their numbers in {@link ChannelAccess}. */
    private final Bits watchedProperties = new Bits();

    StartValues(
            World world,
            Runs shared,
            LeafTable table,
            ChannelAccess fields,
            Lanes lanes,
            Stacking stacking,
            Ownership ownership,
            ComponentRemovals removals) {
        this.world = world;
        this.table = table;
        this.fields = fields;
        this.lanes = lanes;
        this.stacking = stacking;
        this.ownership = ownership;
        this.removals = removals;
        runs = shared.table();
        calls = shared.calls();
    }

    /** Whether a property can simply be read: the entity has its component, and a removal of that would be noticed. */
    boolean isReady(int property, int entity) {
        return watchedProperties.has(property) && fields.access(property).has(entity);
    }

    /** Fills in the start values and the arguments, and returns the duration. */
    double read(int run, LeafModel model, double length, Node target, double[] numbers, double at) {
        Channels channels = model.channels();
        Value[] arguments = model.arguments();
        int owner = runs.owner(run);
        boolean fresh = runs.origin(run) == at;
        try {
            for (int i = 0; i < arguments.length; i++) {
                numbers[channels.count() + i] = Require.finite(model.name(), arguments[i].get(world, owner));
            }
            if (!calls.isLive() || !target.isAlive()) {
                return Double.isNaN(length) ? 0 : length;
            }
            for (int channel = 0; channel < channels.count(); channel++) {
                numbers[channel] = startValue(target, channels, channel, run, fresh);
            }

            model.prepare(numbers);
            if (model instanceof Animate animate) {
                Sprite sprite = fields.sprites()[target.entity()];
                animate.check(numbers, sprite == null ? null : sprite.picture);
            }
            if (!Double.isNaN(length)) {
                return length;
            }
            double seconds = model.seconds(numbers);
            return seconds == Action.ENDLESS ? seconds : Math.rint(Micros.of(Require.notNegative("duration", seconds)));
        } catch (IllegalArgumentException refused) {
            throw new IllegalArgumentException(
                    LocatedValue.heading(arguments) + "on " + target + ", " + refused.getMessage(), refused);
        }
    }

    private double startValue(Node target, Channels channels, int channel, int run, boolean fresh) {
        int entity = target.entity();
        Property property = channels.property(channel);
        int number = fields.numberOf(channels, channel);
        if (isReady(number, entity) && lanes.isClear(entity, channels.mask())) {
            return fields.access(number).get(entity);
        }
        watchedProperties.set(number, true);
        if (!provide(target, channels, channel, run, fresh)) {
            return property.get(world, entity);
        }
        if (table.first(entity) != Rows.NONE && !fields.stacks(property, entity)) {
            ownership.giveBack(entity, property);
        }
        return stacking.borrowed(entity, property) == 0
                ? fields.get(channels, channel, entity)
                : stacking.atRest(entity, property);
    }

    /** Adds the component of a channel if that is missing and allowed, and returns whether the entity has it. */
    @CanIgnoreReturnValue
    boolean provide(Node target, Channels channels, int channel, int run, boolean fresh) {
        Class<? extends Component> type = channels.component(channel);
        if (type != null) {
            removals.watch(type);
            if (!fields.has(channels, channel, target.entity())) {
                removals.add(target, type, run, fresh);
            }
        }
        return fields.has(channels, channel, target.entity());
    }
}
