package dev.kineo.internal.tools;

import com.artemis.BaseSystem;
import com.artemis.World;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.draw.InspectorPainter;
import dev.kineo.draw.internal.Paintings;
import dev.kineo.expr.internal.Variable;
import dev.kineo.expr.internal.Variables;
import dev.kineo.input.internal.Picker;
import dev.kineo.load.internal.GameLoader;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.machine.internal.MachineInspection;
import dev.kineo.machine.internal.pointer.Hotspots;
import dev.kineo.scene.Box;
import dev.kineo.scene.Property;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Subscription;
import dev.kineo.scene.internal.DrawOrder;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.EventKind;
import dev.kineo.scene.internal.Journal;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.geometry.Boxes;
import dev.kineo.scene.internal.geometry.Geometry;
import dev.kineo.time.internal.Parts;
import dev.kineo.time.internal.TimedInvocation;
import dev.kineo.time.internal.Wiring;
import dev.kineo.xml.internal.SourceLocation;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** Looks into a game for the inspector, the editor and {@code trace}. It changes nothing, and the actors that it is given must be alive. */
public final class Inspection {
    private final Kineo game;
    private final World world;
    private final Entities entities;
    private final Geometry geometry;
    private final Picker picker;

    public Inspection(Kineo game) {
        this.game = game;
        world = game.world();
        entities = Entities.of(world);
        geometry = Parts.get(world, Geometry.class);
        picker = Parts.get(world, Picker.class);
    }

    /** The entities of the current scene, in document order. */
    public Stream<Actor> objects() {
        Node root = entities.current().root();
        return actors(Stream.iterate(root.following(root), Objects::nonNull, node -> node.following(root)));
    }

    /** Those of all scenes that are shown, in the order of drawing. */
    public List<Actor> drawn() {
        return actors(Parts.get(world, DrawOrder.class).nodes().stream()).toList();
    }

    /** The name by which the current scene knows it, which is made up if it has no id. */
    public String fullName(Actor actor) {
        return node(actor).name();
    }

    /** Its id; else where it is written; else its Artemis id. */
    public String label(Actor actor) {
        if (!actor.name().isEmpty()) {
            return actor.name();
        }
        if (!actor.alive()) {
            return "an object that is gone";
        }
        if (isBuiltInPart(actor)) {
            return "a built-in part of "
                    + label(actor(Objects.requireNonNull(node(actor).home())));
        }
        Instantiator.Made made = madeFrom(actor);
        SourceLocation spot = made == null ? null : made.object().spot();
        return spot == null ? "entity " + actor.id() : spot.source().file().getFileName() + ":" + spot.line();
    }

    /** Whether it is a child that a built-in kind has, which no author wrote. */
    public boolean isBuiltInPart(Actor actor) {
        Instantiator.Made made = madeFrom(actor);
        return made != null
                && node(actor).home() != null
                && made.object().spot().source().isBuiltIn();
    }

    /** The file in which it is written; empty if Java made it. */
    public Optional<Path> file(Actor actor) {
        return Optional.ofNullable(madeFrom(actor))
                .map(made -> made.object().spot().source().file());
    }

    /** How many ancestors it has. */
    public int depth(Actor actor) {
        return node(actor).path().length - 1;
    }

    public boolean hasChildren(Actor actor) {
        return node(actor).firstChild() != null;
    }

    /** From its own space to the scene's. With null it is the scene's own. */
    public Matrix3x2d space(@Nullable Actor actor) {
        return geometry.toScene(actor == null ? null : node(actor), new Matrix3x2d());
    }

    /** From the unit square to its box in the scene; for one with no size, to the rectangle round its outline. */
    public Matrix3x2d box(Actor actor) {
        Matrix3x2d box = geometry.box(node(actor), new Matrix3x2d());
        return box.determinant() == 0 ? picker.extent(node(actor), box) : box;
    }

    /** Its pivot, as shares of its box. */
    public Vector2d pivot(Actor actor) {
        Box box = world.getMapper(Box.class).get(actor.id());
        Sprite sprite = world.getMapper(Sprite.class).get(actor.id());
        return new Vector2d(Boxes.pivotX(box, sprite), Boxes.pivotY(box, sprite));
    }

    /** Whether neither it nor an ancestor is hidden. */
    public boolean isVisible(Actor actor) {
        return geometry.isVisible(node(actor));
    }

    /** Whether a point of the scene is in its box, whatever it shows there. */
    public boolean isInBox(Actor actor, double x, double y) {
        Vector2d share = new Vector2d();
        geometry.toBox(node(actor), x, y, share);
        return Geometry.isInside(share);
    }

    /** Whether its picture is at least half opaque at a point, given as shares of its box. */
    public boolean isSolid(Actor actor, double across, double down) {
        return Picker.isSolid(
                world.getMapper(Sprite.class).get(actor.id()),
                world.getMapper(Box.class).get(actor.id()),
                across,
                down);
    }

    /** Whether the pointer would hit it at a point of the scene, if nothing covered it. */
    public boolean hits(Actor actor, double x, double y) {
        return picker.hits(node(actor), x, y);
    }

    /** What a press at a point of the scene would go to. */
    public @Nullable Actor clickable(double x, double y) {
        Node node = picker.pick(x, y);
        return node == null ? null : actor(node);
    }

    /** The variables that it declares itself or, with null, that the current scene does; each as a trace shows it. */
    public Map<String, String> variables(@Nullable Actor actor) {
        return shown(Variables.of(world)
                .declaredBy(actor == null ? entities.current().root() : node(actor)));
    }

    public Map<String, String> sharedVariables() {
        return shown(Variables.of(world).shared());
    }

    /** Every property that the game's modules have registered, the core's too, by name. */
    public Map<String, Property> properties() {
        return Collections.unmodifiableMap(
                Parts.get(world, GameLoader.class).loader().vocabulary().readable);
    }

    /** What the modules can draw over the game, by name. */
    public Map<String, InspectorPainter> overlays() {
        return Collections.unmodifiableMap(Parts.get(world, Paintings.class).overlays);
    }

    /** Its timers that have not fired. */
    public List<Timer> timers(Actor actor) {
        return machines().pendingTimers(node(actor)).stream()
                .map(timer -> new Timer(timer.destination(), timer.waitsFor()))
                .toList();
    }

    /** Its states that have a pointer section of their own. */
    public List<String> clickableStates(Actor actor) {
        return machines().clickableStates(node(actor));
    }

    public boolean hasClickListener(Actor actor) {
        return actor.alive() && Parts.get(world, Hotspots.class).hasClickListener(node(actor));
    }

    /** Listens for each section that an event is offered to, timers aside. */
    public Subscription onOffer(Consumer<Offer> listener) {
        return machines()
                .witness(attempt -> listener.accept(new Offer(
                        actor(attempt.node()), lower(attempt.trigger()), attempt.effective(), attempt.outcome())));
    }

    /** Listens, for as long as the game lasts, for all that {@code trace --events} prints. */
    public void onEvent(Consumer<Event> listener) {
        for (EventKind kind : EnumSet.complementOf(EnumSet.of(EventKind.CLICK))) {
            Parts.get(world, Journal.class)
                    .listen(
                            kind,
                            (node, name) -> listener.accept(
                                    kind == EventKind.CUSTOM
                                            ? new Event(
                                                    node == null ? "" : node.id(),
                                                    StringUtils.substringBefore(name, " "),
                                                    StringUtils.substringAfter(name, " "))
                                            : new Event(node == null ? "" : node.id(), lower(kind), name)));
        }
    }

    /** Tells how many nanoseconds each turn of a system takes. A world with an invocation strategy of its own tells nothing. */
    public Subscription timeSystems(ObjLongConsumer<BaseSystem> listener) {
        if (!(world.getInvocationStrategy() instanceof TimedInvocation timed)) {
            return () -> {};
        }
        timed.report((system, nanos) -> {
            if (!(system instanceof Wiring)) {
                listener.accept(system, nanos);
            }
        });
        return () -> timed.report(null);
    }

    private MachineInspection machines() {
        return Parts.get(world, MachineInspection.class);
    }

    private Instantiator.@Nullable Made madeFrom(Actor actor) {
        return Parts.get(world, Instantiator.class).madeFrom(node(actor));
    }

    private Node node(Actor actor) {
        return entities.node(actor.id());
    }

    private Actor actor(Node node) {
        return game.actor(node.entity());
    }

    private Stream<Actor> actors(Stream<Node> nodes) {
        return nodes.filter(Node::isAlive).map(this::actor);
    }

    private static String lower(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private static Map<String, String> shown(Map<String, Variable> variables) {
        Map<String, String> shown = new LinkedHashMap<>();
        variables.forEach((name, variable) -> shown.put(name, variable.datum().shown()));
        return shown;
    }

    /**
     * A timer that has not fired.
     *
     * @param destination the state that it goes to, or an empty string
     * @param waitsFor in words: its time, its motions, or the condition that blocks it
     */
    public record Timer(String destination, String waitsFor) {}

    /**
     * A section that an event was offered to.
     *
     * @param trigger such as {@code click} or {@code drop}
     * @param effective whether it fired and did something
     * @param outcome what it did, or which condition failed, as the end of a sentence about the section
     */
    public record Offer(Actor actor, String trigger, boolean effective, String outcome) {}

    /** A row of a trace. The object's id is empty if it has none, or no object did it. */
    public record Event(String object, String kind, String name) {}
}
