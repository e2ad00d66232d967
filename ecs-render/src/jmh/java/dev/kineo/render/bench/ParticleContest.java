package dev.kineo.render.bench;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.g2d.ParticleEmitter;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.kineo.Kineo;
import dev.kineo.bench.Workload;
import dev.kineo.kit.particles.ParticleStyle;
import dev.kineo.kit.particles.Particles;
import dev.kineo.kit.particles.Range;
import dev.kineo.render.RenderSystem;
import dev.kineo.render.Renderer;
import java.io.IOException;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Param;

/**
 * One emitter as large as the screen, beside libGDX's {@code ParticleEmitter}. Each particle has its own life, speed, angle and
 * spin; it falls, shrinks, fades and changes colour.
 */
@Workload("particles")
public class ParticleContest extends EngineContest {
    private static final float SHORTEST = 1.5f;
    private static final float LONGEST = 2.5f;
    private static final float SPEED = 20;
    private static final float GRAVITY = 10;
    private static final float SIZE = 4;

    @Param("100000")
    public int n;

    @Override
    Runnable frameOf(boolean libGdx, Path pictures) throws IOException {
        Path file = Crowd.of(1, 1, pictures).files().get(0);
        return libGdx ? ofLibGdx(file) : ofKineo(file);
    }

    /** The mean square of a side that shrinks evenly to a half is 7/12 of the first. */
    @Override
    double overdraw() {
        return n * SIZE * SIZE * 7.0 / 12 / (Crowd.WIDTH * Crowd.HEIGHT);
    }

    private float rate() {
        return 2 * n / (SHORTEST + LONGEST);
    }

    private Runnable ofKineo(Path file) {
        Kineo kineo = Kineo.builder()
                .size(Crowd.WIDTH, Crowd.HEIGHT)
                .with(new Particles())
                .with(new RenderSystem())
                .build();
        ParticleStyle style = ParticleStyle.of(kineo.pictures().load(file))
                .withArea(Range.of(0, Crowd.WIDTH), Range.of(0, Crowd.HEIGHT))
                .withLife(Range.of(SHORTEST, LONGEST))
                .withSpeed(Range.of(0, SPEED))
                .withGravity(GRAVITY)
                .withSize(SIZE)
                .withEndSize(SIZE / 2)
                .withSpin(Range.of(-90, 90))
                .withColor(0xffffff, 0xff8000)
                .withEndAlpha(0.5)
                .prewarmed();
        kineo.create().run(Particles.stream(style, rate()));
        Renderer renderer = new Renderer();
        Runnable step = () -> kineo.step(FRAME);
        return () -> renderer.frame(kineo.world(), Crowd.WIDTH, Crowd.HEIGHT, step);
    }

    private Runnable ofLibGdx(Path file) {
        SpriteBatch batch = GdxSprites.newBatch();
        ParticleEmitter emitter = new ParticleEmitter();
        emitter.setMaxParticleCount(n + n / 20);
        emitter.setSprites(Array.with(new Sprite(GdxSprites.load(file))));
        emitter.setContinuous(true);
        emitter.setAdditive(false);
        emitter.getDuration().setLow(1e9f);
        emitter.getEmission().setHigh(rate());
        emitter.setPosition(Crowd.WIDTH / 2f, Crowd.HEIGHT / 2f);
        emitter.getSpawnShape().setShape(ParticleEmitter.SpawnShape.square);
        emitter.getSpawnWidth().setHigh(Crowd.WIDTH);
        emitter.getSpawnHeight().setHigh(Crowd.HEIGHT);
        emitter.getLife().setHigh(1000 * SHORTEST, 1000 * LONGEST);
        ((ParticleEmitter.IndependentScaledNumericValue) emitter.getLife()).setIndependent(true);
        activate(emitter.getVelocity()).setHigh(0, SPEED);
        activate(emitter.getAngle()).setHigh(0, 360);
        // Its gravity is a speed, which has to grow for a particle to fall.
        overLife(emitter.getGravity(), 0, 1).setHigh(2 * GRAVITY);
        overLife(emitter.getXScale(), 1, 0.5f).setHigh(SIZE);
        overLife(emitter.getRotation(), 0, 1).setHigh(-180, 180);
        overLife(emitter.getTransparency(), 1, 0.5f).setHigh(1);
        emitter.getTint().setColors(new float[] {1, 1, 1, 1, 0.5f, 0});
        emitter.getTint().setTimeline(new float[] {0, 1});
        emitter.start();
        for (double time = 0; time < LONGEST; time += FRAME) {
            emitter.update((float) FRAME);
        }
        expect("the number of particles", emitter.getActiveCount(), n, 0.03);
        return () -> {
            Gdx.gl.glViewport(0, 0, Crowd.WIDTH, Crowd.HEIGHT);
            ScreenUtils.clear(0, 0, 0, 1);
            batch.begin();
            emitter.draw(batch, (float) FRAME);
            batch.end();
        };
    }

    private static ParticleEmitter.ScaledNumericValue activate(ParticleEmitter.ScaledNumericValue value) {
        value.setActive(true);
        return value;
    }

    private static ParticleEmitter.ScaledNumericValue overLife(
            ParticleEmitter.ScaledNumericValue value, float first, float last) {
        value.setTimeline(new float[] {0, 1});
        value.setScaling(new float[] {first, last});
        return activate(value);
    }
}
