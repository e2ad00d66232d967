package dev.kineo.render.bench;

import static dev.kineo.action.Actions.moveBy;
import static dev.kineo.action.Actions.repeatForever;
import static dev.kineo.action.Actions.sequence;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.action.Action;
import dev.kineo.render.RenderSystem;
import dev.kineo.render.Renderer;
import dev.kineo.scene.Picture;
import java.util.Arrays;
import java.util.List;

/** A frame of Kineo's, with the step of the world, in the current context. */
final class KineoSprites implements Runnable {
    private static final Action DOWN_AND_UP =
            repeatForever(sequence(moveBy(1, 0, EngineContest.SWAY), moveBy(1, 0, -EngineContest.SWAY)));
    private static final Action UP_AND_DOWN =
            repeatForever(sequence(moveBy(1, 0, -EngineContest.SWAY), moveBy(1, 0, EngineContest.SWAY)));

    private final Kineo kineo = Kineo.builder()
            .size(Crowd.WIDTH, Crowd.HEIGHT)
            .with(new RenderSystem())
            .build();
    private final Renderer renderer = new Renderer();
    private final Crowd crowd;
    private final EngineContest.Scene scene;
    private final List<Picture> pictures;
    private final Actor group;
    private final Actor[] sprites;
    private int oldest;

    KineoSprites(Crowd crowd, EngineContest.Scene scene) {
        this.crowd = crowd;
        this.scene = scene;
        pictures = crowd.files().stream().map(kineo.pictures()::load).toList();
        group = kineo.create().sortByY(scene.sorted());
        sprites = new Actor[crowd.size()];
        Arrays.setAll(sprites, this::create);
    }

    @Override
    public void run() {
        for (int i = 0; i < scene.replaced(); i++, oldest = (oldest + 1) % sprites.length) {
            sprites[oldest].delete();
            sprites[oldest] = create(oldest);
        }
        renderer.frame(kineo.world(), Crowd.WIDTH, Crowd.HEIGHT, () -> kineo.step(EngineContest.FRAME));
    }

    private Actor create(int i) {
        Actor sprite = kineo.create()
                .parent(group)
                .at(crowd.xs()[i], crowd.ys()[i])
                .rotation(crowd.degrees()[i])
                .picture(pictures.get(i % pictures.size()));
        if (scene.moving()) {
            sprite.run(i % 2 == 0 ? DOWN_AND_UP : UP_AND_DOWN);
        }
        return sprite;
    }
}
