package dev.kineo.kit.maps;

import dev.kineo.Kineo;
import dev.kineo.KineoModule;
import dev.kineo.Registry;
import dev.kineo.expr.AccessLevel;
import dev.kineo.kit.maps.internal.PictureLayer;
import dev.kineo.kit.maps.internal.TileEdits;
import dev.kineo.kit.maps.internal.TileObject;
import dev.kineo.load.SceneElement;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import java.util.function.Supplier;

/** Tiled's maps as resources, the function {@code tile} and the effect {@code setTile}. */
public record Maps() implements KineoModule {
    @Override
    public String name() {
        return "maps";
    }

    @Override
    public void register(Registry registry) {
        Supplier<TileMaps> maps = registry.service(TileMaps.class, TileMaps::new);
        registry.schema("maps.schema.xml");
        registry.resource(new TileMapType());
        registry.component("tileEdits", TileEdits.class);
        registry.function("tile(layer, x, y)", AccessLevel.VARIABLES, call -> {
            Target layer = call.object(0);
            Value x = call.number(1);
            Value y = call.number(2);
            return (world, owner) ->
                    maps.get().read(layer.find(world, owner), x.get(world, owner), y.get(world, owner));
        });
        registry.effect("setTile", element -> setTile(element, maps));
        registry.painter(TileLayer.class, (layer, surface) -> maps.get().paint(layer, surface));
        registry.painter(PictureLayer.class, (layer, surface) -> maps.get().paint(layer, surface));
        registry.painter(TileObject.class, (object, surface) -> maps.get().paint(object, surface));
    }

    private static Effect setTile(SceneElement element, Supplier<TileMaps> maps) {
        Target layer = element.target("obj").orElse(Target.SELF);
        Value x = element.value("x");
        Value y = element.value("y");
        Value tile = element.value("tile");
        String place = element.place().toString();
        return (world, entity, owner) -> {
            int found = layer.find(world, owner);
            try {
                if (found != Target.NONE) {
                    maps.get().setTile(Kineo.of(world).actor(found), x.get(world, owner), y.get(world, owner), (int)
                            tile.get(world, owner));
                }
            } catch (IllegalArgumentException refused) {
                throw new IllegalArgumentException(place + ": error: " + refused.getMessage(), refused);
            }
        };
    }
}
