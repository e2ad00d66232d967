package dev.kineo.kit.atlases;

import dev.kineo.KineoModule;
import dev.kineo.Registry;
import dev.kineo.kit.atlases.internal.AtlasType;
import dev.kineo.scene.Picture;

/**
 * Lets a {@code res} name what artists' tools write: Aseprite's own file or its JSON, TexturePacker's JSON, Starling's XML,
 * Cocos2d's plist, and libGDX's atlas. Each is known by its content, and gives a {@link Picture} with {@linkplain Picture#named names}.
 *
 * <pre>{@code
 * Kineo game = Kineo.builder().with(new Atlases()).build();
 * Picture hero = game.resource(Path.of("hero.aseprite"), Picture.class);
 * game.create().run(repeatForever(animate(hero.named("run"))));
 * }</pre>
 */
public record Atlases() implements KineoModule {

    @Override
    public String name() {
        return "atlases";
    }

    @Override
    public void register(Registry registry) {
        registry.resource(new AtlasType());
    }
}
