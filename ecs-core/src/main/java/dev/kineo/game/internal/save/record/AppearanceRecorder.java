package dev.kineo.game.internal.save.record;

import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.kineo.expr.Message;
import dev.kineo.game.internal.save.AppearanceComponent;
import dev.kineo.game.internal.save.Purpose;
import dev.kineo.game.internal.save.SavedMessage;
import dev.kineo.game.internal.save.SavedObject;
import dev.kineo.input.Hit;
import dev.kineo.input.Pickable;
import dev.kineo.load.internal.definition.InitialValues;
import dev.kineo.load.internal.definition.SceneDefinition;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.machine.StateMachine;
import dev.kineo.scene.Compositing;
import dev.kineo.scene.Cursor;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Polygon;
import dev.kineo.scene.Property;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Text;
import dev.kineo.scene.TextStyle;
import dev.kineo.scene.Tint;
import dev.kineo.scene.Transform;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.geometry.Geometry;
import dev.kineo.scene.internal.value.FixedWords;
import dev.kineo.scene.internal.value.SuppliedWords;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/** Copies out where an entity stands and how it looks, as far as that differs from what its attributes give. */
final class AppearanceRecorder {
    private final double[] given = new double[InitialValues.PROPERTIES.size()];
    private final List<Property.Access> accesses;
    private final Recording recording;
    private final World world;

    AppearanceRecorder(Recording recording) {
        this.recording = recording;
        world = recording.world;
        accesses = InitialValues.PROPERTIES.stream()
                .map(property -> property.in(world))
                .toList();
    }

    /** Null if nothing differs. A load puts the entity under the given node, which need not be its parent. */
    SavedObject.@Nullable Appearance record(Node node, Instantiator.@Nullable Made made, Node above) {
        int entity = node.entity();
        InitialValues base = made == null || recording.purpose == Purpose.HASH
                ? InitialValues.NONE
                : made.object().attributes();
        SceneDefinition home = made == null ? null : made.scene();
        Sprite sprite = world.getMapper(Sprite.class).get(entity);
        Tint tint = world.getMapper(Tint.class).get(entity);
        Pickable pickable = world.getMapper(Pickable.class).get(entity);
        Compositing compositing = world.getMapper(Compositing.class).get(entity);
        boolean lettered = world.getMapper(Text.class).has(entity);
        Words words = lettered ? recording.machines.ownWords(node) : null;
        boolean ownWords = words == null
                || words.equals(base.words())
                || (made != null
                        && !(words instanceof FixedWords || words instanceof Message)
                        && words.equals(made.object().attributes().words()));
        TextStyle style = lettered ? recording.machines.ownStyle(node) : base.style();
        List<String> with = new ArrayList<>(0);
        List<String> without = new ArrayList<>(0);
        for (AppearanceComponent component : AppearanceComponent.ALL) {
            boolean has = world.getMapper(component.type).has(entity);
            if (has != base.has(component.type)) {
                (has ? with : without).add(component.key);
            }
        }
        Hit hit = pickable == null ? Hit.BOX : pickable.hit;
        SavedObject.Appearance appearance = new SavedObject.Appearance(
                properties(node, base, above),
                sprite == null ? null : picture(sprite.picture, base, home),
                world.getMapper(StateMachine.class).has(entity)
                        ? picture(recording.machines.ownPicture(node), base, home)
                        : null,
                !ownWords && words instanceof FixedWords fixed ? fixed.text() : null,
                !ownWords && words instanceof Message message ? SavedMessage.of(message) : null,
                words == null || ownWords || words instanceof FixedWords || words instanceof Message
                        ? null
                        : recording.nameOrLose(
                                words instanceof SuppliedWords supplied ? supplied.supplier() : words,
                                "a text that is worked out"),
                style.equals(base.style())
                        ? null
                        : new SavedObject.Style(
                                style.size(),
                                style.font() == null ? null : recording.assets.nameOf(style.font(), home),
                                style.align(),
                                style.wrap()),
                tint == null || tint.blend == base.blend() ? null : tint.blend,
                compositing == null || Objects.equals(compositing.shader, base.shader())
                        ? null
                        : recording.assets.nameOf(compositing.shader, home),
                hit == base.hit() ? null : hit,
                pickable == null ? null : pointing(pickable, base, home),
                (pickable != null && pickable.active) != recording.hotspots.takesPointer(node),
                with,
                without);
        return appearance.equals(SavedObject.Appearance.UNCHANGED) ? null : appearance;
    }

    private @Nullable String picture(@Nullable Picture picture, InitialValues base, @Nullable SceneDefinition home) {
        return Objects.equals(picture, base.picture()) ? null : recording.assets.nameOf(picture, home);
    }

    private Map<String, Double> properties(Node node, InitialValues base, Node above) {
        base.properties(world, node.entity(), given);
        Map<String, Double> changed = new LinkedHashMap<>(4);
        for (int i = 0; i < given.length; i++) {
            double value = accesses.get(i).has(node.entity()) ? accesses.get(i).get(node.entity()) : given[i];
            String name = InitialValues.PROPERTIES.get(i).name();
            if (accesses.get(i).has(node.entity()) && (Double.compare(value, given[i]) != 0 || Double.isNaN(value))) {
                if (!Double.isFinite(value) && recording.purpose != Purpose.HASH) {
                    throw new ArithmeticException("the %s of %s is %s; keep it a finite number"
                            .formatted(name, Recording.label(node), value));
                }
                changed.put(name, value);
            }
        }
        if (above != node.parent()) {
            keepInPlace(node, above, changed);
        }
        return changed;
    }

    /** Works the transforms of the ancestors that are not saved into an entity's own. */
    private void keepInPlace(Node node, Node above, Map<String, Double> properties) {
        ComponentMapper<Transform> transforms = world.getMapper(Transform.class);
        Matrix3x2d lost = new Matrix3x2d();
        for (Node link = node.parent(); link != null && link != above; link = link.parent()) {
            recording.entities.bringUp(link);
            Geometry.local(transforms.get(link.entity()), new Matrix3x2d()).mul(lost, lost);
        }
        Matrix3x2d whole = lost.mul(Geometry.local(transforms.get(node.entity()), new Matrix3x2d()), new Matrix3x2d());
        properties.put(Property.X.name(), whole.m20);
        properties.put(Property.Y.name(), whole.m21);
        if (lost.m00 != 1 || lost.m01 != 0 || lost.m10 != 0 || lost.m11 != 1) {
            double scale = StrictMath.hypot(whole.m00, whole.m01);
            properties.put(Property.ROTATION.name(), Math.toDegrees(StrictMath.atan2(whole.m01, whole.m00)));
            properties.put(Property.SCALE_X.name(), scale);
            properties.put(Property.SCALE_Y.name(), scale == 0 ? 0 : whole.determinant() / scale);
            properties.put(
                    Property.SKEW_X.name(),
                    Math.toDegrees(StrictMath.atan2(whole.m00 * whole.m10 + whole.m01 * whole.m11, scale * scale)));
            properties.put(Property.SKEW_Y.name(), 0.0);
        }
    }

    private SavedObject.@Nullable Pointing pointing(
            Pickable pickable, InitialValues base, @Nullable SceneDefinition home) {
        Polygon outline = pickable.outline;
        if (Objects.equals(outline, base.outline()) && Objects.equals(pickable.cursor, base.cursor())) {
            return null;
        }
        List<Double> points = outline == null
                ? List.of()
                : IntStream.range(0, 2 * outline.corners())
                        .mapToObj(i -> i % 2 == 0 ? outline.x(i / 2) : outline.y(i / 2))
                        .toList();
        return pickable.cursor instanceof Cursor.Image image
                ? new SavedObject.Pointing(
                        points,
                        null,
                        recording.assets.nameOf(image.picture(), home),
                        image.hotspotX(),
                        image.hotspotY())
                : new SavedObject.Pointing(points, (Cursor.Shape) pickable.cursor, null, 0, 0);
    }
}
