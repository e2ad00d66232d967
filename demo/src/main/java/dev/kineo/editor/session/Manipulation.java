package dev.kineo.editor.session;

import com.artemis.World;
import dev.kineo.Actor;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Markup;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.edits.Edits;
import dev.kineo.editor.edits.Setting;
import dev.kineo.editor.names.Fields;
import dev.kineo.editor.preview.Preview;
import dev.kineo.internal.util.Decimals;
import dev.kineo.scene.Property;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** One drag or nudge. It changes only the entities on show, so it costs the same in any scene; its end is one edit. */
public final class Manipulation {
    private static final List<Property> PLACEMENT =
            List.of(Property.X, Property.Y, Property.WIDTH, Property.HEIGHT, Property.ROTATION);
    private static final double ANGLE_STEP = 15;

    private final Session session;
    private final Preview preview;
    private final World world;
    private final List<Target> targets = new ArrayList<>();
    private String label = "Move";

    /** Takes hold of the selected objects that are not locked. */
    public Manipulation(Session session, Preview preview) {
        this.session = session;
        this.preview = preview;
        world = preview.kineo().world();
        for (Item item : selectedObjects(session)) {
            preview.node(item)
                    .filter(actor -> !session.viewState().is(ViewState.Flag.LOCKED, item))
                    .ifPresent(actor -> targets.add(new Target(
                            item,
                            actor,
                            preview.space(actor),
                            preview.space(actor.parent().orElse(null)),
                            PLACEMENT.stream()
                                    .collect(Collectors.toMap(
                                            property -> property, property -> property.get(world, actor.id()))))));
        }
    }

    /** The objects that are selected, or hold what is, and are not inside another of them. */
    public static List<Item> selectedObjects(Session session) {
        return Item.outermost(session.selectedMachines().stream()
                .filter(machine -> machine.is(Tags.OBJECT))
                .toList());
    }

    /** The state that alone changes as an object is dragged, because the author has chosen it; or an empty string. */
    public static String stateChanged(Session session, Preview preview, Item object) {
        String shown = preview.state(object);
        boolean chosen = session.lead()
                        .flatMap(lead -> lead.enclosing(Tags.STATE))
                        .filter(state -> state.parent() == object && state.id().equals(shown))
                        .isPresent()
                || (session.shownState(object).equals(shown)
                        && !session.edits().names().firstState(object).equals(shown));
        return chosen ? shown : "";
    }

    /** Whether it works on this preview. After a reload it does not, and a new one is needed. */
    public boolean holds(Preview shown) {
        return preview == shown;
    }

    /** Moves all by a distance in the scene from where they began. With a grid, the first one's pivot lands on it. */
    public void move(double dx, double dy, int grid) {
        if (targets.isEmpty()) {
            return;
        }
        Matrix3x2dc first = targets.get(0).space;
        double x = grid > 0 ? snap(first.m20() + dx, grid) - first.m20() : Math.rint(dx);
        double y = grid > 0 ? snap(first.m21() + dy, grid) - first.m21() : Math.rint(dy);
        targets.forEach(target -> shift(target, new Vector2d(x, y)));
        session.tell(Topic.PICTURE);
    }

    /** Moves each by its own distance in the scene. */
    public void moveEach(String name, Map<Item, Vector2dc> distances) {
        label = name;
        targets.forEach(target -> shift(target, new Vector2d(distances.getOrDefault(target.item, new Vector2d()))));
        session.tell(Topic.PICTURE);
    }

    /**
     * Drags an edge or a corner to a point of the scene, while the opposite one stays.
     *
     * @param sideX -1 for the left edge, 1 for the right, and 0 for neither
     * @param sideY the same for the top and the bottom
     */
    public void resize(int sideX, int sideY, Vector2dc point, int grid, boolean keepShape) {
        label = "Resize";
        for (Target target : targets) {
            Vector2d pivot = preview.pivot(target.actor);
            Vector2d local = target.space
                    .invert(new Matrix3x2d())
                    .transformPosition(
                            grid > 0
                                    ? new Vector2d(snap(point.x(), grid), snap(point.y(), grid))
                                    : new Vector2d(point));
            double oldWidth = target.start(Property.WIDTH);
            double oldHeight = target.start(Property.HEIGHT);
            // The point that stays, as a share of the box from the pivot.
            double fixedX = sideX == 0 ? 0 : (1 - sideX) / 2.0 - pivot.x;
            double fixedY = sideY == 0 ? 0 : (1 - sideY) / 2.0 - pivot.y;
            double width = sideX == 0 ? oldWidth : Math.max(1, Math.rint(sideX * (local.x - fixedX * oldWidth)));
            double height = sideY == 0 ? oldHeight : Math.max(1, Math.rint(sideY * (local.y - fixedY * oldHeight)));
            if (keepShape && oldWidth > 0 && oldHeight > 0) {
                double factor = Math.max(sideX == 0 ? 0 : width / oldWidth, sideY == 0 ? 0 : height / oldHeight);
                width = Math.max(1, Math.rint(oldWidth * factor));
                height = Math.max(1, Math.rint(oldHeight * factor));
            }
            put(target, Property.WIDTH, width);
            put(target, Property.HEIGHT, height);
            shift(
                    target,
                    target.space.transformDirection(
                            new Vector2d(fixedX * (oldWidth - width), fixedY * (oldHeight - height))));
        }
        session.tell(Topic.PICTURE);
    }

    /** Turns about the pivot, as far as the pointer has gone round it from one point of the scene to another. */
    public void rotate(Vector2dc from, Vector2dc to, boolean inSteps) {
        label = "Rotate";
        for (Target target : targets) {
            Matrix3x2d toParent = target.parentSpace.invert(new Matrix3x2d());
            Vector2d pivot = new Vector2d(target.start(Property.X), target.start(Property.Y));
            double turn = toParent.transformPosition(new Vector2d(from))
                    .sub(pivot)
                    .angle(toParent.transformPosition(new Vector2d(to)).sub(pivot));
            put(
                    target,
                    Property.ROTATION,
                    snap(target.start(Property.ROTATION) + Math.toDegrees(turn), inSteps ? ANGLE_STEP : 1));
        }
        session.tell(Topic.PICTURE);
    }

    /** Writes what has changed, as one edit. */
    public void commit() {
        try {
            session.document().change(label, () -> {
                List<Setting> settings = new ArrayList<>();
                for (Target target : targets) {
                    for (Property property : PLACEMENT) {
                        double value = property.get(world, target.actor.id());
                        if (value != target.start(property) && target.item.isAlive()) {
                            settings.add(new Setting(
                                    owner(target.item, property.name()), property.name(), Decimals.plain(value)));
                        }
                    }
                }
                session.edits().set(label, settings);
                return settings;
            });
        } catch (Refusal refusal) {
            cancel();
            throw refusal;
        }
    }

    /** Puts everything back. */
    public void cancel() {
        targets.forEach(
                target -> target.start.forEach((property, value) -> property.set(world, target.actor.id(), value)));
        session.tell(Topic.PICTURE);
    }

    /** The element that is to hold an attribute: an entry of the state on show if that was chosen or sets it, and else the object. */
    private Item owner(Item object, String attribute) {
        String state = preview.state(object);
        boolean ofState = !state.isEmpty()
                && (!stateChanged(session, preview, object).isEmpty()
                        || session.edits().names().chain(object).stream()
                                .flatMap(link -> entries(link, state))
                                .anyMatch(entry -> !entry.value(attribute).isEmpty()));
        Item owner = !ofState
                ? object
                : entries(object, state)
                        .filter(entry -> !entry.value(attribute).isEmpty())
                        .reduce((earlier, later) -> later)
                        .or(() -> entries(object, state)
                                .filter(entry -> entry.value("once").isEmpty())
                                .findFirst())
                        .orElseGet(() -> addEntry(object, state));
        if (Fields.isComputed(owner.value(attribute))) {
            throw new Refusal("%s of %s is worked out from %s, which dragging would overwrite; change it in its field."
                    .formatted(attribute, object.title(), owner.value(attribute)));
        }
        return owner;
    }

    private static Stream<Item> entries(Item machine, String state) {
        return machine.children(Tags.STATE)
                .filter(candidate -> candidate.id().equals(state))
                .flatMap(shown -> shown.children().stream())
                .filter(child -> child.is(Role.ENTRY));
    }

    /** An instance adds to a state of its kind by declaring it again. */
    private Item addEntry(Item object, String id) {
        Edits edits = session.edits();
        Item state = object.children(Tags.STATE)
                .filter(own -> own.id().equals(id))
                .findFirst()
                .orElseGet(() ->
                        edits.add(object, Objects.requireNonNull(object.childType(Tags.STATE)), Map.of(Tags.ID, id)));
        ElementType entry = Objects.requireNonNull(state.type()).children().stream()
                .filter(type -> type.role() == Role.ENTRY)
                .findFirst()
                .orElseThrow();
        return edits.insert(state, null, Markup.element(entry.id(), Map.of())).get(0);
    }

    private void shift(Target target, Vector2d inScene) {
        Vector2d by = target.parentSpace.invert(new Matrix3x2d()).transformDirection(inScene);
        put(target, Property.X, target.start(Property.X) + Math.rint(by.x * 100) / 100);
        put(target, Property.Y, target.start(Property.Y) + Math.rint(by.y * 100) / 100);
    }

    /** In a space that is scaled to nothing there is no answer, and the object stays. */
    private void put(Target target, Property property, double value) {
        if (Double.isFinite(value)) {
            property.set(world, target.actor.id(), value);
        }
    }

    private static double snap(double value, double step) {
        return Math.rint(value / step) * step;
    }

    /** An object that is being changed, as it was at the start. */
    private record Target(
            Item item, Actor actor, Matrix3x2dc space, Matrix3x2dc parentSpace, Map<Property, Double> start) {
        double start(Property property) {
            return Objects.requireNonNull(start.get(property));
        }
    }
}
