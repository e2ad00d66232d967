package dev.kineo.solve.internal.play;

import com.artemis.ComponentMapper;
import com.artemis.World;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Kineo;
import dev.kineo.game.internal.Director;
import dev.kineo.game.internal.script.HitPoints;
import dev.kineo.input.Button;
import dev.kineo.input.Control;
import dev.kineo.input.Input;
import dev.kineo.input.Keys;
import dev.kineo.input.Options;
import dev.kineo.input.internal.OfferedOptions;
import dev.kineo.input.internal.Picker;
import dev.kineo.machine.StateMachine;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.geometry.Geometry;
import dev.kineo.solve.internal.model.Rule;
import dev.kineo.solve.internal.model.Thing;
import dev.kineo.solve.internal.position.ThingFinder;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Role;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/** Feeds one game the input of a move, in just the way that a script's line does. */
final class MoveInput {
    /** Where something is dropped to be over nothing. */
    private static final double NOWHERE = -10_000;

    /** The objects that may have had a say in the last move by being in its way. */
    Set<Thing> covers = new HashSet<>();

    /** For each object that it hit at the first try, those that might have been in the way. */
    Map<Thing, Set<Thing>> clear = new HashMap<>();

    /** Whether something that a module has made was in its way, other than an overlay that fills the view. */
    boolean obscured;

    /** Whether the last move has fed the game anything. */
    boolean fed;

    /** What the last move has dropped on nothing. */
    @Nullable
    Node dropped;

    @Nullable
    ScriptBuilder script;

    private final Matrix3x2d extent = new Matrix3x2d();
    private final Bounds bounds = new Bounds();
    private final Kineo game;
    private final Plan plan;
    private final ThingFinder things;
    private final Coverage coverage;
    private final Entities entities;
    private final Director director;
    private final Agenda agenda;
    private final Picker picker;
    private final Geometry geometry;
    private final HitPoints points;
    private final Options options;
    private final ComponentMapper<StateMachine> machines;

    MoveInput(Kineo game, Plan plan, ThingFinder things, Coverage coverage) {
        this.game = game;
        this.plan = plan;
        this.things = things;
        this.coverage = coverage;
        World world = game.world();
        entities = Entities.of(world);
        director = Parts.get(world, Director.class);
        agenda = world.getSystem(Agenda.class);
        picker = Parts.get(world, Picker.class);
        geometry = Parts.get(world, Geometry.class);
        points = new HitPoints(world);
        options = Parts.get(world, OfferedOptions.class);
        machines = world.getMapper(StateMachine.class);
    }

    void begin() {
        covers = new HashSet<>();
        clear = new HashMap<>();
        obscured = false;
        fed = false;
        dropped = null;
    }

    /** Makes a move that is no wait, and gives it as it is told; null if it cannot be made. */
    @Nullable
    Move make(Move move, boolean chance) {
        if (move.verb() == Move.Verb.CHOOSE) {
            String text = options.shown().get(move.instance());
            feed("choose " + (move.instance() + 1), () -> options.choose(move.instance()));
            return new Move(move.verb(), null, move.instance(), null, 0, text);
        }
        if (move.verb() == Move.Verb.JAVA) {
            fed = true;
            Objects.requireNonNull(plan.problem.moves().get(move.name())).accept(game);
            return move;
        }
        List<Rule> listeners = plan.moves.listeners(sceneName(), chance).getOrDefault(move.sort(), List.of());
        boolean made = isHeard(move, listeners)
                && switch (move.verb()) {
                    case KEY -> feed("key " + move.name(), () -> game.input().key(move.name()));
                    case CONTROL ->
                        move.targetInstance() == 0
                                ? press(game.controls().get(move.name()))
                                : pressLaterKey(move, chance);
                    case DRAG -> drag(move, listeners, chance);
                    default -> click(move, listeners);
                };
        return made ? move : null;
    }

    /** Whether any move that matters could be made just now. */
    boolean couldMove(boolean chance) {
        return plan.moves.listeners(sceneName(), chance).entrySet().stream().anyMatch(entry -> {
            Node node = find(entry.getKey().object(), 0);
            return isHeard(entry.getKey(), entry.getValue()) && (node == null || points.find(node, true) != null);
        });
    }

    /** Whether what was dropped on nothing still lies there. */
    boolean isLeftLying() {
        return dropped != null && dropped.isAlive() && picker.extent(dropped, extent).m20 < NOWHERE / 2;
    }

    private String sceneName() {
        return director.game().current().name();
    }

    private boolean isHeard(Move move, List<Rule> listeners) {
        for (Rule rule : listeners) {
            for (int instance = move.instance(); ; instance++) {
                Node node = find(rule.thing, instance);
                if (node != null
                        && (rule.state.isEmpty()
                                || machines.get(node.entity()).state().equals(rule.state))) {
                    return true;
                }
                if (node == null || move.object() != null) {
                    break;
                }
            }
        }
        return false;
    }

    private @Nullable Node find(@Nullable Thing thing, int instance) {
        if (thing == null || !thing.isCreated()) {
            return thing == null || instance > 0 ? null : entities.current().find(thing.name);
        }
        return instances(thing).stream().skip(instance).findFirst().orElse(null);
    }

    private List<Node> instances(Thing thing) {
        return thing.isCreated()
                ? entities.current().root().subtree().stream()
                        .filter(node -> thing.equals(things.of(node)))
                        .toList()
                : Stream.ofNullable(entities.current().find(thing.name)).toList();
    }

    private boolean click(Move move, List<Rule> listeners) {
        Node node = find(move.object(), move.instance());
        Vector2dc point = aim(node);
        if (node == null || point == null) {
            return false;
        }
        if (listeners.stream().anyMatch(rule -> rule.role() == Role.PRESS)) {
            // A press may move things before the button comes up.
            doubtClear();
        }
        Input input = game.input();
        if (move.verb() == Move.Verb.CLICK) {
            return feed("click " + place(node, point), () -> input.click(point.x(), point.y()));
        }
        return feed("click " + place(node, point) + " secondary", () -> {
            input.move(point.x(), point.y());
            input.button(Button.SECONDARY, true);
            input.button(Button.SECONDARY, false);
        });
    }

    private void doubtClear() {
        clear.values().forEach(covers::addAll);
        clear.clear();
    }

    private boolean drag(Move move, List<Rule> listeners, boolean chance) {
        Node node = find(move.object(), move.instance());
        Vector2dc from = aim(node);
        if (node == null || from == null) {
            return false;
        }
        String start = place(node, from);
        fed = true;
        HitPoints.beginDrag(game.input(), from);
        Node target = find(move.target(), move.targetInstance());
        Vector2dc to = !node.equals(entities.lifted()) || node.equals(target)
                ? null
                : move.target() == null ? new Vector2d(NOWHERE, NOWHERE) : aimDrop(move, node, target, chance);
        dropped = move.target() == null ? node : null;
        if (listeners.stream()
                .anyMatch(rule ->
                        rule.role() != Role.DRAG || !rule.line.children().isEmpty() || rule.line.has("go"))) {
            // Picking it up may have moved things.
            doubtClear();
        }
        return to != null
                && feed(
                        "drag " + start + " " + place(target, to),
                        () -> game.input().up(to.x(), to.y()));
    }

    /** A point of a target, if it can be one at which no other target would take the drop first. */
    private @Nullable Vector2dc aimDrop(Move move, Node node, @Nullable Node target, boolean chance) {
        Vector2dc point = aim(target);
        if (target == null || point == null) {
            return null;
        }
        // What is being dragged covers nothing, though it may at other times.
        clear.getOrDefault(move.target(), new HashSet<>())
                .removeIf(cover -> cover.lineage().contains(move.object()));
        List<Thing> named = plan.moves.targetsOf(move, sceneName(), chance);
        List<Node> others = named.stream()
                .flatMap(thing -> instances(thing).stream())
                .filter(other -> !other.equals(target) && !other.equals(node))
                .toList();
        if (!target.equals(picker.pickBeneath(node, point.x(), point.y()))) {
            // Then one beneath it may take the drop, unless that is covered.
            named.stream().filter(thing -> !thing.equals(move.target())).forEach(thing -> findCovers(thing, covers));
        }
        if (others.stream().noneMatch(other -> other.equals(picker.pickFor(other, point.x(), point.y(), node)))) {
            return point;
        }
        doubtClear();
        return Objects.requireNonNullElse(points.find(target, true, others), point);
    }

    private static List<String> keysOf(Control control) {
        return Stream.concat(control.moreKeys().stream(), control.lessKeys().stream())
                .toList();
    }

    /** False if the control has no such key, or an earlier one sets off just the same. */
    private boolean pressLaterKey(Move move, boolean chance) {
        List<String> keys = keysOf(game.controls().get(move.name())).stream()
                .filter(Keys.NAMES::contains)
                .toList();
        if (move.targetInstance() >= keys.size()) {
            return false;
        }
        String key = keys.get(move.targetInstance());
        List<Move> alike = movesMadeBy(key, chance);
        return keys.stream()
                        .limit(move.targetInstance())
                        .noneMatch(earlier -> movesMadeBy(earlier, chance).equals(alike))
                && feed("key " + key, () -> game.input().key(key));
    }

    private List<Move> movesMadeBy(String key, boolean chance) {
        return plan.moves.listeners(sceneName(), chance).keySet().stream()
                .filter(move -> move.verb() == Move.Verb.KEY
                        ? move.name().equals(key)
                        : move.verb() == Move.Verb.CONTROL
                                && keysOf(game.controls().get(move.name())).contains(key))
                .toList();
    }

    private boolean press(Control control) {
        List<String> keys = keysOf(control);
        if (!Keys.NAMES.containsAll(keys) || keys.stream().anyMatch(key -> key.startsWith("mouse"))) {
            coverage.obstacles.add("the control %s, which a button of the pointer works anywhere"
                    .formatted(Diagnostics.quote(control.name())));
        }
        String key = keys.stream()
                .filter(name -> !name.startsWith("mouse"))
                .findFirst()
                .orElse(null);
        if (key != null) {
            return feed("key " + key, () -> game.input().key(key));
        }
        for (String part :
                control.padParts().subList(0, Math.min(1, control.padParts().size()))) {
            String name = StringUtils.removeStart(part, '-');
            int pad = Math.max(1, control.player());
            for (int value : new int[] {name.equals(part) ? 1 : -1, 0}) {
                feed(
                        "pad %s %s %s".formatted(name, value, pad),
                        () -> game.input().pads().set(pad, name, value));
            }
        }
        return fed;
    }

    /** A point of the view at which an object can be hit, if it has one. It notes what may be in the way. */
    private @Nullable Vector2dc aim(@Nullable Node node) {
        Thing thing = things.of(node);
        if (node == null || thing == null || !geometry.isVisible(node)) {
            return null;
        }
        picker.extent(node, extent);
        bounds.left = extent.m20 + Math.min(extent.m00, 0) + Math.min(extent.m10, 0);
        bounds.right = extent.m20 + Math.max(extent.m00, 0) + Math.max(extent.m10, 0);
        bounds.top = extent.m21 + Math.min(extent.m01, 0) + Math.min(extent.m11, 0);
        bounds.bottom = extent.m21 + Math.max(extent.m01, 0) + Math.max(extent.m11, 0);
        Vector2dc point = points.find(node, true);
        // If it cannot be hit, nothing that comes on top of those can change that.
        points.covers().forEach(this::noteCover);
        if (point != null) {
            findCovers(
                    thing,
                    points.covers().isEmpty() ? clear.computeIfAbsent(thing, unused -> new HashSet<>()) : covers);
        }
        Vector2d middle = extent.transformPosition(0.5, 0.5, new Vector2d());
        if (point == null
                && geometry.isClippedOff(node, middle.x, middle.y)
                && thing.lineage().stream().noneMatch(link -> link.gives("clip"))) {
            // Then a module clips it, as a box that scrolls does.
            coverage.obstacles.add(thing + ", which must be scrolled to");
        }
        return point;
    }

    private void noteCover(Node cover) {
        Thing thing = things.of(cover);
        if (thing != null) {
            covers.add(thing);
        } else {
            Matrix3x2d box = picker.extent(cover, new Matrix3x2d());
            obscured |= !entities.current().root().equals(cover.parent())
                    || box.m00 < game.width()
                    || box.m11 < game.height();
        }
    }

    /** Adds what may cover an object where the last aim was. */
    private void findCovers(Thing thing, Set<Thing> into) {
        plan.covers.find(Objects.requireNonNull(plan.layout.model.scene(sceneName())), thing, bounds, into);
    }

    /** As a script writes it: by the object's name, if that leads to the same point. */
    private String place(@Nullable Node node, Vector2dc point) {
        if (script == null) {
            return "";
        }
        boolean named = node != null && node.name().matches("[^\\s\\h#]+") && point.equals(points.find(node, false));
        return named && node != null ? "@" + node.name() : ScriptBuilder.point(point);
    }

    @CanIgnoreReturnValue
    private boolean feed(String line, Runnable input) {
        if (script != null) {
            script.add(agenda.now(), line);
        }
        fed = true;
        input.run();
        return true;
    }
}
