package dev.kineo.kit.maps;

import dev.kineo.Kineo;
import dev.kineo.kit.maps.internal.Gid;
import dev.kineo.kit.maps.internal.LayerLook;
import dev.kineo.kit.maps.internal.MapLayer;
import dev.kineo.kit.maps.internal.PlacedObject;
import dev.kineo.load.PrefabObject;
import dev.kineo.xml.Place;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.joml.Vector2d;

/** Describes a map's layers and objects to a scene that is being compiled. */
record MapPrefab(TileMap map) {
    void add(MapLayer layer, PrefabObject parent) {
        LayerLook look = layer.look();
        PrefabObject child =
                parent.addMember(layer.name(), layer.place()).set("x", look.x()).set("y", look.y());
        if (look.alpha() != 1) {
            child.set("al", look.alpha());
        }
        dress(child, look.tint(), look.visible(), layer.place());
        child.effect((world, entity, owner) ->
                map.components(layer).forEach(Kineo.of(world).actor(entity)::with));
        layer.layers().forEach(inner -> add(inner, child));
        layer.objects().forEach(object -> add(object, look.tint(), child));
    }

    private void add(PlacedObject object, int tint, PrefabObject layer) {
        boolean instance = layer.hasKind(object.type());
        if (!instance) {
            warnOfLetterCase(object, layer);
        }
        if (!instance && object.tile() == null && object.name().isEmpty()) {
            return;
        }
        PrefabObject child = layer.addChild(map.data.idOf(object), object.place());
        dress(child, tint, object.visible(), object.place());
        if (object.rotation() != 0) {
            child.set("rot", object.rotation());
        }
        if ((object.flags() & Gid.FLIP_X) != 0) {
            child.set("flipX", 1);
        }
        if ((object.flags() & Gid.FLIP_Y) != 0) {
            child.set("flipY", 1);
        }
        if (instance) {
            child.kind(object.type());
            object.allProperties().stream()
                    .filter(property -> child.hasParameter(property.name()))
                    .forEach(property -> child.set(property.name(), map.data.valueOf(property), property.place()));
        }
        if (object.tile() != null && !(instance && child.hasPicture())) {
            child.effect((world, entity, owner) -> world.edit(entity).add(map.component(object)));
        }
        if (instance) {
            cover(object, child);
        } else {
            Vector2d pivot = object.pointAt(object.pivotX(), object.pivotY());
            child.set("x", pivot.x)
                    .set("y", pivot.y)
                    .set("w", object.width())
                    .set("h", object.height())
                    .set("px", object.pivotX())
                    .set("py", object.pivotY());
        }
    }

    /** Tiled's classes are often written with a capital and kinds without, and the object would then just be missing. */
    private static void warnOfLetterCase(PlacedObject object, PrefabObject layer) {
        String type = object.type();
        Stream.of(type.toLowerCase(Locale.ROOT), StringUtils.uncapitalize(type), StringUtils.capitalize(type))
                .filter(layer::hasKind)
                .findFirst()
                .ifPresent(kind -> object.place()
                        .warn(
                                "the class \"%s\" does not name the kind \"%s\", since letter case counts; write the two alike"
                                        .formatted(type, kind)));
    }

    /** Lays an instance over the object's rectangle, whatever pivot and scale its kind gives it. */
    private static void cover(PlacedObject object, PrefabObject instance) {
        double scaleX = instance.get("sx");
        double scaleY = instance.get("sy");
        Vector2d pivot = object.pointAt(
                scaleX < 0 ? 1 - instance.get("px") : instance.get("px"),
                scaleY < 0 ? 1 - instance.get("py") : instance.get("py"));
        instance.set("x", pivot.x).set("y", pivot.y);
        if (object.width() != 0 || object.height() != 0) {
            instance.set("w", object.width() / (scaleX == 0 ? 1 : Math.abs(scaleX)));
            instance.set("h", object.height() / (scaleY == 0 ? 1 : Math.abs(scaleY)));
        }
    }

    /** Sets only what differs from the usual, so that a kind's own attributes hold otherwise. */
    private static void dress(PrefabObject object, int tint, boolean visible, Place place) {
        if (tint != LayerLook.WHITE) {
            object.set("color", "#%06x".formatted(tint), place);
        }
        if (!visible) {
            object.set("visible", 0);
        }
    }
}
