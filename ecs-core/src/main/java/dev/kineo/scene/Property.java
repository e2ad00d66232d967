package dev.kineo.scene;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.TimeScales;
import dev.kineo.scene.internal.artemis.Components;
import dev.kineo.scene.internal.geometry.Boxes;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A number of an entity, with a name: what actions animate, {@code init} sets, expressions read and saves keep. A flag
 * is 1 or 0. Reading a property whose component is missing gives its default, and writing one adds the component.
 * Properties are compared by identity, so keep one of your own in a constant.
 */
public final class Property {
    /** Pixels to the right. */
    public static final Property X =
            of("x", Transform.class, t -> t.x, (t, v) -> t.x = v).stacking();

    /** Pixels down. */
    public static final Property Y =
            of("y", Transform.class, t -> t.y, (t, v) -> t.y = v).stacking();

    /** Pixels, before scaling. */
    public static final Property WIDTH =
            new Property("w", Boxes::width, (w, e, v) -> Boxes.of(w, e).width = v, false, Box.class, null).noticed();

    /** Pixels, before scaling. */
    public static final Property HEIGHT =
            new Property("h", Boxes::height, (w, e, v) -> Boxes.of(w, e).height = v, false, Box.class, null).noticed();

    /** The place among its siblings: a higher one is drawn later. */
    public static final Property Z = new Property(
            "z",
            (w, e) -> Entities.of(w).node(e).z(),
            (w, e, v) -> Entities.of(w).setZ(e, v),
            false,
            null,
            null);

    /** Degrees clockwise. */
    public static final Property ROTATION = of("rot", Transform.class, t -> t.rotation, (t, v) -> t.rotation = v)
            .stacking();

    /** A factor. */
    public static final Property SCALE_X = of("sx", Transform.class, t -> t.scaleX, (t, v) -> t.scaleX = v);

    /** A factor. */
    public static final Property SCALE_Y = of("sy", Transform.class, t -> t.scaleY, (t, v) -> t.scaleY = v);

    /** Degrees. */
    public static final Property SKEW_X = of("kx", Transform.class, t -> t.skewX, (t, v) -> t.skewX = v);

    /** Degrees. */
    public static final Property SKEW_Y = of("ky", Transform.class, t -> t.skewY, (t, v) -> t.skewY = v);

    /** Clamped to 0..1 as it is written. */
    public static final Property ALPHA = of("al", Tint.class, t -> t.alpha, (t, v) -> t.alpha = unit(v));

    /** Clamped to 0..1 as it is written. */
    public static final Property RED = of("red", Tint.class, t -> t.red, (t, v) -> t.red = unit(v));

    /** Clamped to 0..1 as it is written. */
    public static final Property GREEN = of("green", Tint.class, t -> t.green, (t, v) -> t.green = unit(v));

    /** Clamped to 0..1 as it is written. */
    public static final Property BLUE = of("blue", Tint.class, t -> t.blue, (t, v) -> t.blue = unit(v));

    /** A flag. */
    public static final Property VISIBLE = of(
                    "visible", Tint.class, t -> t.visible ? 1 : 0, (t, v) -> t.visible = v != 0)
            .noticed();

    /** A flag. */
    public static final Property FLIP_X = of("flipX", Sprite.class, s -> s.flipX ? 1 : 0, (s, v) -> s.flipX = v != 0);

    /** A flag. */
    public static final Property FLIP_Y = of("flipY", Sprite.class, s -> s.flipY ? 1 : 0, (s, v) -> s.flipY = v != 0);

    /** The column of the frame shown. */
    public static final Property COLUMN = of("col", Sprite.class, s -> s.column, (s, v) -> s.column = (int) v);

    /** The row of the frame shown. */
    public static final Property ROW = of("row", Sprite.class, s -> s.row, (s, v) -> s.row = (int) v);

    /** All of the above, in that order. */
    public static final List<Property> BUILT_IN = List.of(
            X, Y, WIDTH, HEIGHT, Z, ROTATION, SCALE_X, SCALE_Y, SKEW_X, SKEW_Y, ALPHA, RED, GREEN, BLUE, VISIBLE,
            FLIP_X, FLIP_Y, COLUMN, ROW);

    /** The speed of time for an entity and all under it. It can be set, but no leaf may change it. */
    public static final Property TIME_SCALE = of(
            "timeScale",
            (w, e) -> TimeScales.scaleOf(Entities.of(w).node(e)),
            (w, e, v) -> Entities.of(w).timeScales().scale(Entities.of(w).node(e), v));

    /** The share of a text's letters that show. Clamped to 0..1 as it is written. */
    public static final Property REVEAL = of("reveal", Text.class, t -> t.reveal, (t, v) -> t.reveal = unit(v));

    private final String name;
    private final Value getter;
    private final Setter setter;
    private final boolean stacks;
    private final @Nullable Class<? extends Component> component;
    private final @Nullable Function<World, Access> access;

    private Property(
            String name,
            Value getter,
            Setter setter,
            boolean stacks,
            @Nullable Class<? extends Component> component,
            @Nullable Function<World, Access> access) {
        this.access = access;
        this.component = component;
        this.name = name;
        this.getter = getter;
        this.setter = setter;
        this.stacks = stacks;
    }

    /** A number in a component, which must have a public constructor with no arguments. */
    public static <C extends Component> Property of(
            String name, Class<C> type, ToDoubleFunction<C> getter, ObjDoubleConsumer<C> setter) {
        double absent = getter.applyAsDouble(Components.blank(type));
        return new Property(
                name,
                (world, entity) -> {
                    C component = world.getMapper(type).get(entity);
                    return component == null ? absent : getter.applyAsDouble(component);
                },
                (world, entity, value) -> setter.accept(Entities.provide(world, entity, type), value),
                false,
                type,
                world -> new InComponent<>(world.getMapper(type), getter, setter, absent));
    }

    /** A number that is kept anywhere. */
    public static Property of(String name, Value getter, Setter setter) {
        return new Property(name, getter, setter, false, null, null);
    }

    /** The built-in property that XML and traces call by this name. */
    public static Optional<Property> named(String name) {
        return Stream.concat(BUILT_IN.stream(), Stream.of(TIME_SCALE, REVEAL))
                .filter(property -> property.name.equals(name))
                .findFirst();
    }

    /** A property like this one on which actions add up, as they do on position, instead of taking it over. */
    public Property stacking() {
        return new Property(name, getter, setter, true, component, access);
    }

    /** Its name; for a built-in one, as in XML. */
    public String name() {
        return name;
    }

    /** The class of the component that holds it; empty if it is kept somewhere else. */
    public Optional<Class<? extends Component>> component() {
        return Optional.ofNullable(component);
    }

    /** Whether several actions on it add up. */
    public boolean stacks() {
        return stacks;
    }

    /** This property in one world. For many entities that is quicker, since it finds its components only once. */
    public Access in(World world) {
        return access != null
                ? access.apply(world)
                : new Anywhere(this, world, component == null ? null : world.getMapper(component));
    }

    /** Reads the component as it stands. Inside a callback, an {@code Actor} gives the value at the clock's time. */
    public double get(World world, int entity) {
        return getter.get(world, entity);
    }

    /** Writes the component. */
    public void set(World world, int entity, double value) {
        setter.set(world, entity, value);
    }

    @Override
    public String toString() {
        return name;
    }

    /** This property, with layouts told of each {@link #set}. They watch running leaves by themselves, so those keep their quick access. */
    private Property noticed() {
        Setter telling = (world, entity, value) -> {
            setter.set(world, entity, value);
            Entities.changed(world, entity);
        };
        return new Property(name, getter, telling, stacks, component, this::in);
    }

    private static double unit(double value) {
        return Math.max(0, Math.min(1, value));
    }

    /** Writes a property. */
    @FunctionalInterface
    public interface Setter {
        /** Gives the entity this value. */
        void set(World world, int entity, double value);
    }

    /** A property in one world. */
    public sealed interface Access {
        /** Whether an entity has the component that holds it, if one does. */
        boolean has(int entity);

        /** As {@link Property#get}. */
        double get(int entity);

        /** As {@link Property#set}. */
        void set(int entity, double value);

        /** The same, but it does nothing to an entity that lacks the component. */
        void setIfPresent(int entity, double value);
    }

    private record InComponent<C extends Component>(
            ComponentMapper<C> mapper, ToDoubleFunction<C> getter, ObjDoubleConsumer<C> setter, double absent)
            implements Access {
        @Override
        public boolean has(int entity) {
            return mapper.get(entity) != null;
        }

        @Override
        public double get(int entity) {
            C component = mapper.get(entity);
            return component == null ? absent : getter.applyAsDouble(component);
        }

        @Override
        public void set(int entity, double value) {
            setter.accept(mapper.create(entity), value);
        }

        @Override
        public void setIfPresent(int entity, double value) {
            C component = mapper.get(entity);
            if (component != null) {
                setter.accept(component, value);
            }
        }
    }

    private record Anywhere(
            Property property, World world, @Nullable ComponentMapper<?> mapper) implements Access {
        @Override
        public boolean has(int entity) {
            return mapper == null || mapper.get(entity) != null;
        }

        @Override
        public double get(int entity) {
            return property.get(world, entity);
        }

        @Override
        public void set(int entity, double value) {
            property.set(world, entity, value);
        }

        @Override
        public void setIfPresent(int entity, double value) {
            if (has(entity)) {
                set(entity, value);
            }
        }
    }
}
