package dev.kineo;

import com.artemis.Component;
import com.artemis.PooledComponent;
import com.artemis.World;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.kineo.action.Action;
import dev.kineo.action.ActionHandle;
import dev.kineo.action.ActionManager;
import dev.kineo.action.Selection;
import dev.kineo.action.internal.Frames;
import dev.kineo.expr.Message;
import dev.kineo.expr.internal.Datum;
import dev.kineo.game.internal.GameInstants;
import dev.kineo.input.Gesture;
import dev.kineo.input.Hit;
import dev.kineo.input.PointerEvent;
import dev.kineo.internal.util.Micros;
import dev.kineo.internal.util.Require;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.machine.Machine;
import dev.kineo.machine.StateMachine;
import dev.kineo.machine.internal.ObjectMachines;
import dev.kineo.machine.internal.pointer.Hotspots;
import dev.kineo.scene.Blend;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.Box;
import dev.kineo.scene.Compositing;
import dev.kineo.scene.Cursor;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Polygon;
import dev.kineo.scene.Property;
import dev.kineo.scene.Shader;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Subscription;
import dev.kineo.scene.Target;
import dev.kineo.scene.Text;
import dev.kineo.scene.TextStyle;
import dev.kineo.scene.Tint;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.TimeScales;
import dev.kineo.scene.internal.artemis.Components;
import dev.kineo.scene.internal.geometry.Boxes;
import dev.kineo.scene.internal.value.SuppliedWords;
import dev.kineo.time.internal.Parts;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * A reference to one entity that never comes to mean another, as a bare Artemis id can. It holds no state of its own, and
 * reads and writes as of the clock's time. Once the entity is gone, a write or a {@link #run} does nothing, and a read
 * throws an {@link IllegalStateException} that names it. Each write returns this actor.
 *
 * <p>Lengths are pixels, with y running down, and angles are degrees clockwise.
 */
public final class Actor implements Target {
    private final Kineo kineo;
    private final Node node;

    private Actor(Kineo kineo, Node node) {
        this.kineo = kineo;
        this.node = node;
    }

    /** An entity has one actor for life, so that a system may ask for it in every step and make no garbage. */
    static Actor of(Kineo kineo, Node node) {
        if (node.actor() instanceof Actor known) {
            return known;
        }
        Actor actor = new Actor(kineo, node);
        node.actor(actor);
        return actor;
    }

    /** An action that calls back with the actor that it runs on, so that one description serves every entity. */
    @CheckReturnValue
    @SuppressWarnings("unchecked") // It is given only actors. A wrapper would hide it from its lasting name.
    public static Action call(Consumer<Actor> callback) {
        return new GameInstants.CallWithActor(
                        (Consumer<Target>) (Consumer<?>) Objects.requireNonNull(callback, "callback"))
                .make();
    }

    /** Whether the entity still exists. */
    public boolean alive() {
        return node.isAlive();
    }

    /** Its Artemis id, which may come to mean another entity once this one is gone. */
    public int id() {
        return live().entity();
    }

    /** Its id in XML, or the name that it was given; else an empty string. It can be read after the entity is gone. */
    public String name() {
        return node.id();
    }

    /** Gives it a name, which must be free in its scene, and hold no {@code #} or {@code :}. */
    @CanIgnoreReturnValue
    public Actor name(String name) {
        if (name.indexOf(Node.ANONYMOUS) >= 0 || name.indexOf(':') >= 0) {
            throw new IllegalArgumentException(
                    "the name \"%s\" has a # or a colon, which mark the names that Kineo makes up; use - or _"
                            .formatted(name));
        }
        if (isWritable()) {
            Node holder = node.layer().find(name);
            if (holder != null && holder != node) {
                throw new IllegalArgumentException(
                        "the scene has an object \"" + name + "\" already; choose another name");
            }
            kineo.entities.name(node, name);
            Parts.get(world(), ObjectMachines.class).renamed(node);
        }
        return this;
    }

    /** The kind that it is an instance of, and then those that this builds on; empty if it has none. */
    public List<String> kinds() {
        Instantiator.Made made = Parts.get(world(), Instantiator.class).madeFrom(live());
        return made == null ? List.of() : made.object().kinds;
    }

    /** Whether it has been marked to be saved. */
    public boolean saved() {
        return live().isMarkedSaved();
    }

    /**
     * Marks it to be saved, with all under it, or takes the mark away. An object of XML, and an entity that has a
     * {@linkplain KineoBuilder#saved saved component}, is saved in any case.
     */
    @CanIgnoreReturnValue
    public Actor saved(boolean saved) {
        if (isWritable()) {
            node.markSaved(saved);
        }
        return this;
    }

    /** Deletes it and its children, at once, which ends their actions. */
    public void delete() {
        kineo.agenda.checkThread();
        kineo.entities.delete(node);
    }

    /** A property, as of the clock's time. */
    public double get(Property property) {
        return kineo.entities.get(live(), property);
    }

    /** Writes a property. A running move or turn goes on from there; any other leaf on it writes over it. */
    @CanIgnoreReturnValue
    public Actor set(Property property, double value) {
        Require.finite(property.name(), value);
        if (isWritable()) {
            property.set(world(), node.entity(), value);
            // A system moves things this way, step by step.
            if (kineo.agenda.isInCallback() || !kineo.agenda.isBusy()) {
                kineo.entities.animator().placed(node.entity(), property);
            }
        }
        return this;
    }

    /** Its x: pixels to the right in its parent's space. */
    public double x() {
        return get(Property.X);
    }

    /** Sets its x: pixels to the right in its parent's space. */
    @CanIgnoreReturnValue
    public Actor x(double x) {
        return set(Property.X, x);
    }

    /** Its y: pixels down in its parent's space. */
    public double y() {
        return get(Property.Y);
    }

    /** Sets its y: pixels down in its parent's space. */
    @CanIgnoreReturnValue
    public Actor y(double y) {
        return set(Property.Y, y);
    }

    /** Its rotation: degrees clockwise. */
    public double rotation() {
        return get(Property.ROTATION);
    }

    /** Sets its rotation: degrees clockwise. */
    @CanIgnoreReturnValue
    public Actor rotation(double rotation) {
        return set(Property.ROTATION, rotation);
    }

    /** Turns it so that its right side faces another's pivot. If that is at its own, it stays as it is. */
    @CanIgnoreReturnValue
    public Actor face(Actor other) {
        if (!isWritable()) {
            return this;
        }
        Vector2d way = kineo.geometry.pivot(ofThisGame(other).live(), new Vector2d());
        kineo.geometry.toLocal(node.parent(), way.x, way.y, way).sub(x(), y());
        return way.lengthSquared() > 0 && way.isFinite()
                ? rotation(Math.toDegrees(StrictMath.atan2(way.y, way.x)))
                : this;
    }

    /** Its alpha: a share from 0 to 1. */
    public double alpha() {
        return get(Property.ALPHA);
    }

    /** Sets its alpha: a share from 0 to 1. */
    @CanIgnoreReturnValue
    public Actor alpha(double alpha) {
        return set(Property.ALPHA, alpha);
    }

    /** Its z: its place among its siblings, where higher is drawn later. */
    public double z() {
        return get(Property.Z);
    }

    /** Sets its z: its place among its siblings, where higher is drawn later. */
    @CanIgnoreReturnValue
    public Actor z(double z) {
        return set(Property.Z, z);
    }

    /** Puts its pivot at a place, in pixels of its parent's space. */
    @CanIgnoreReturnValue
    public Actor at(double x, double y) {
        Require.finite("y", y);
        Require.finite("x", x);
        if (isWritable()) {
            Property.X.set(world(), node.entity(), x);
            Property.Y.set(world(), node.entity(), y);
            kineo.entities.animator().placed(node.entity(), Property.X);
            kineo.entities.animator().placed(node.entity(), Property.Y);
        }
        return this;
    }

    /** Its width in pixels, before scaling. */
    public double width() {
        return get(Property.WIDTH);
    }

    /** Its height in pixels, before scaling. */
    public double height() {
        return get(Property.HEIGHT);
    }

    /** Gives it a size in pixels, in place of its frame's. */
    @CanIgnoreReturnValue
    public Actor size(double width, double height) {
        return set(Property.WIDTH, width).set(Property.HEIGHT, height);
    }

    /** Sets its pivot, as shares of its size. This fixes the size, so give it its picture first. */
    @CanIgnoreReturnValue
    public Actor pivot(double x, double y) {
        Require.finite("x", x);
        Require.finite("y", y);
        if (isWritable()) {
            Box box = Boxes.of(world(), node.entity());
            box.pivotX = x;
            box.pivotY = y;
            box.followsFrame = false;
        }
        return this;
    }

    /** Sets its scale on both axes, where 1 is its own size. */
    @CanIgnoreReturnValue
    public Actor scale(double factor) {
        return set(Property.SCALE_X, factor).set(Property.SCALE_Y, factor);
    }

    /** Its own visibility, whatever its parent's. */
    public boolean visible() {
        return get(Property.VISIBLE) != 0;
    }

    /** Shows or hides it, with its children. */
    @CanIgnoreReturnValue
    public Actor visible(boolean visible) {
        return set(Property.VISIBLE, visible ? 1 : 0);
    }

    /** Multiplies its picture and text by {@code 0xrrggbb}. */
    @CanIgnoreReturnValue
    public Actor color(int rgb) {
        return edit(Tint.class, tint -> tint.color(rgb));
    }

    /** Sets how it mixes with what is beneath. */
    @CanIgnoreReturnValue
    public Actor blend(Blend blend) {
        return edit(Tint.class, tint -> tint.blend = blend);
    }

    /** Shows a picture's first frame. */
    @CanIgnoreReturnValue
    public Actor picture(Picture picture) {
        return picture(picture, 0, 0);
    }

    /** Shows a frame of a picture. */
    @CanIgnoreReturnValue
    public Actor picture(Picture picture, int column, int row) {
        Frames.check("picture", picture, column, row);
        if (isWritable()) {
            world().getMapper(Sprite.class).create(node.entity()).show(picture, column, row);
            Parts.get(world(), ObjectMachines.class).setOwnPicture(node, picture);
        }
        return this;
    }

    /** Repeats its frame over its box, in place of stretching it. */
    @CanIgnoreReturnValue
    public Actor tile(boolean tile) {
        return edit(Sprite.class, sprite -> sprite.tile = tile);
    }

    /** Draws and picks its children by {@code z} and then by their {@code y}, so that the lower stand in front. */
    @CanIgnoreReturnValue
    public Actor sortByY(boolean sort) {
        return edit(Compositing.class, compositing -> compositing.sortByY = sort);
    }

    /** Cuts its children to its box. */
    @CanIgnoreReturnValue
    public Actor clip(boolean clip) {
        return edit(Compositing.class, compositing -> compositing.clip = clip);
    }

    /** Draws it and its children as one picture first, so that they fade, blend and are shaded as one. */
    @CanIgnoreReturnValue
    public Actor group(boolean group) {
        return edit(Compositing.class, compositing -> compositing.group = group);
    }

    /** Keeps it upright and unscaled however its ancestors turn and grow, as a health bar is. A camera still zooms it. */
    @CanIgnoreReturnValue
    public Actor upright(boolean upright) {
        return edit(Compositing.class, compositing -> compositing.upright = upright);
    }

    /** Draws and picks it above all of its parent's siblings, and outside its parent's clip and group. */
    @CanIgnoreReturnValue
    public Actor raised(boolean raised) {
        return edit(Compositing.class, compositing -> compositing.raised = raised);
    }

    /** Draws it with a shader or, with null, without. */
    @CanIgnoreReturnValue
    public Actor shader(@Nullable Shader shader) {
        return edit(Compositing.class, compositing -> compositing.shader = shader);
    }

    /** Sets how much of its parent's shift it shares: under a camera, 0.5 scrolls half as fast. */
    @CanIgnoreReturnValue
    public Actor parallax(double factor) {
        Require.finite("factor", factor);
        return edit(Compositing.class, compositing -> compositing.parallax = factor);
    }

    /** What its text says now; empty if it has none. */
    public String text() {
        Text text = world().getMapper(Text.class).get(id());
        return text == null ? "" : text.words.read(world(), node.entity());
    }

    /** Gives it a text. */
    @CanIgnoreReturnValue
    public Actor text(String words) {
        return edit(Text.class, text -> text.words = Words.of(words));
    }

    /** Gives it a text that shows in the player's language. */
    @CanIgnoreReturnValue
    public Actor message(Message message) {
        Objects.requireNonNull(message, "message");
        return edit(Text.class, text -> text.words = message);
    }

    /** Gives it a text that is asked for whenever it is drawn or read. The supplier must change nothing. */
    @CanIgnoreReturnValue
    public Actor textFrom(Supplier<?> words) {
        Objects.requireNonNull(words, "words");
        return edit(Text.class, text -> text.words = new SuppliedWords(words));
    }

    /** Sets how its text is set. */
    @CanIgnoreReturnValue
    public Actor textStyle(TextStyle style) {
        return edit(Text.class, text -> text.style = style);
    }

    /** Makes it take the pointer though nothing listens, so that what lies beneath hears nothing, as under a panel. */
    @CanIgnoreReturnValue
    public Actor blocksPointer(boolean blocks) {
        if (isWritable()) {
            kineo.picker.pickableOf(node.entity()).blocks = blocks;
        }
        return this;
    }

    /** Sets what part of it the pointer can be over. */
    @CanIgnoreReturnValue
    public Actor hit(Hit hit) {
        if (isWritable()) {
            kineo.picker.pickableOf(node.entity()).hit = hit;
        }
        return this;
    }

    /** Has the pointer hit it inside an outline, in pixels from its pivot. It then needs no picture or size. */
    @CanIgnoreReturnValue
    public Actor outline(Polygon outline) {
        Objects.requireNonNull(outline, "outline");
        if (isWritable()) {
            kineo.picker.pickableOf(node.entity()).outline = outline;
        }
        return hit(Hit.POLYGON);
    }

    /** Sets what the pointer looks like over it; with null, the usual. */
    @CanIgnoreReturnValue
    public Actor cursor(@Nullable Cursor cursor) {
        if (isWritable()) {
            kineo.picker.pickableOf(node.entity()).cursor = cursor;
        }
        return this;
    }

    /** Adds components, each in place of any of its class. A {@link StateMachine} enters its state at once. A pooled component needs {@link #add}. */
    @CanIgnoreReturnValue
    public Actor with(Component... components) {
        for (Component component : components) {
            Components.check(component.getClass());
            kineo.modules.requireFor(component.getClass());
            if (component instanceof StateMachine machine && isWritable()) {
                kineo.agenda.asTurn(() -> {
                    Parts.get(world(), ObjectMachines.class).install(node, machine);
                    Parts.get(world(), ObjectMachines.class).start(node);
                });
            } else if (isWritable()) {
                world().edit(node.entity()).add(component);
                kineo.entities.componentAdded(node, component.getClass());
            }
        }
        return this;
    }

    /**
     * Makes a component as Artemis does, from its pool if it is a {@link PooledComponent}, and returns it. One that
     * the entity has already is returned as it is. If the entity is gone, the component belongs to nothing.
     */
    @CanIgnoreReturnValue
    public <C extends Component> C add(Class<C> type) {
        Components.constructorOf(type);
        kineo.modules.requireFor(type);
        if (!isWritable()) {
            return Components.blank(type);
        }
        C component = world().getMapper(type).create(node.entity());
        kineo.entities.componentAdded(node, type);
        return component;
    }

    /** Removes its component of a class, if it has one. The actions or the machine that it holds stop at this very time. */
    @CanIgnoreReturnValue
    public Actor without(Class<? extends Component> type) {
        if (isWritable()) {
            kineo.entities.removeComponent(node, type);
        }
        return this;
    }

    /** Whether it has a component of a class. */
    public boolean has(Class<? extends Component> type) {
        return world().getMapper(type).has(id());
    }

    /** Its component of a class, as of the clock's time. One that it lacks is refused. */
    public <C extends Component> C get(Class<C> type) {
        kineo.entities.arrangements().update();
        kineo.entities.bringUp(live());
        kineo.entities.arrangements().changed(node);
        kineo.agenda.disturb();
        C component = world().getMapper(type).get(node.entity());
        if (component == null) {
            throw new IllegalArgumentException(
                    node + " has no " + type.getSimpleName() + "; ask has() first, or add one with with()");
        }
        return component;
    }

    /** Starts an action on it; see {@link ActionManager#run}. */
    @CanIgnoreReturnValue
    public ActionHandle run(Action action) {
        kineo.agenda.checkThread();
        return kineo.actions().run(idOrNone(), action);
    }

    /** The actions that were run on it, to count, stop or pause. */
    public Selection actions() {
        kineo.agenda.checkThread();
        return kineo.actions().of(idOrNone());
    }

    /** Its own time scale, whatever its ancestors' and whatever is timed. */
    public double timeScale() {
        return get(Property.TIME_SCALE);
    }

    /**
     * Makes time run so many times as fast for it and all under it: actions, timers and frame animations. Scales multiply
     * down the tree, and 0 is one too. A system follows it through {@link Kineo#delta(int)}.
     */
    @CanIgnoreReturnValue
    public Actor timeScale(double scale) {
        return set(Property.TIME_SCALE, Require.notNegative("timeScale", scale));
    }

    /** Multiplies its time scale for so many seconds of its parent's time. Several at once multiply. */
    @CanIgnoreReturnValue
    public Actor timeScaleFor(double seconds, double scale) {
        double micros = Micros.of(Require.notNegative("seconds", seconds));
        Require.notNegative("timeScale", scale);
        if (isWritable()) {
            kineo.entities.timeScales().scaleFor(node, micros, scale);
        }
        return this;
    }

    /** Whether it is paused itself, whatever its ancestors are. */
    public boolean paused() {
        return TimeScales.isPaused(live());
    }

    /** Stops time for it and all under it, or lets it go on. That releases no pause of a handle or a selection. */
    @CanIgnoreReturnValue
    public Actor paused(boolean paused) {
        if (isWritable()) {
            kineo.entities.timeScales().pause(node, paused);
        }
        return this;
    }

    /** Its parent; empty at the top of a scene. */
    public Optional<Actor> parent() {
        return Optional.ofNullable(live().parent())
                .filter(parent -> !parent.isRoot())
                .map(this::actor);
    }

    /** Makes it the last child of another, keeping its own numbers, which now count from that one's pivot. A cycle is refused. */
    @CanIgnoreReturnValue
    public Actor parent(Actor parent) {
        if (isWritable()) {
            kineo.entities.setParent(node, ofThisGame(parent).live());
        }
        return this;
    }

    /** Takes it from its parent to the top of its scene, keeping its own numbers. */
    @CanIgnoreReturnValue
    public Actor detach() {
        if (isWritable()) {
            kineo.entities.setParent(node, node.layer().root());
        }
        return this;
    }

    /** Its children, in document order. */
    public List<Actor> children() {
        return Stream.iterate(live().firstChild(), Objects::nonNull, Node::nextSibling)
                .filter(Node::isAlive)
                .map(this::actor)
                .toList();
    }

    /** Makes an instance of a kind as its last child, as {@link Kineo#create(String)} does at the top of the scene. */
    @CanIgnoreReturnValue
    public Actor create(String kind) {
        return create(kind, Map.of());
    }

    /** The same, with attributes and parameters; see {@link Kineo#create(String, Map)}. */
    @CanIgnoreReturnValue
    public Actor create(String kind, Map<String, ?> attributes) {
        return kineo.create(kind, attributes, live());
    }

    /** Gives it a machine, which enters its first state at once. */
    @CanIgnoreReturnValue
    public Actor machine(Machine machine) {
        return with(new StateMachine(machine));
    }

    /** The name of its state; empty if it has none. */
    public String state() {
        StateMachine machine = world().getMapper(StateMachine.class).get(id());
        return machine == null ? "" : machine.state();
    }

    /** Sets its state, unless it is in it: at once, or from a callback or a system when the queue is drained. */
    @CanIgnoreReturnValue
    public Actor state(String state) {
        if (isWritable()) {
            Parts.get(world(), ObjectMachines.class).set(node, state, false);
        }
        return this;
    }

    /** Listens for clicks on it, which makes it take the pointer. It needs a picture or a size, which text does not give. The listening ends with the entity. */
    @CanIgnoreReturnValue
    public Subscription onClick(Runnable listener) {
        return isWritable() ? Parts.get(world(), Hotspots.class).onClick(node, listener) : () -> {};
    }

    /** The same for any gesture of any button. The listener gets the place and the button. */
    @CanIgnoreReturnValue
    public Subscription on(Gesture gesture, Consumer<PointerEvent> listener) {
        Objects.requireNonNull(gesture, "gesture");
        return isWritable() ? Parts.get(world(), Hotspots.class).on(node, gesture, listener) : () -> {};
    }

    /** Listens for its deletion, or an ancestor's. It is gone by then. A load or a scene's reset tells nobody. */
    @CanIgnoreReturnValue
    public Subscription onRemoved(Runnable listener) {
        return isWritable() ? kineo.journal.onRemoved(node, listener) : () -> {};
    }

    /** Declares a variable of its own, which its children see too. */
    @CanIgnoreReturnValue
    public Actor declare(String name, double value) {
        Require.finite("value", value);
        if (isWritable()) {
            kineo.variables.declare(node, name, new Datum.Scalar(value));
        }
        return this;
    }

    /** The variable that it sees under a name: its own, a parent's, the scene's or the game's. */
    public double variable(String name) {
        return kineo.variables.read(id(), name);
    }

    /** Sets the variable that it sees under a name. */
    @CanIgnoreReturnValue
    public Actor variable(String name, double value) {
        if (isWritable()) {
            kineo.variables.write(kineo.variables.require(node.entity(), name), value, node);
        }
        return this;
    }

    /** The text and list variables that it sees. */
    public Data data() {
        return new Data(kineo, this);
    }

    /** The upright rectangle round its box, in scene pixels. Allocates nothing; returns dest. */
    @CanIgnoreReturnValue
    public Bounds bounds(Bounds dest) {
        return kineo.geometry.bounds(live(), dest);
    }

    /** Whether its box and another share any area, as they are turned, scaled and parented. Allocates nothing. */
    public boolean overlaps(Actor other) {
        return kineo.geometry.overlaps(live(), ofThisGame(other).live());
    }

    /** From its own space, whose origin is its pivot, to scene pixels. Allocates nothing; returns dest. */
    @CanIgnoreReturnValue
    public Vector2d toScene(double x, double y, Vector2d dest) {
        return kineo.geometry.toScene(live(), x, y, dest);
    }

    /** From scene pixels to its own space, whose origin is its pivot. Allocates nothing; returns dest. */
    @CanIgnoreReturnValue
    public Vector2d toLocal(double x, double y, Vector2d dest) {
        return kineo.geometry.toLocal(live(), x, y, dest);
    }

    @Override
    public int find(World world, int owner) {
        return world == world() ? idOrNone() : NONE;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Actor actor && actor.node == node;
    }

    @Override
    public int hashCode() {
        return node.hashCode();
    }

    @Override
    public String toString() {
        return node.toString();
    }

    Node node() {
        return node;
    }

    Node live() {
        kineo.agenda.checkThread();
        if (!node.isAlive()) {
            throw new IllegalStateException(node + " is gone; ask alive() before reading it");
        }
        return node;
    }

    /** Brings running leaves up to the clock first, so that they do not later add what came before the write. */
    private boolean isWritable() {
        kineo.agenda.checkThread();
        kineo.entities.bringUp(node);
        kineo.entities.arrangements().changed(node);
        kineo.agenda.disturb();
        return node.isAlive();
    }

    private <C extends Component> Actor edit(Class<C> type, Consumer<C> change) {
        if (isWritable()) {
            change.accept(world().getMapper(type).create(node.entity()));
            kineo.entities.touch(node.entity());
        }
        return this;
    }

    private Actor ofThisGame(Actor other) {
        if (other.kineo != kineo) {
            throw new IllegalArgumentException(other + " belongs to another Kineo; use actors of one game together");
        }
        return other;
    }

    private int idOrNone() {
        return node.isAlive() ? node.entity() : NONE;
    }

    private Actor actor(Node other) {
        return of(kineo, other);
    }

    private World world() {
        return kineo.world();
    }
}
