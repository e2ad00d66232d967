package dev.kineo.game.internal.save.restore;

import com.artemis.World;
import dev.kineo.game.internal.save.AppearanceComponent;
import dev.kineo.game.internal.save.SavedObject;
import dev.kineo.input.Pickable;
import dev.kineo.input.internal.Picker;
import dev.kineo.internal.util.Require;
import dev.kineo.load.internal.definition.InitialValues;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.machine.internal.ObjectMachines;
import dev.kineo.scene.Compositing;
import dev.kineo.scene.Cursor;
import dev.kineo.scene.Font;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Polygon;
import dev.kineo.scene.Property;
import dev.kineo.scene.Shader;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Text;
import dev.kineo.scene.TextStyle;
import dev.kineo.scene.Tint;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.value.SuppliedWords;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.internal.Diagnostics;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Puts back what an {@code AppearanceRecorder} copied out. */
final class AppearanceRestorer {
    private static final Map<String, Property> PROPERTIES = InitialValues.PROPERTIES.stream()
            .collect(Collectors.toUnmodifiableMap(Property::name, property -> property));

    private final Restoration load;
    private final World world;

    AppearanceRestorer(Restoration load) {
        this.load = load;
        world = load.world;
    }

    /** The entity must have its machine by now. */
    void restore(Node node, SavedObject object) {
        SavedObject.Appearance saved = object.appearance();
        if (saved == null) {
            return;
        }
        int entity = node.entity();
        saved.with()
                .forEach(key ->
                        world.getMapper(AppearanceComponent.withKey(key).type).create(entity));
        saved.without()
                .forEach(key ->
                        world.getMapper(AppearanceComponent.withKey(key).type).remove(entity));
        saved.properties().forEach((name, value) -> {
            Property property = PROPERTIES.get(name);
            if (property == null) {
                throw new IllegalArgumentException("there is no property " + Diagnostics.quote(name));
            }
            property.set(world, entity, Require.finite(name, value));
        });
        if (saved.picture() != null) {
            world.getMapper(Sprite.class).create(entity).picture = load.picture(saved.picture(), node);
        }
        if (saved.ownPicture() != null) {
            Parts.get(world, ObjectMachines.class).setOwnPicture(node, load.picture(saved.ownPicture(), node));
        }
        if (saved.blend() != null) {
            world.getMapper(Tint.class).create(entity).blend = saved.blend();
        }
        if (saved.shader() != null) {
            Instantiator.Made made = load.instantiator.madeFrom(node);
            world.getMapper(Compositing.class).create(entity).shader =
                    load.assets.find(saved.shader(), Shader.class, made == null ? null : made.scene());
        }
        if (saved.pointing() != null) {
            restorePointing(Parts.get(world, Picker.class).pickableOf(entity), saved.pointing());
        }
        if (saved.hit() != null) {
            Parts.get(world, Picker.class).pickableOf(entity).hit = saved.hit();
        }
        restoreText(entity, saved);
    }

    /** This comes last, since installing a machine or a click listener overwrites it. */
    void restorePointer(Node node, SavedObject object) {
        SavedObject.Appearance saved = object.appearance();
        if (saved != null && (saved.toggled() || world.getMapper(Pickable.class).has(node.entity()))) {
            Parts.get(world, Picker.class).pickableOf(node.entity()).active =
                    load.hotspots.takesPointer(node) != saved.toggled();
        }
    }

    private void restoreText(int entity, SavedObject.Appearance saved) {
        Words words = saved.text() != null
                ? Words.of(saved.text())
                : saved.message() != null
                        ? saved.message().message()
                        : saved.words() == null ? null : namedWords(saved.words());
        if (words != null) {
            world.getMapper(Text.class).create(entity).words = words;
        }
        SavedObject.Style style = saved.style();
        if (style != null) {
            world.getMapper(Text.class).create(entity).style = new TextStyle(
                    style.size(),
                    style.font() == null ? null : load.assets.find(style.font(), Font.class, null),
                    style.align(),
                    style.wrap());
        }
    }

    private @Nullable Words namedWords(String name) {
        return load.registrations.named(name) instanceof Supplier<?> supplier
                ? new SuppliedWords(supplier)
                : load.named(name, Words.class);
    }

    private void restorePointing(Pickable pickable, SavedObject.Pointing saved) {
        Picture picture = saved.picture() == null ? null : load.assets.find(saved.picture(), Picture.class, null);
        pickable.outline = saved.outline().isEmpty()
                ? null
                : Polygon.of(saved.outline().stream()
                        .mapToDouble(Double::doubleValue)
                        .toArray());
        pickable.cursor = picture == null ? saved.shape() : new Cursor.Image(picture, saved.x(), saved.y());
    }
}
