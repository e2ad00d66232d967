package dev.kineo.render;

import static dev.kineo.render.Stage.*;
import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kineo.scene.AssetException;
import dev.kineo.scene.Blend;
import dev.kineo.scene.Box;
import dev.kineo.scene.Filter;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Text;
import dev.kineo.scene.Tint;
import dev.kineo.scene.Transform;
import dev.kineo.scene.internal.Node;
import dev.kineo.testing.NeedsGl;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@NeedsGl
class RenderSystemTest {
    private static final int RED = 0xff0000;
    private static final int GREEN = 0x00ff00;
    private static final int BLUE = 0x0000ff;
    private static final int WHITE = 0xffffff;
    private static final int OPAQUE = 0xff000000;

    private final Stage stage = new Stage(100, 80);

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        stage.close();
    }

    @Test
    void aSpriteCoversItsBoxAboutItsPivot() {
        Box box = new Box(30, 10);
        box.pivotX = 0;
        box.pivotY = 1;
        stage.add(20, 50, stage.square(RED, 4), box);
        assertThat(ink(stage.draw())).isEqualTo(new Rectangle(20, 40, 30, 10));
    }

    @Test
    void aBoxHasItsLeftAndTopEdgesButNotTheOthers() {
        stage.add(20, 20, stage.square(RED, 5));
        assertThat(ink(stage.draw())).isEqualTo(new Rectangle(17, 17, 5, 5));
    }

    @Test
    void zComesBeforeTheOrderOfMakingAndAParentBeforeItsChildren() {
        Node above = stage.add(20, 20, stage.square(RED, 20));
        stage.add(above, 0, 0, stage.square(BLUE, 4));
        stage.add(30, 20, stage.square(GREEN, 20));
        stage.entities.setZ(above.entity(), 1);
        BufferedImage image = stage.draw();
        assertThat(List.of(rgb(image, 20, 20), rgb(image, 26, 20), rgb(image, 35, 20)))
                .containsExactly(BLUE, RED, GREEN);
    }

    @Test
    void childrenTakeOnPlaceAlphaAndVisibilityButNotColour() {
        Tint tint = new Tint(RED);
        tint.alpha = 0.5;
        Node parent = stage.add(50, 20, tint);
        stage.transform(parent).rotation = 90;
        stage.transform(parent).scaleX = 2;
        stage.add(parent, 10, 0, stage.square(WHITE, 4));
        assertThat(ink(stage.draw())).isEqualTo(new Rectangle(48, 36, 4, 8));
        assertThat(rgb(stage.draw(), 50, 40)).isEqualTo(0x808080);
        tint.visible = false;
        assertThat(colors(stage.draw())).containsExactly(0);
    }

    @Test
    void aDraggedChildIsDrawnLastAndStillInItsParentsSpace() {
        Node child = stage.add(stage.add(stage.add(10, 10), 10, 10), 10, 10, stage.square(RED, 4));
        stage.add(30, 30, stage.square(GREEN, 20));
        stage.entities.lift(child);
        assertThat(rgb(stage.draw(), 30, 30)).isEqualTo(RED);
    }

    @Test
    void aDeletedEntityIsGoneAtOnce() {
        stage.entities.delete(stage.add(20, 20, stage.square(RED, 20)));
        assertThat(colors(stage.draw())).containsExactly(0);
    }

    @Test
    void aSceneOverAnotherLetsItsBackgroundThrough() {
        stage.entities.show(List.of(scene(100, 80, BLUE), scene(100, 80, 0)));
        assertThat(colors(stage.draw())).containsExactly(BLUE);
    }

    @Test
    void framesAreChosenAndFlipped() throws IOException {
        Path file = png(
                folder.resolve("a.png"),
                4,
                OPAQUE,
                OPAQUE,
                OPAQUE | RED,
                OPAQUE | GREEN,
                OPAQUE,
                OPAQUE,
                OPAQUE | BLUE,
                OPAQUE | WHITE);
        Sprite sprite = new Sprite(stage.pictures.sheet(file, 2, 1).withFilter(Filter.NEAREST));
        sprite.column = 1;
        stage.add(50, 40, sprite, new Box(100, 80));
        assertThat(colors(stage.draw())).containsExactlyInAnyOrder(RED, GREEN, BLUE, WHITE);
        assertThat(rgb(stage.draw(), 0, 0)).isEqualTo(RED);
        sprite.flipX = true;
        assertThat(rgb(stage.draw(), 0, 0)).isEqualTo(GREEN);
        sprite.flipY = true;
        assertThat(rgb(stage.draw(), 0, 0)).isEqualTo(WHITE);
        sprite.column = 2;
        assertThatThrownBy(stage::draw)
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("a.png", "no frame 2, 0");
    }

    @ParameterizedTest
    @CsvSource({"LINEAR, 8", "NEAREST, 8", "LINEAR, 1030"})
    void aFrameNeverShowsItsNeighbours(Filter filter, int frameWidth) throws IOException {
        int[] sheet = new int[3 * frameWidth * 24];
        Arrays.setAll(
                sheet,
                i -> OPAQUE | (i % (3 * frameWidth) / frameWidth == 1 && i / (3 * frameWidth) / 8 == 1 ? GREEN : RED));
        Sprite sprite = new Sprite();
        sprite.show(
                stage.pictures
                        .sheet(png(folder.resolve("a.png"), 3 * frameWidth, sheet), 3, 3)
                        .withFilter(filter),
                1,
                1);
        Transform transform = stage.transform(stage.add(50, 40, sprite));
        Random random = new Random(1);
        for (int i = 0; i < 40; i++) {
            transform.x = 50 + random.nextDouble();
            transform.rotation = i % 2 * random.nextDouble(360);
            transform.scaleX = Math.pow(2, random.nextDouble(-2.5, 4));
            transform.scaleY = transform.scaleX;
            assertThat(colors(stage.draw())).contains(GREEN).isSubsetOf(0, GREEN);
        }
    }

    @Test
    void clearPixelsLeaveNoDarkFringe() throws IOException {
        stage.entities.show(List.of(scene(100, 80, WHITE)));
        Picture picture = stage.pictures.load(png(folder.resolve("a.png"), 3, 0, OPAQUE | WHITE, 0));
        stage.add(50, 40, new Sprite(picture), new Box(90, 30));
        assertThat(colors(stage.draw()))
                .allSatisfy(color -> assertThat(color & 0xff).isGreaterThanOrEqualTo(0xfe));
    }

    @Test
    void aPictureDrawnSmallIsAveragedAndDoesNotShimmer() throws IOException {
        int[] stripes = new int[256 * 256];
        Arrays.setAll(stripes, i -> i % 8 < 4 ? OPAQUE | WHITE : OPAQUE);
        stage.add(50, 40, new Sprite(stage.pictures.load(png(folder.resolve("a.png"), 256, stripes))), new Box(22, 22));
        assertThat(colors(stage.draw())).containsExactlyInAnyOrder(0, 0x808080);
    }

    @Test
    void additiveLightAddsUp() {
        Tint light = new Tint();
        light.blend = Blend.ADD;
        stage.add(20, 20, stage.square(0x804000, 20));
        stage.add(20, 20, stage.square(0x1040ff, 20), light);
        assertThat(rgb(stage.draw(), 20, 20)).isEqualTo(0x9080ff);
        assertThat(stage.system.drawCalls()).isEqualTo(1);
    }

    @Test
    void manySmallPicturesAndTextAreOneDrawCall() throws IOException {
        for (int i = 0; i < 64; i++) {
            Picture picture = stage.pictures.load(png(folder.resolve(i + ".png"), 1, OPAQUE | i));
            stage.add(i + 0.5, 0.5, new Sprite(picture));
            stage.add(50, 50, new Text("x"));
        }
        BufferedImage image = stage.draw();
        assertThat(IntStream.range(0, 64))
                .allSatisfy(x -> assertThat(rgb(image, x, 0)).isEqualTo(x));
        assertThat(stage.system.drawCalls()).isEqualTo(1);
    }

    @Test
    void moreSpritesThanABatchHoldsKeepTheirOrder() {
        for (int i = 1; i <= 40_000; i++) {
            stage.add(10, 10, stage.square(i == 40_000 ? GREEN : RED, 2));
        }
        assertThat(colors(stage.draw())).containsExactlyInAnyOrder(0, GREEN);
        assertThat(stage.system.quads()).isEqualTo(40_000);
    }

    @Test
    void whatIsOffScreenOrNowhereIsNotSubmitted() {
        stage.add(-10, 40, stage.square(RED, 20));
        stage.add(50, 900, stage.square(RED, 20), new Text("far away"));
        stage.transform(stage.add(0, 0, stage.square(RED, 20), new Text("lost"))).x = Double.NaN;
        stage.transform(stage.add(-11, 40, stage.square(GREEN, 20))).rotation = 45;
        assertThat(colors(stage.draw())).containsExactlyInAnyOrder(0, GREEN);
        assertThat(stage.system.quads()).isEqualTo(1);
    }

    @Test
    void aLineBetweenPixelsSharesItsInkBetweenThem() {
        stage.add(50, 40, new Drawing(canvas -> canvas.line(-20, 0.25, 20, 0.25, 2)));
        BufferedImage image = stage.draw();
        assertThat(IntStream.range(38, 43)
                        .mapToDouble(y -> rgb(image, 50, y) >> 16)
                        .toArray())
                .containsExactly(new double[] {0, 191, 255, 64, 0}, within(2.0));
    }

    @Test
    void aPainterDrawsInItsEntitysSpaceTintAndPlaceInTheOrder() {
        stage.add(50, 40, stage.square(BLUE, 60));
        stage.add(
                50,
                40,
                new Tint(0xffff00),
                new Drawing(canvas -> canvas.color(0xff00ff)
                        .rect(-20, -20, 40, 10)
                        .color(GREEN)
                        .line(-20, 0, 20, 0, 4)
                        .color(WHITE)
                        .quad(0, 10, 10, 20, -10, 20, -10, 20)));
        stage.add(50, 25, stage.square(WHITE, 4));
        BufferedImage image = stage.draw();
        assertThat(rgb(image, 31, 21)).isEqualTo(RED);
        assertThat(rgb(image, 50, 25)).isEqualTo(WHITE);
        assertThat(IntStream.range(37, 43)
                        .mapToDouble(y -> rgb(image, 50, y) >> 8)
                        .toArray())
                .containsExactly(new double[] {0, 255, 255, 255, 255, 0}, within(2.0));
        assertThat(rgb(image, 50, 57)).isEqualTo(0xffff00);
        assertThat(rgb(image, 42, 52)).isEqualTo(BLUE);
    }

    @Test
    void aCanvasThatIsKeptIsRefused() {
        List<Canvas> kept = new ArrayList<>();
        stage.add(0, 0, new Drawing(kept::add));
        stage.draw();
        assertThatIllegalStateException()
                .isThrownBy(() -> kept.get(0).rect(0, 0, 1, 1))
                .withMessageContaining("Painter.paint");
    }
}
