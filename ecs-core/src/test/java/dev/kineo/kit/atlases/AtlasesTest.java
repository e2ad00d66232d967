package dev.kineo.kit.atlases;

import static dev.kineo.kit.atlases.ArtFolder.A;
import static dev.kineo.kit.atlases.ArtFolder.B;
import static dev.kineo.kit.atlases.ArtFolder.C;
import static dev.kineo.kit.atlases.ArtFolder.D;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.action.Actions;
import dev.kineo.internal.tools.Project;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.Filter;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Property;
import dev.kineo.scene.Sprite;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class AtlasesTest {
    private static final String HERO = """
            {"frames": [
              {"filename": "hop", "frame": {"x":0,"y":0,"w":2,"h":2}, "duration": 100, "pivot": {"x":0,"y":1}},
              {"filename": "two", "frame": {"x":2,"y":0,"w":1,"h":1}, "duration": 300, "pivot": {"x":1,"y":0}},
              {"filename": "plain", "frame": {"x":2,"y":1,"w":1,"h":1}, "duration": 50}],
             "meta": {"image": "page.png", "frameTags": [{"name": "hop", "from": 0, "to": 2, "direction": "pingpong"}]}}""";

    private ArtFolder art;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        art = new ArtFolder(folder);
    }

    static Set<String> formats() {
        return ArtFolder.FORMATS.keySet();
    }

    private Path scene(String objects) throws IOException {
        art.write("hero.json", HERO);
        return art.write(
                "scene.xml",
                "<scene px='0' py='0'><res id='hero' src='hero.json' filter='nearest'/>\n" + objects + "</scene>");
    }

    private Actor object(String id) {
        return art.game.find(id).orElseThrow();
    }

    @ParameterizedTest
    @MethodSource("formats")
    void everyFormatGivesTheFramesAsTheyWereBeforePacking(String name) throws IOException {
        String text = ArtFolder.FORMATS.get(name);
        for (String saved : List.of(text, '\ufeff' + text.replace("\n", "\r\n"))) {
            Picture atlas = art.read(name, saved);
            assertThat(atlas.named("key").bitmap().pixels()).containsExactly(0, A, B, 0, 0, 0, 0, 0);
            assertThat(atlas.named("run").bitmap().pixels()).containsExactly(D, C);
            assertThat(atlas.named("run_10.png").bitmap().pixels()).containsExactly(C);
            assertThat(atlas.columns()).isEqualTo(3);
        }
    }

    @ParameterizedTest
    @MethodSource("formats")
    void aFrameOutsideItsPictureIsReportedInTheAtlas(String name) throws IOException {
        ImageIO.write(
                new BufferedImage(2, 2, BufferedImage.TYPE_INT_ARGB),
                "png",
                art.folder.resolve("page.png").toFile());
        art.write(name, ArtFolder.FORMATS.get(name));
        assertThat(art.game.check(
                        art.write("scene.xml", "<scene><res id='a' src='" + name + "'/><obj res='a#key'/></scene>")))
                .singleElement()
                .asString()
                .containsPattern(name + ":\\d+:\\d+: error: the frame \"run_10.*outside page.png, of 2 x 2; export");
    }

    @Test
    void aTagWinsOverAFrameAndKeepsItsTimes() throws IOException {
        art.game.load(scene("<obj id='a'><st id='s'><draw res='hero#hop' go='t'/></st><st id='t'/></obj>"
                + "<obj id='b'><run><animate res='hero#hop' c1='{1 + 1}' c2='1'/><removeSelf/></run></obj>"));
        art.game.step(0.349);
        assertThat(object("b").get(Property.COLUMN)).isEqualTo(1);
        art.game.step(0.001);
        assertThat(art.game.find("b")).isEmpty();
        art.game.step(0.399);
        assertThat(object("a").get(Property.COLUMN)).isEqualTo(3);
        art.game.step(0.001);
        assertThat(object("a").state()).isEqualTo("t");
    }

    @Test
    void eachFramesPivotAppliesUnlessTheObjectGivesOne() throws IOException {
        art.game.load(scene(
                "<obj id='free'><st id='s'><draw res='hero#hop'/></st></obj><obj id='own' res='hero#two' px='0' py='0'/><obj id='plain' res='hero#plain'/>"
                        + "<obj id='set' res='hero'><st id='s'><draw res='hero#hop'/></st></obj>"));
        object("set").pivot(0, 1);
        assertThat(corner("free")).containsExactly(0, -2);
        art.game.step(0.1);
        art.game.saves().save("slot");
        art.game.saves().load("slot");
        assertThat(corner("free")).containsExactly(-2, 0);
        assertThat(corner("set")).containsExactly(0, -2);
        assertThat(corner("own")).containsExactly(0, 0);
        assertThat(corner("plain")).containsExactly(0, 0);
    }

    private double[] corner(String id) {
        Bounds bounds = object(id).bounds(new Bounds());
        return new double[] {bounds.left + 0.0, bounds.top + 0.0};
    }

    @Test
    void aClipComesBackFromASaveWhoeverLoadedIt() throws IOException {
        List<String> warnings = new ArrayList<>();
        art.game.onWarning(warnings::add);
        art.game.load(scene("<obj id='xml' res='hero#plain'><run><animate res='hero#hop'/></run></obj>"));
        Picture sway = art.read("sprite.ase", AsepriteFile.sample().bytes())
                .withFilter(Filter.NEAREST)
                .named("sway");
        art.game.create().name("java").saved(true).run(Actions.animate(sway));
        art.game.step(0.2);
        art.game.saves().save("slot");
        long hash = art.game.checkpoint().hash();
        art.game.saves().load("slot");
        assertThat(art.game.checkpoint().hash()).isEqualTo(hash);
        art.game.step(0.21);
        assertThat(object("java").get(Sprite.class).picture).isEqualTo(sway);
        assertThat(object("java").get(Property.COLUMN)).isEqualTo(3);
        assertThat(object("xml").get(Sprite.class).picture)
                .returns("hero#hop", Picture::name)
                .returns(Filter.NEAREST, Picture::filter);
        assertThat(object("xml").get(Property.COLUMN)).isEqualTo(2);
        assertThat(warnings).isEmpty();
    }

    @Test
    void anAtlasAndItsPagesAreWatchedAndAReloadShowsAnEdit() throws IOException {
        art.game.load(scene("<obj id='a'><st id='s'><draw res='hero#hop'/></st></obj>"));
        art.game.step(0.2);
        Project project = new Project(art.game);
        assertThat(project.files())
                .extracting(file -> file.getFileName().toString())
                .contains("hero.json", "page.png");
        art.write("hero.json", HERO.replace("\"to\": 2", "\"to\": 0"));
        project.reload();
        art.game.step(0.25);
        assertThat(object("a").get(Sprite.class))
                .returns(0, sprite -> sprite.column)
                .returns(1, sprite -> sprite.picture.columns());
    }

    @Test
    void aResourcesOwnIdWinsOverAName() throws IOException {
        art.game.load(scene("<res id='hero#two' color='#ffffff' w='7' h='7'/><obj id='a' res='hero#two'/>"));
        assertThat(object("a").width()).isEqualTo(7);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <obj res='hero#plian'/> | no frame or clip "plian"; did you mean "plain"?
            <obj res='heor#plain'/> | no picture "heor"; did you mean "hero"?
            <obj><st id='s'><draw res='hero#hop' c1='4'/></st></obj> | has no column 4; use one from 0 to 3
            <obj><run><animate res='page'/></run></obj> | <animate> needs tm
            <res id='cut' src='hero.json' cols='2'/><obj res='cut'/> | remove cols
            """)
    void aMistakeInASceneHasItsPlaceAndItsCure(String objects, String message) throws IOException {
        assertThat(art.game.check(scene(objects)).get(0)).asString().contains("scene.xml:2:", message);
    }

    @Test
    void aMissingPageIsReportedWhereTheAtlasNamesIt() {
        assertThatThrownBy(() -> art.read("hero.json", HERO.replace("page.png", "paeg.png")))
                .hasMessageContainingAll("hero.json:5:", "did you mean \"page.png\"");
    }

    @Test
    void aGameWithoutTheModuleIsToldToAddIt() throws IOException {
        assertThat(Kineo.builder().build().check(scene("<obj res='hero'/>")).get(0))
                .asString()
                .contains("Atlases()");
    }
}
