package dev.kineo.render.bench;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import com.badlogic.gdx.utils.ScreenUtils;
import java.util.Comparator;
import java.util.stream.IntStream;

/** libGDX's scene graph over its SpriteBatch, with culling on, in the current context. It acts only where something moves. */
final class GdxActors implements Runnable {
    private static final Comparator<Actor> BY_Y = (a, b) -> Float.compare(a.getY(), b.getY());

    private final Group group = new Group();
    private final Crowd crowd;
    private final EngineContest.Scene scene;
    private final SpriteBatch batch = GdxSprites.newBatch();
    private final TextureRegion picture;
    private int oldest;

    GdxActors(Crowd crowd, EngineContest.Scene scene) {
        this.crowd = crowd;
        this.scene = scene;
        picture = GdxSprites.load(crowd.files().get(0));
        group.setTransform(false);
        group.setCullingArea(
                new Rectangle(-Crowd.SIDE, -Crowd.SIDE, Crowd.WIDTH + 2f * Crowd.SIDE, Crowd.HEIGHT + 2f * Crowd.SIDE));
        IntStream.range(0, crowd.size()).forEach(this::add);
    }

    @Override
    public void run() {
        if (scene.replaced() > 0) {
            // All at once, since removing each by itself would shift the whole array each time.
            group.getChildren().removeRange(0, scene.replaced() - 1);
            for (int i = 0; i < scene.replaced(); i++, oldest = (oldest + 1) % crowd.size()) {
                add(oldest);
            }
        }
        if (scene.moving()) {
            group.act((float) EngineContest.FRAME);
        }
        if (scene.sorted()) {
            group.getChildren().sort(BY_Y);
        }
        Gdx.gl.glViewport(0, 0, Crowd.WIDTH, Crowd.HEIGHT);
        ScreenUtils.clear(0, 0, 0, 1);
        batch.begin();
        group.draw(batch, 1);
        batch.end();
    }

    private void add(int i) {
        Actor sprite = new SpriteActor(picture);
        sprite.setBounds(crowd.xs()[i] - Crowd.SIDE / 2f, crowd.ys()[i] - Crowd.SIDE / 2f, Crowd.SIDE, Crowd.SIDE);
        sprite.setOrigin(Crowd.SIDE / 2f, Crowd.SIDE / 2f);
        sprite.setRotation(crowd.degrees()[i]);
        if (scene.moving()) {
            float sway = i % 2 == 0 ? EngineContest.SWAY : -EngineContest.SWAY;
            sprite.addAction(
                    Actions.forever(Actions.sequence(Actions.moveBy(0, sway, 1), Actions.moveBy(0, -sway, 1))));
        }
        group.addActor(sprite);
    }

    /** As libGDX's own manual draws a region. */
    private static final class SpriteActor extends Actor {
        private final TextureRegion region;

        SpriteActor(TextureRegion region) {
            this.region = region;
        }

        @Override
        public void draw(Batch batch, float parentAlpha) {
            batch.setColor(getColor().r, getColor().g, getColor().b, getColor().a * parentAlpha);
            batch.draw(
                    region,
                    getX(),
                    getY(),
                    getOriginX(),
                    getOriginY(),
                    getWidth(),
                    getHeight(),
                    getScaleX(),
                    getScaleY(),
                    getRotation());
        }
    }
}
