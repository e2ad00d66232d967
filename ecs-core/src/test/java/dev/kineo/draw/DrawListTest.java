package dev.kineo.draw;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Actor;
import dev.kineo.Checkpoint;
import dev.kineo.Kineo;
import dev.kineo.action.Actions;
import dev.kineo.draw.internal.Clip;
import dev.kineo.draw.internal.DrawList;
import dev.kineo.draw.internal.DrawPass;
import dev.kineo.draw.internal.DrawStep;
import dev.kineo.input.Hit;
import dev.kineo.scene.Bitmap;
import dev.kineo.scene.Blend;
import dev.kineo.scene.Compositing;
import dev.kineo.scene.Frame;
import dev.kineo.scene.Parallax;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Shader;
import dev.kineo.scene.Slices;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.internal.geometry.Geometry;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;

class DrawListTest {
    private static final int WIDTH = 400;
    private static final int HEIGHT = 300;

    private final Kineo game = Kineo.builder().size(WIDTH, HEIGHT).build();
    private final DrawPass pass = new DrawPass(game.world(), List.of());
    private final DrawList list = pass.list;

    private Actor square(String name, int side) {
        return game.create().name(name).picture(Picture.sheet(name, Bitmap.fill(0xffffff, side, side), 1, 1));
    }

    /** The name of each quad's picture. */
    private List<String> draw() {
        list.begin(0, 0, WIDTH, HEIGHT, 0);
        assertThat(pass.run(new Matrix3x2d())).isNull();
        return IntStream.range(0, list.quads())
                .mapToObj(quad -> list.pictures()[quad].name())
                .toList();
    }

    private double[] corners(int quad) {
        return IntStream.range(0, 8)
                .mapToDouble(i -> Float.intBitsToFloat(list.words()[quad * DrawList.STRIDE + i]))
                .toArray();
    }

    private List<DrawStep> steps(DrawStep.Kind kind) {
        return IntStream.range(0, list.steps())
                .mapToObj(list::step)
                .filter(step -> step.kind == kind)
                .toList();
    }

    /** The name of the last quad that covers a point within its clip. */
    private String topmost(double x, double y) {
        String top = "";
        Clip clip = null;
        for (int quad = 0, step = 0; quad < list.quads(); quad++) {
            for (; step < list.steps() && list.step(step).at <= quad; step++) {
                clip = list.step(step).kind == DrawStep.Kind.CLIP ? list.step(step).clip : clip;
            }
            double[] at = corners(quad);
            Path2D outline = new Path2D.Double();
            outline.moveTo(at[0], at[1]);
            IntStream.of(2, 4, 6).forEach(i -> outline.lineTo(at[i], at[i + 1]));
            boolean inside =
                    outline.contains(x, y) && x >= clip.left && x < clip.right && y >= clip.top && y < clip.bottom;
            for (Clip link = clip; link != null; link = link.outer) {
                inside &= !link.turned || Geometry.isInside(Geometry.solve(link.box, x, y, new Vector2d()));
            }
            top = inside ? list.pictures()[quad].name() : top;
        }
        return top;
    }

    @Property(tries = 60, seed = "18", shrinking = ShrinkingMode.OFF)
    void theTopmostQuadUnderAPointIsWhatAClickThereHits(@ForAll long seed) {
        Random random = new Random(seed);
        DrawListTest scene = new DrawListTest();
        List<Actor> actors = new ArrayList<>();
        int hits = 0;
        for (int round = 0; round < 6; round++) {
            for (int i = 0; i < 12; i++) {
                actors.add(scene.square(round + "-" + i, 60 + random.nextInt(90))
                        .at(random.nextInt(WIDTH), random.nextInt(HEIGHT)));
            }
            for (int i = 0; i < 40; i++) {
                change(actors.get(random.nextInt(actors.size())), actors.get(random.nextInt(actors.size())), random);
            }
            actors.removeIf(actor -> !actor.alive());
            scene.game.step(0.1);
            scene.draw();
            for (int i = 0; i < 60; i++) {
                double x = random.nextDouble(WIDTH);
                double y = random.nextDouble(HEIGHT);
                Actor picked = scene.game.pick(x, y);
                assertThat(scene.topmost(x, y)).isEqualTo(picked == null ? "" : picked.name());
                hits += picked == null ? 0 : 1;
            }
        }
        assertThat(hits).isPositive();
    }

    private static void change(Actor actor, Actor other, Random random) {
        if (!actor.alive() || !other.alive()) {
            return;
        }
        switch (random.nextInt(15)) {
            case 0 -> actor.rotation(random.nextInt(3) == 0 ? 90 : random.nextDouble(360));
            case 1 -> actor.z(random.nextInt(3));
            case 2 -> actor.clip(random.nextBoolean());
            case 3 -> actor.sortByY(random.nextBoolean());
            case 4 -> actor.parallax(random.nextDouble(0.5, 1.5));
            case 5 -> actor.pivot(random.nextDouble(), random.nextDouble()).scale(random.nextDouble(0.5, 1.5));
            case 6 -> actor.visible(random.nextInt(3) > 0);
            case 7 ->
                actor.size(120, 90).tile(random.nextBoolean()).set(dev.kineo.scene.Property.FLIP_X, random.nextInt(2));
            case 8 ->
                actor.picture(actor.get(Sprite.class).picture.withSlices(new Slices(9, 8, 7, 6)))
                        .set(dev.kineo.scene.Property.SKEW_X, 20);
            case 9 -> actor.run(Actions.moveBy(1, 0, random.nextInt(200) - 100));
            case 10 -> {
                if (random.nextInt(3) == 0) {
                    actor.delete();
                } else {
                    actor.detach();
                }
            }
            default -> {
                if (Stream.iterate(
                                other, Objects::nonNull, link -> link.parent().orElse(null))
                        .noneMatch(actor::equals)) {
                    actor.parent(other).at(random.nextInt(120) - 60, random.nextInt(120) - 60);
                }
            }
        }
    }

    @Property(tries = 30, seed = "18", shrinking = ShrinkingMode.OFF)
    void theOrderThatIsKeptUpIsByZThenYThenTheDocument(@ForAll long seed, @ForAll boolean byY) {
        Random random = new Random(seed);
        DrawListTest scene = new DrawListTest();
        Actor yard = scene.game.create().at(0, 100).sortByY(byY);
        Checkpoint earlier = scene.game.checkpoint();
        for (int round = 0; round < 8; round++) {
            for (int i = random.nextInt(300); i > 0; i--) {
                scene.square(round + "-" + i, 4).parent(yard).at(50, random.nextInt(400) / 4.0 - 50);
            }
            for (Actor child : yard.children()) {
                switch (random.nextInt(12)) {
                    case 0 -> child.delete();
                    case 1 -> child.z(random.nextInt(2));
                    case 2 -> child.parent(yard);
                    default -> {}
                }
            }
            scene.game.step(0.1);
            if (round == 3) {
                earlier = scene.game.checkpoint();
            } else if (round == 6) {
                scene.game.restore(earlier);
            }

            assertThat(scene.draw())
                    .isEqualTo(yard.children().stream()
                            .sorted(Comparator.<Actor>comparingDouble(Actor::z)
                                    .thenComparingDouble(child -> byY ? child.y() : 0))
                            .map(Actor::name)
                            .toList());
        }
    }

    @Test
    void aQuadHasItsCornersFromTheFramesTopLeftOnAndAFlipMirrorsThemInPlace() {
        Actor square = square("a", 10).at(100, 50).pivot(0, 1).rotation(90);
        draw();
        assertThat(corners(0)).containsExactly(110, 50, 110, 60, 100, 60, 100, 50);

        square.set(dev.kineo.scene.Property.FLIP_X, 1);
        draw();
        assertThat(corners(0)).containsExactly(110, 60, 110, 50, 100, 50, 100, 60);
    }

    @Test
    void whatIsOutOfViewOrOfItsClipIsLeftOut() {
        square("away", 10).at(-6, 50);
        square("turned", 10).at(-6, 50).rotation(45);
        Actor window = game.create().at(100, 100).size(40, 40).clip(true);
        square("cut", 10).parent(window).at(26, 0);
        square("seen", 10).parent(window).at(24, 0);

        assertThat(draw()).containsExactly("turned", "seen");
    }

    @Test
    void slicesKeepTheirCornersAndShrinkThemOnlyInABoxTooSmall() {
        Actor panel = game.create()
                .picture(game.pictures().fill(0, 30, 30).withSlices(new Slices(4, 6, 12, 8)))
                .size(100, 50)
                .pivot(0, 0);
        assertThat(draw()).hasSize(9);
        assertThat(corners(8)).containsExactly(88, 42, 100, 42, 100, 50, 88, 50);

        panel.size(8, 50);
        assertThat(draw()).hasSize(6);
        assertThat(corners(0)).containsExactly(0, 0, 2, 0, 2, 6, 0, 6);
    }

    @Test
    void onlyTheTilesInViewAreListedAndTheLastAreCut() {
        square("floor", 100).size(1e7, 150).pivot(0, 0).at(-5_000_050, 0).tile(true);

        assertThat(draw()).hasSize(10);
        assertThat(corners(9)).containsExactly(350, 100, 450, 100, 450, 150, 350, 150);
        assertThat(Arrays.copyOfRange(list.parts(), 36, 40)).containsExactly(0, 0, 1, 0.5f);
    }

    @Test
    void anUnevenAtlasIsHitWithoutLayingItsFramesOut() {
        // As a table of equal cells, these would be more pixels than an array holds.
        List<Frame> frames = new ArrayList<>(Collections.nCopies(200, Frame.of(0, 0, 1, 1)));
        frames.add(Frame.of(0, 0, 1, 1).trimmed(0, 0, 4000, 4000));
        Picture atlas = Picture.of("a", Bitmap.of(1, 1, new int[] {0xffffffff}), frames.size(), frames);
        Actor actor = game.create().picture(atlas, 7, 0).at(10, 10).hit(Hit.PIXEL);

        assertThat(game.pick(10, 10)).isEqualTo(actor);
    }

    @Test
    void aTrimmedAndTurnedFrameIsSizedAndHitAsItsWholeSelf() {
        // Upright, it is one solid pixel and then a clear one; turned clockwise, the solid one is on top.
        Bitmap bitmap = Bitmap.of(1, 2, new int[] {0xffffffff, 0});
        Frame frame = Frame.of(0, 0, 2, 1).storedTurned().trimmed(3, 1, 8, 4).withPivot(0, 0);
        Actor actor = game.create()
                .picture(Picture.of("a", bitmap, 2, List.of(Frame.of(0, 0, 1, 1), frame)), 1, 0)
                .hit(Hit.PIXEL);

        draw();
        assertThat(corners(0)).containsExactly(0, 0, 8, 0, 8, 4, 0, 4);
        assertThat(Stream.of(2.5, 3.5, 4.5).map(x -> game.pick(x, 1.5))).containsExactly(null, actor, null);
        bitmap.setPixels(0, 1, 1, 1, new int[] {0xff000000});
        assertThat(game.pick(4.5, 1.5)).isEqualTo(actor);
    }

    @Test
    void aGroupTakesTheAlphaAndTheBlendAndItsShaderReadsVariables() {
        Shader shader = Shader.of(
                "glow",
                "// uniform float old;\nuniform mediump float power, rest[2];\nvec4 shade(vec2 uv) { return texel(uv); }");
        Actor lamp = square("lamp", 10)
                .at(50, 50)
                .alpha(0.5)
                .blend(Blend.SCREEN)
                .group(true)
                .shader(shader)
                .declare("power", 3);
        square("bulb", 4).parent(lamp);

        assertThat(draw()).containsExactly("lamp", "bulb");
        assertThat(list.words()[DrawList.STRIDE + DrawList.INK]).isEqualTo(0xffffffff);
        assertThat(shader.uniforms()).containsExactly("power", "rest");
        assertThat(steps(DrawStep.Kind.BLEND))
                .singleElement()
                .extracting(step -> step.blend, step -> step.at)
                .containsExactly(Blend.SCREEN, 2);
        DrawStep end = steps(DrawStep.Kind.END_GROUP).get(0);
        assertThat(end.ink).isEqualTo(0x80808080);
        float[] uniform = new float[1];
        end.uniform(0, uniform);
        assertThat(uniform).containsExactly(3);
    }

    @Test
    void tooManyTurnedClipsAreToldOnceAndTheGameIsStillDrawn() {
        List<String> warnings = new ArrayList<>();
        game.onWarning(warnings::add);
        Actor outer = game.create().at(100, 100);
        for (int i = 0; i <= Clip.MOST_TURNED; i++) {
            outer = game.create()
                    .name("clip" + i)
                    .parent(outer)
                    .size(50, 50)
                    .rotation(3)
                    .clip(true);
        }
        square("inmost", 10).parent(outer);

        draw();

        assertThat(draw()).containsExactly("inmost");
        assertThat(warnings).singleElement().asString().contains("clip8", "more than 8 turned clips");
    }

    @Test
    void aTreeOfAnyDepthIsDrawn() {
        Actor link = game.create();
        for (int i = 0; i < 20_000; i++) {
            Actor above = game.create();
            link.parent(above);
            link = i == 0
                    ? square("leaf", 4)
                            .parent(link)
                            .parent()
                            .flatMap(Actor::parent)
                            .orElseThrow()
                    : above;
        }

        assertThat(draw()).containsExactly("leaf");
    }

    @Test
    void aRaisedChildIsDrawnAndPickedAboveItsParentsSiblingsAndOutsideItsClip() {
        Actor field = game.create().at(100, 100);
        Actor first = square("first", 20).parent(field).clip(true);
        Actor bar = square("bar", 40).parent(first).raised(true);
        square("pip", 2).parent(bar).at(-9, -9).raised(true);
        square("mark", 2).parent(bar).at(9, 9);
        square("second", 50).parent(field).raised(false);
        square("menu", 10).at(100, 100);

        assertThat(draw()).containsExactly("first", "second", "bar", "mark", "pip", "menu");
        for (int at = 76; at < 124; at++) {
            assertThat(Objects.requireNonNull(game.pick(at + 0.5, at + 0.5)).name())
                    .isEqualTo(topmost(at + 0.5, at + 0.5));
        }
        assertThat(game.pick(115, 115)).isEqualTo(bar);
        bar.get(Compositing.class).raised = false;
        assertThat(game.pick(107, 107)).isEqualTo(game.find("second").orElseThrow());
        bar.raised(true);
        first.visible(false);
        assertThat(draw()).containsExactly("second", "menu");
    }

    @Test
    void anUprightChildGoesWithItsParentsPivotOnly() {
        Actor tank = game.create().at(100, 100).rotation(90).scale(2);
        Actor turret = game.create().parent(tank).at(10, 0).rotation(30);
        Actor bar = square("bar", 10).parent(turret).at(0, -20).upright(true);

        assertThat(draw()).containsExactly("bar");
        assertThat(corners(0))
                .containsExactly(
                        new double[] {95, 95, 105, 95, 105, 105, 95, 105}, org.assertj.core.data.Offset.offset(1e-4));
        assertThat(game.pick(104, 104)).isEqualTo(bar);
        assertThat(game.pick(106, 100)).isNull();
    }

    @Test
    void howItIsDrawnIsSaved() {
        Picture framed = Picture.sheet("framed", Bitmap.fill(0xff0000, 32, 16), 2, 1, 1, 2)
                .withSlices(new Slices(1, 2, 3, 4));
        Shader shader = game.saves().named("plain", Shader.of("plain", "vec4 shade(vec2 uv) { return texel(uv); }"));
        Compositing before = game.create()
                .name("a")
                .saved(true)
                .picture(framed)
                .tile(true)
                .sortByY(true)
                .clip(true)
                .group(true)
                .upright(true)
                .raised(true)
                .parallax(0.5)
                .shader(shader)
                .get(Compositing.class);
        game.saves().save("slot");

        game.saves().load("slot");

        Actor loaded = game.find("a").orElseThrow();
        assertThat(loaded.get(Compositing.class))
                .isNotSameAs(before)
                .usingRecursiveComparison()
                .isEqualTo(before);
        assertThat(loaded.get(Sprite.class).picture).isEqualTo(framed);
        assertThat(loaded.get(Sprite.class).tile).isTrue();
    }

    @Test
    void parallaxIsMeasuredFromTheMiddleOfTheViewAndMultiplies() {
        Actor camera = game.create().at(-1000, -100).scale(2);
        Actor far = game.create().parent(camera).with(new Parallax(0.5, 1, 100, 0));
        Actor hill = square("hill", 10).parent(far).at(225, 0).with(new Parallax(0.5, 0, 100, 0));

        // The view's middle is at 600, 125 of the camera's space, and so 500, 125 from the origin.

        assertThat(draw()).containsExactly("hill");
        assertThat(corners(0)).startsWith(2 * (225 + 0.75 * 500 - 5) - 1000, 2.0 * (125 - 5) - 100);
        assertThat(hill.toScene(0, 0, new Vector2d())).isEqualTo(new Vector2d(200, 150));
    }
}
