package dev.kineo.kit.particles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kineo.Checkpoint;
import dev.kineo.Kineo;
import dev.kineo.action.Actions;
import dev.kineo.action.Ease;
import dev.kineo.draw.internal.DrawList;
import dev.kineo.draw.internal.DrawPass;
import dev.kineo.draw.internal.DrawStep;
import dev.kineo.draw.internal.SpriteRows;
import dev.kineo.game.SaveException;
import dev.kineo.internal.tools.Project;
import dev.kineo.kit.particles.Components.Emitters;
import dev.kineo.scene.Bitmap;
import dev.kineo.scene.Blend;
import dev.kineo.scene.Frame;
import dev.kineo.scene.Picture;
import dev.kineo.scene.SpriteFrame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParticlesTest {
    /** Streams that go along and that trail, under a camera and a time scale; a state's; bursts, and ones that outlive their object. */
    private static final String BUSY = """
            <obj id="level"><run><follow obj="hero"/></run>
              <obj id="hero" x="100" y="100" timeScale="0.7">
                <run><repeatForever><jumpBy tm="700" x="90" height="60"/><rotateBy tm="300" angle="100"/></repeatForever></run>
                <particles res="dot" rate="300" trail="1" life="400..900" speed="0.02..0.1" gravity="0.0002" endSize="2..20" endAl="0..0.5" ease="quadOut"/>
                <st id="on"><particles res="dot" rate="{50 + 50}" x="{@self.x / 10}" spin="0..1" endSpin="0" color="#ff0000" endColor="#0000ff"/><timer tm="450" go="off"/></st>
                <st id="off"><timer tm="200" go="on"><particles res="dot" count="5..30" trail="1"/></timer></st>
              </obj>
              <obj x="300" y="200" sx="2" rot="30"><run><moveBy tm="900" x="40"/><particles res="dot" count="40" life="1500"/><removeSelf/></run>
                <obj><particles res="dot" rate="90" trail="1" life="1500"/></obj>
              </obj>
            </obj>""";

    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    /** A particle as it is drawn, in the pixels of the picture. */
    private record Dot(double x, double y, double size, double degrees, int argb) {}

    private Path write(String objects) throws IOException {
        return Files.writeString(
                folder.resolve("scene.xml"),
                "<scene><res id='dot' color='#ffffff' w='4' h='4'/>\n" + objects + "</scene>");
    }

    private Kineo game() {
        Kineo game = Kineo.builder().with(new Particles()).build();
        game.onWarning(warnings::add);
        return game;
    }

    private Kineo load(String objects) throws IOException {
        Kineo game = game();
        game.load(write(objects));
        return game;
    }

    private static List<Dot> draw(Kineo game) {
        DrawPass pass = new DrawPass(game.world(), List.of());
        pass.list.begin(0, 0, game.width(), game.height(), 0);
        assertThat(pass.run(new Matrix3x2d())).isNull();
        SpriteRows rows = pass.list.sprites();
        List<Dot> dots = new ArrayList<>();
        for (int index = 0; index < pass.list.steps(); index++) {
            DrawStep step = pass.list.step(index);
            for (int i = step.firstSprite; step.kind == DrawStep.Kind.SPRITES && i < pass.list.endOf(step); i++) {
                Vector2d at = step.matrix.transformPosition(new Vector2d(rows.x[i], rows.y[i]));
                Vector2d axis = step.matrix.transformDirection(new Vector2d(rows.cos[i], rows.sin[i]));
                if (axis.length() > 0) {
                    dots.add(new Dot(
                            at.x, at.y, 4 * axis.length(), Math.toDegrees(Math.atan2(axis.y, axis.x)), rows.argb[i]));
                }
            }
        }
        return dots;
    }

    /** Draws every frame on the way, so that what is cached differs too. */
    private static List<Dot> play(Kineo game, double seconds, int fps) {
        for (long frame = Math.round(seconds * fps); frame > 1; frame--) {
            game.step(1.0 / fps);
            draw(game);
        }
        game.step(1.0 / fps);
        return draw(game);
    }

    @Test
    void theyAreTheSameAtThreeFrameRates() throws IOException {
        Kineo slow = load(BUSY);
        List<Dot> expected = play(slow, 2, 1);
        assertThat(expected).hasSizeGreaterThan(300);
        for (int fps : new int[] {25, 125}) {
            Kineo game = load(BUSY);
            assertThat(play(game, 2, fps)).isEqualTo(expected);
            assertThat(game.checkpoint().hash()).isEqualTo(slow.checkpoint().hash());
        }
    }

    @Test
    void theyAreTheSameAfterALoadAndAfterARestore() throws IOException {
        Kineo game = load(BUSY);
        List<Dot> then = play(game, 1.2, 25);
        Checkpoint checkpoint = game.checkpoint();
        game.saves().write(folder.resolve("save.json"));
        List<Dot> later = play(game, 0.8, 25);

        game.restore(checkpoint);
        assertThat(draw(game)).isEqualTo(then);
        assertThat(play(game, 0.8, 50)).isEqualTo(later);

        Kineo loaded = game();
        loaded.resume(folder.resolve("scene.xml"), folder.resolve("save.json"));
        assertThat(draw(loaded)).isEqualTo(then);
        assertThat(loaded.checkpoint().hash()).isEqualTo(checkpoint.hash());
        assertThat(play(loaded, 0.8, 125)).isEqualTo(later);
        assertThat(warnings).isEmpty();
    }

    @Test
    void aCheckpointFromBeforeTheFirstStepHasItsEmitters() throws IOException {
        Kineo game = load(BUSY);
        Checkpoint start = game.checkpoint();
        List<Dot> first = play(game, 0.4, 5);
        game.restore(start);
        assertThat(play(game, 0.4, 5)).isNotEmpty().isEqualTo(first);
    }

    @Test
    void aSaveWithAWrongNumberIsRefusedOrPlays() throws IOException {
        Kineo game = load(BUSY);
        game.step(1.2);
        Path save = folder.resolve("save.json");
        game.saves().write(save);
        String text = Files.readString(save);
        List<MatchResult> numbers = Pattern.compile(
                        "(?<=\"(?:seed|start|rate|count|depth|tick|from|to|last)\":) ?-?[\\d.E-]+")
                .matcher(text)
                .results()
                .toList();
        Random random = new Random(1);
        int played = 0;
        for (int round = 0; round < 40; round++) {
            MatchResult number = numbers.get(random.nextInt(numbers.size()));
            Files.writeString(
                    save,
                    text.substring(0, number.start())
                            + List.of("0", "-1", "1e300", "9e15", "null").get(round % 5)
                            + text.substring(number.end()));
            Kineo loaded = game();
            try {
                loaded.resume(folder.resolve("scene.xml"), save);
            } catch (SaveException damaged) {
                continue;
            }
            played += play(loaded, 1, 2).isEmpty() ? 0 : 1;
        }
        assertThat(played).isPositive();
    }

    @Test
    void aParticleFollowsItsFormulas() throws IOException {
        Kineo game = load("""
                <obj x="100" y="200"><particles res="dot" count="1" life="1000" x="10" speed="0.2" angle="-90" brake="1" gravity="0.0004"
                  size="10" endSize="30" sizeEase="quadIn" rot="10" spin="0.1" endSpin="0" endAl="0" color="#ff0000" endColor="#0000ff"/></obj>""");
        Dot dot = play(game, 0.5, 2).get(0);
        assertThat(new double[] {dot.x, dot.y, dot.size, dot.degrees})
                .containsExactly(new double[] {110, 200 - 75 + 50, 15, 10 + 37.5}, within(0.05));
        assertThat(dot.argb).isEqualTo(0x7f7f0080);
        assertThat(play(game, 0.5, 2)).isEmpty();
    }

    @Test
    void eachParticleDrawsItsOwnNumbersAndNoneOfTheGames() throws IOException {
        Kineo game = load(
                "<obj x='500' y='300'><particles res='dot' count='2000' speed='0.1..0.2' angle='0' spread='60' size='2..6'/></obj>");
        List<Dot> dots = play(game, 0.5, 2);
        DoubleSummaryStatistics angles = dots.stream()
                .mapToDouble(dot -> Math.toDegrees(Math.atan2(dot.y - 300, dot.x - 500)))
                .summaryStatistics();
        DoubleSummaryStatistics ways = dots.stream()
                .mapToDouble(dot -> Math.hypot(dot.y - 300, dot.x - 500))
                .summaryStatistics();
        assertThat(new double[] {
                    angles.getMin(),
                    angles.getAverage(),
                    angles.getMax(),
                    ways.getMin(),
                    ways.getAverage(),
                    ways.getMax()
                })
                .containsExactly(new double[] {-30, 0, 30, 50, 75, 100}, within(1.0));
        assertThat(dots.stream().filter(dot -> dot.size < 3).count()).isBetween(440L, 560L);
        assertThat(game.random().next()).isEqualTo(load("<obj/>").random().next());
    }

    @Test
    void aStatesStreamEndsWithItAndItsParticlesLiveOn() throws IOException {
        Kineo game = load(
                "<obj id='a'><st id='on'><particles res='dot' rate='100' life='1000'/><timer tm='500' go='off'/></st><st id='off'/></obj>");
        assertThat(play(game, 0.8, 5)).hasSize(50);
        assertThat(play(game, 0.405, 200)).hasSize(29);
        assertThat(play(game, 1, 1)).isEmpty();
        assertThat(game.find("a").orElseThrow().has(Emitters.class)).isFalse();
    }

    @Test
    void particlesGoAlongOrTrailInTheCamerasWorld() throws IOException {
        String scene =
                "<obj><run><follow obj='hero'/></run><obj id='hero'><run><moveBy tm='1000' x='400'/></run><obj><particles res='dot' rate='4' speed='0' trail='%s'/></obj></obj></obj>";
        assertThat(play(load(scene.formatted(0)), 0.6, 5)).extracting(Dot::x).containsExactly(512.0, 512.0, 512.0);
        // Each is born where the emitter was a tick before.
        assertThat(play(load(scene.formatted(1)), 0.6, 5).stream()
                        .mapToDouble(Dot::x)
                        .toArray())
                .containsExactly(new double[] {512 - 240 + 3.33, 512 - 140 - 3.33, 512 - 40 - 3.33}, within(0.05));
    }

    @Test
    void aTrailKeepsThePosesOfOneLife() throws IOException {
        Kineo game = load(
                "<obj id='a'><run><moveBy tm='9000' x='400'/></run><particles res='dot' rate='9' life='500' trail='1'/></obj>");
        game.step(8);
        assertThat(game.find("a").orElseThrow().get(Emitters.class).trail).hasSizeBetween(60, 64);
    }

    @Test
    void aBurstOutlivesItsObjectInPlaceAndThenLeavesNothing() throws IOException {
        String scene =
                "<obj x='90' y='90' rot='20' sx='2'><obj rot='30' sy='-1' x='50'><particles res='dot' count='9' gravity='0.0001'/></obj>%s</obj>";
        List<Dot> kept = play(load(scene.formatted("")), 0.5, 2);
        Kineo game = load(scene.formatted("<run><delay tm='100'/><removeSelf/></run>"));
        assertThat(play(game, 0.5, 2))
                .hasSize(9)
                .zipSatisfy(
                        kept,
                        (dot, other) -> assertThat(Math.hypot(dot.x - other.x, dot.y - other.y))
                                .isLessThan(1e-3));
        game.step(1);
        assertThat(game.census().entities()).isZero();
    }

    @Test
    void anEditToAStreamShowsAfterALoad() throws IOException {
        Kineo game = load("<obj><particles res='dot' rate='10' size='5'/></obj>");
        game.step(3);
        game.saves().write(folder.resolve("save.json"));
        Kineo edited = game();
        edited.resume(write("<obj><particles res='dot' rate='10' size='8'/></obj>"), folder.resolve("save.json"));
        assertThat(play(edited, 0.05, 20)).isNotEmpty().allMatch(dot -> Math.abs(dot.size - 8) < 0.01);
    }

    @Test
    void aReloadAddsAndTakesAwayStreams() throws IOException {
        Kineo game = load("<obj id='a'><particles res='dot' rate='10' trail='1'/></obj><obj id='b' x='500'/>");
        game.step(3);
        write("<obj id='a'/><obj id='b' x='500'><particles res='dot' rate='10' trail='1' speed='0'/></obj>");
        new Project(game).reload();
        assertThat(play(game, 0.55, 20)).hasSize(6).allMatch(dot -> dot.x == 500);
        assertThat(game.find("a").orElseThrow().has(Emitters.class)).isFalse();
    }

    @Test
    void aSceneThatIsLeftKeepsItsParticlesAndASharedObjectTakesItsOwnAlong() throws IOException {
        Files.writeString(
                folder.resolve("hud.xml"),
                "<scene><res id='s' color='#ffffff' w='4' h='4'/><obj x='700'><particles res='s' rate='10' speed='0' trail='1'/></obj></scene>");
        Files.writeString(
                folder.resolve("other.xml"),
                "<scene><include src='hud.xml' shared='1'/><obj><st id='s'><timer tm='300'><goto scene='scene.xml'/></timer></st></obj></scene>");
        Kineo game = load(
                "<include src='hud.xml' shared='1'/><obj x='100'><particles res='dot' count='3' speed='0' life='2200'/><run><delay tm='2000'/><goto scene='other.xml'/></run></obj>");
        assertThat(play(game, 2.15, 20)).hasSize(10).allMatch(dot -> dot.x == 700);
        assertThat(play(game, 0.3, 20)).hasSize(13);
        assertThat(play(game, 0.1, 20)).hasSize(10);
    }

    @Test
    void whatIsOutOfViewIsNotWorkedOut() throws IOException {
        Kineo game = load("<obj id='a' x='-500'><particles res='dot' rate='1000000' prewarm='1'/></obj>");
        game.step(3600);
        assertThat(draw(game)).isEmpty();
        assertThat(game.service(EmitterService.class)
                        .find(game.find("a").orElseThrow().id())
                        .running
                        .get(0)
                        .births)
                .isNull();
    }

    @Test
    void javasStyleSaysAllThatXmlDoes() throws IOException {
        Kineo written = load("""
            <obj x="200" y="200"><run><particles res="dot" rate="20" prewarm="1" align="1" x="-9..9" y="0..5" life="2000"
              speed="0.125" angle="30" spread="40" gravity="0.0005" brake="0.5" size="6" endSize="12" al="0.75" endAl="0.25"
              rot="15" spin="0.125" endSpin="0.25" color="#ff0000" endColor="#0000ff" blend="add"
              sizeEase="quadIn" colorEase="quadOut" alEase="sineIn" spinEase="sineOut"/></run></obj>""");
        Kineo composed = game();
        ParticleStyle style = ParticleStyle.of(composed.pictures().fill(0xffffff, 4, 4))
                .prewarmed()
                .aligned()
                .withArea(Range.of(-9, 9), Range.of(0, 5))
                .withLife(2)
                .withSpeed(125)
                .withAngle(30)
                .withSpread(40)
                .withGravity(500)
                .withBrake(0.5)
                .withSize(6)
                .withEndSize(12)
                .withAlpha(0.75)
                .withEndAlpha(0.25)
                .withRotation(15)
                .withSpin(125)
                .withEndSpin(250)
                .withColor(0xff0000, 0x0000ff)
                .withBlend(Blend.ADD)
                .withSizeEase(Ease.QUAD_IN)
                .withColorEase(Ease.QUAD_OUT)
                .withAlphaEase(Ease.SINE_IN)
                .withSpinEase(Ease.SINE_OUT);
        composed.create().at(200, 200).run(Particles.stream(style, 20));
        written.step(0.51);
        composed.step(0.51);

        assertThat(draw(composed)).hasSize(40).isEqualTo(draw(written));
    }

    @Test
    void javasStreamsAndBurstsAreSavedWithAnyEasing() throws IOException {
        Kineo game = game();
        ParticleStyle style = ParticleStyle.of(game.pictures().fill(0xffffff, 4, 4))
                .withLife(Range.of(0.5, 2))
                .withEndSize(9)
                .withSizeEase(Ease.curve(t -> t * t))
                .trailing();
        game.create()
                .saved(true)
                .at(200, 200)
                .run(Actions.spawn(
                        Actions.moveBy(2, 99, 0),
                        Actions.sequence(
                                Particles.burst(style, 7),
                                Particles.stream(0.6, style, 50),
                                Particles.burst(style, 11),
                                Particles.stream(style, 20))));
        game.step(0.4);
        assertThat(draw(game)).hasSize(7 + 21);
        game.saves().save("slot");
        List<Dot> later = play(game, 0.4, 25);
        game.saves().load("slot");
        assertThat(play(game, 0.4, 50)).isEqualTo(later);
        assertThat(warnings).isEmpty();
        assertThatThrownBy(() -> Particles.stream(style, 1e7)).hasMessageContaining("2000000 particles");
    }

    @Test
    void aClipPlaysOnceInALife() {
        Kineo game = game();
        Bitmap white = Bitmap.fill(0xffffff, 4, 4);
        Picture puff = Picture.atlas(
                "puff",
                null,
                List.of(
                        new SpriteFrame(white, Frame.of(0, 0, 4, 4), false, 0.3),
                        new SpriteFrame(white, Frame.of(0, 0, 2, 2), false, 0.1)),
                Map.of("all", List.of(0, 1)));
        game.create().run(Particles.stream(ParticleStyle.of(puff.named("all")), 5));
        game.step(1.1);
        DrawPass pass = new DrawPass(game.world(), List.of());
        pass.list.begin(0, 0, 100, 100, 0);
        assertThat(pass.run(new Matrix3x2d())).isNull();
        assertThat(IntStream.range(0, pass.list.quads())
                        .map(quad -> pass.list.words()[quad * DrawList.STRIDE + DrawList.FRAME]))
                .containsExactly(1, 0, 0, 0, 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            life='100' | needs a rate or a count
            rate='1' count='2' | not both
            rate='1' life='200,400' | could be either of two numbers
            rate='1' life='2...4' | write one such as 0.5 or 200..400
            rate='1' life='{1}..x' | "x" is not a number
            rate='1' life='200-400' | neither a number nor a range
            rate='1' life='0' | keep it within 1..600000
            rate='1' al='0..2' | keep it within 0..1
            rate='-1' | must be 0 or more
            count='1e9' | make fewer
            rate='1' ease='quadOutt' | did you mean "quadOut"
            rate='1' angle='{nothing}' | nothing
            """)
    void aMistakeHasItsPlaceAndItsCure(String attributes, String message) throws IOException {
        assertThat(game().check(write("<obj><particles res='dot' " + attributes + "/></obj>")))
                .singleElement()
                .asString()
                .contains("scene.xml:2:", message);
    }

    @Test
    void aKindsParametersAndExpressionsAreWorkedOutAsItStarts() throws IOException {
        Kineo game = load("""
                <var id="n" value="3"/>
                <kind id="puff"><param id="pace"/><particles res="dot" count="{n * 2}" speed="$pace" angle="0..{n - 3}" gravity="{n / 100000}"/></kind>
                <obj><run><create kn="puff" pace="{n / 1000}"/></run></obj>""");
        assertThat(play(game, 0.5, 2))
                .hasSize(6)
                .allSatisfy(dot -> assertThat(new double[] {dot.x, dot.y})
                        .containsExactly(new double[] {1.5, 3.75}, within(1e-3)));
    }
}
