package dev.kineo.editor.session;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Actor;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.edits.Setting;
import dev.kineo.editor.names.Fields;
import dev.kineo.editor.preview.Preview;
import dev.kineo.internal.util.Decimals;
import dev.kineo.scene.Property;
import dev.kineo.xml.internal.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;

/** Moves items to another parent. An object keeps its place on screen, in each of its states. */
public record Reparenting(Session session) {
    private static final List<Property> PLACEMENT = List.of(
            Property.X,
            Property.Y,
            Property.ROTATION,
            Property.SCALE_X,
            Property.SCALE_Y,
            Property.SKEW_X,
            Property.SKEW_Y);

    /** Moves items to stand before the child at an index of a parent, as one edit, and gives them at their new place. */
    @CanIgnoreReturnValue
    public List<Item> move(List<Item> items, Item parent, int index) {
        List<Setting> settings = new ArrayList<>();
        for (Item item : Item.outermost(items)) {
            Item old = item.parent();
            // A kind stands nowhere, so there is no place to keep on the way into one or out of it.
            if (item.is(Tags.OBJECT)
                    && old != null
                    && old != parent
                    && old.enclosing(Tags.KIND).equals(parent.enclosing(Tags.KIND))) {
                keepPlace(item, old, parent, settings);
            }
        }
        return session.document().change("Move", () -> {
            session.edits().set("Move", settings);
            return session.edits().move(items, parent, index);
        });
    }

    private void keepPlace(Item object, Item from, Item to, List<Setting> settings) {
        Preview preview = session.still().orElse(null);
        if (preview == null
                || Stream.of(from, to)
                        .anyMatch(holder ->
                                holder.isMachine() && preview.node(holder).isEmpty())) {
            if (!session.isSettled()) {
                throw new Refusal("The view is still catching up with the last edit; try again.");
            }
            return;
        }
        Matrix3x2d change = preview.space(preview.node(to).orElse(null))
                .invert()
                .mul(preview.space(preview.node(from).orElse(null)));
        if (!change.isFinite()) {
            return;
        }
        List<Item> entries = object.children(Tags.STATE)
                .flatMap(state -> state.children().stream())
                .filter(child -> child.is(Role.ENTRY))
                .toList();
        Actor actor = preview.node(object).orElse(null);
        // A parent may lay its children out, so the entity knows best, unless a state has moved it.
        double[] before = PLACEMENT.stream()
                .mapToDouble(property -> actor != null
                                && entries.stream()
                                        .allMatch(entry ->
                                                entry.value(property.name()).isEmpty())
                        ? actor.get(property)
                        : session.edits().number(object, property.name()).orElse(0.0))
                .toArray();
        double[] after = changed(before, change);
        write(object, before, after, settings);
        for (Item entry : entries) {
            double[] own = overridden(entry, before);
            write(entry, overridden(entry, after), changed(own, change), settings);
        }
    }

    private double[] overridden(Item entry, double[] values) {
        return IntStream.range(0, values.length)
                .mapToDouble(i ->
                        session.edits().number(entry, PLACEMENT.get(i).name()).orElse(values[i]))
                .toArray();
    }

    private void write(Item item, double[] written, double[] wanted, List<Setting> settings) {
        for (int i = 0; i < wanted.length; i++) {
            String attribute = PLACEMENT.get(i).name();
            String value = Decimals.plain(Math.rint(wanted[i] * 1e4) / 1e4);
            if (value.equals(Decimals.plain(written[i]))) {
                continue;
            }
            if (Fields.isComputed(item.value(attribute))) {
                session.notice("%s of %s is worked out from %s, which now counts from its new parent."
                        .formatted(attribute, item.machine().orElse(item).title(), item.value(attribute)));
            } else {
                settings.add(new Setting(item, attribute, value));
            }
        }
    }

    /** A placement, in the order of {@link #PLACEMENT}, that looks the same after a change of space. */
    private static double[] changed(double[] old, Matrix3x2dc change) {
        Matrix3x2d whole = new Matrix3x2d(change)
                .translate(old[0], old[1])
                .rotate(Math.toRadians(old[2]))
                .scale(old[3], old[4])
                .mul(new Matrix3x2d(1, Math.tan(Math.toRadians(old[6])), Math.tan(Math.toRadians(old[5])), 1, 0, 0));
        boolean shiftOnly = change.equals(new Matrix3x2d(1, 0, 0, 1, change.m20(), change.m21()), 1e-9);
        if (shiftOnly || whole.determinant() == 0) {
            return new double[] {whole.m20, whole.m21, old[2], old[3], old[4], old[5], old[6]};
        }
        double turn = Math.IEEEremainder(Math.toDegrees(Math.atan2(whole.m01, whole.m00)) - old[2], 360);
        // What is mirrored left to right gets a negative scale, and not half a turn.
        boolean mirrored = whole.determinant() < 0 && Math.abs(turn) > 90;
        double scale = Math.hypot(whole.m00, whole.m01) * (mirrored ? -1 : 1);
        double skew = Math.toDegrees(Math.atan((whole.m00 * whole.m10 + whole.m01 * whole.m11) / (scale * scale)));
        return new double[] {
            whole.m20,
            whole.m21,
            old[2] + (mirrored ? Math.IEEEremainder(turn, 180) : turn),
            scale,
            whole.determinant() / scale,
            skew,
            0
        };
    }
}
