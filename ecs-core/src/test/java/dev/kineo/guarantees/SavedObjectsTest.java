package dev.kineo.guarantees;

import static dev.kineo.action.Actions.*;
import static org.assertj.core.api.Assertions.*;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.scene.Align;
import dev.kineo.scene.Blend;
import dev.kineo.scene.Box;
import dev.kineo.scene.Filter;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Text;
import dev.kineo.scene.TextStyle;
import dev.kineo.scene.Tint;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.joml.Vector2d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A saved object comes back as it was, whoever changed it, and an edit to its game pays nothing twice. */
class SavedObjectsTest {
    private static final String SCENE = """
            <res id="plain" color="#808080" w="10" h="10"/>
            <kind id="crate"><obj id="lid"/></kind>
            <obj id="shelf"><obj id="a"/><obj id="b"/><obj id="c"/></obj>
            <obj id="hero" res="plain" text="Hi" x="10"/>""";

    private static final String PAYING = """
            <var id="coins"/> <res id="old" color="#111111" w="9" h="9"/> <res id="new" color="#eeeeee" w="9" h="9"/>
            <obj id="chest">
              <st id="shut"><key name="o" go="open"/></st>
              <st id="open">
                <init><set var="coins" add="10"/><run><moveBy tm="1000" x="100"/></run></init>
                <draw res="old" text="Gold"/>
                <timer tm="1000"><emit name="empty"/></timer>
              </st>
            </obj>""";

    @TempDir
    Path folder;

    private TestGame game;

    @BeforeEach
    void launch() {
        game = new TestGame(folder, Kineo.builder().saveFolder(folder.resolve("saves")));
    }

    @Test
    void siblingsKeepTheOrderThatJavaGaveThem() {
        game.load(SCENE);
        game.actor("shelf").create("crate");
        game.actor("a").parent(game.actor("shelf"));
        game.actor("shelf").detach();

        saveAndLaunchAgain(SCENE);

        assertThat(game.actor("shelf").children()).extracting(Actor::name).containsExactly("b", "c", "crate:1", "a");
        assertThat(game.kineo.scene().orElseThrow().actors())
                .extracting(Actor::name)
                .containsSubsequence("hero", "shelf");
    }

    @Test
    void anObjectStaysWithTheParentThatJavaGaveItThoughItsFirstHasGone() {
        game.load(SCENE);
        Actor crate = game.kineo.create("crate");
        game.actor("crate:1/lid").parent(game.actor("hero"));
        crate.delete();
        game.actor("b").detach();
        game.actor("shelf").parent(game.actor("b"));
        game.actor("c").parent(game.kineo.create("crate"));

        saveAndLaunchAgain(SCENE);

        assertThat(Stream.of("crate:1/lid", "b", "shelf", "c")
                        .map(name -> game.actor(name).parent().map(Actor::name).orElse("none")))
                .containsExactly("hero", "none", "b", "crate:2");
        assertThat(game.kineo.find("crate:1")).isEmpty();
        assertThat(game.warnings).isEmpty();
    }

    @Test
    void itKeepsTheNameThatJavaGaveIt() {
        game.load(SCENE);
        game.actor("hero").name("champion");
        game.actor("a").name("hero");
        game.kineo.create("crate").name("prize").x(7);

        saveAndLaunchAgain(SCENE);

        assertThat(Stream.of("champion", "hero", "prize")
                        .map(name -> game.actor(name).x()))
                .containsExactly(10.0, 0.0, 7.0);
        assertThat(game.kineo.find("a")).isEmpty();
    }

    @Test
    void itKeepsItsLooks() throws IOException {
        ImageIO.write(
                new BufferedImage(30, 8, BufferedImage.TYPE_INT_ARGB),
                "png",
                folder.resolve("cape.png").toFile());
        TextStyle style = TextStyle.DEFAULT.withSize(41).withAlign(Align.RIGHT).withWrap(90);
        game.load(SCENE);
        game.actor("hero")
                .picture(
                        game.kineo
                                .pictures()
                                .sheet(folder.resolve("cape.png"), 3, 1)
                                .withFilter(Filter.NEAREST),
                        2,
                        0)
                .pivot(0.25, 1)
                .textStyle(style)
                .blend(Blend.ADD);
        game.actor("a").picture(game.kineo.pictures().fill(0x123456, 6, 7));

        saveAndLaunchAgain(SCENE);

        Actor hero = game.actor("hero");
        assertThat(hero.get(Sprite.class))
                .extracting("picture.frameWidth", "picture.filter", "column")
                .containsExactly(10, Filter.NEAREST, 2);
        assertThat(hero.get(Box.class)).extracting("pivotX", "pivotY").containsExactly(0.25, 1.0);
        assertThat(hero.get(Text.class).style).isEqualTo(style);
        assertThat(hero.get(Tint.class).blend).isEqualTo(Blend.ADD);
        assertThat(game.actor("a").get(Sprite.class))
                .extracting("picture.frameHeight")
                .isEqualTo(7);
        assertThat(game.warnings).isEmpty();
    }

    @Test
    void itKeepsTheVariablesThatJavaDeclared() {
        game.load(SCENE).actor("shelf").declare("weight", 3).variable("weight", 4);

        saveAndLaunchAgain(SCENE);

        assertThat(game.actor("a").variable("weight")).isEqualTo(4);
        assertThat(game.warnings).isEmpty();
    }

    @Test
    void itStacksAsTheSceneInWhichItFirstMovedDecided() throws IOException {
        game.write("pet.xml", "<obj id='pet'><run><moveBy tm='1' y='1'/></run></obj>");
        Files.writeString(
                folder.resolve("ice.xml"), "<scene stackable='0'><include src='pet.xml' shared='1'/></scene>");
        game.load("<include src='pet.xml' shared='1'/>").kineo.step(1);
        game.kineo.scenes().goTo("ice.xml");

        game.saveAndLoad();
        game.actor("pet").run(spawn(moveBy(1, 100, 0), moveBy(1, 10, 0)));
        game.kineo.step(1);

        assertThat(game.actor("pet").x()).isEqualTo(110);
    }

    @Test
    void aParentThatIsNotSavedGivesOneWarningAndTheObjectKeepsItsPlaceOnScreen() {
        game.load(SCENE)
                .actor("hero")
                .parent(game.kineo.create().at(300, 40).rotation(90).scale(2));

        game.kineo.saves().save("slot");
        assertThat(game.warnings).singleElement().asString().contains("hero");
        game.kineo.saves().load("slot");

        Vector2d corner = game.actor("hero").toScene(5, 0, new Vector2d());
        assertThat(new double[] {corner.x, corner.y}).containsExactly(new double[] {300, 70}, within(1e-9));
        assertThat(game.warnings).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            text="Gold"            | text="Riches"
            <draw res="old"        | <draw res="new"
            <draw res="old"        | <draw size="40" res="old"
            <draw res="old"        | <click go="shut"/><draw res="old"
            add="10"               | add="20"
            <emit name="empty"/>   | <emit name="empty"/><set var="coins" add="0"/>
            """)
    void anEditThatLetsAStateGoOnDoesNotEnterItAgain(String written, String edited) {
        openTheChest();

        saveAndLaunchAgain(PAYING.replace(written, edited));
        game.kineo.step(2);

        assertThat(game.kineo.variable("coins")).isEqualTo(10);
        assertThat(game.emitted).containsExactly("empty@600");
        assertThat(game.actor("chest").x()).isEqualTo(100);
    }

    @Test
    void aNewTextAndPictureAreSimplyShown() {
        openTheChest();

        saveAndLaunchAgain(PAYING.replace("res=\"old\" text=\"Gold\"", "res=\"new\" text=\"Riches\""));

        assertThat(game.actor("chest").text()).isEqualTo("Riches");
        assertThat(game.actor("chest").get(Sprite.class))
                .extracting("picture.name")
                .isEqualTo("new");
        assertThat(game.kineo.variable("coins")).isEqualTo(10);
    }

    @Test
    void anObjectWhoseStateHasGoneEntersItsFirst() {
        openTheChest();

        saveAndLaunchAgain(PAYING.replace("\"open\"", "\"ajar\""));

        assertThat(game.actor("chest").state()).isEqualTo("shut");
        assertThat(game.warnings).anyMatch(warning -> warning.contains("chest"));
    }

    private void openTheChest() {
        game.load(PAYING).kineo.input().key("o");
        game.kineo.step(0.4);
    }

    private void saveAndLaunchAgain(String scene) {
        game.kineo.saves().save("slot");
        launch();
        game.load(scene).kineo.saves().load("slot");
    }
}
