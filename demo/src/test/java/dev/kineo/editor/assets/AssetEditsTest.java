package dev.kineo.editor.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kineo.editor.Desk;
import dev.kineo.editor.GameDesk;
import dev.kineo.editor.document.Refusal;
import dev.kineo.scene.Bitmap;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssetEditsTest {
    @TempDir
    Path folder;

    @TempDir
    Path elsewhere;

    private GameDesk desk;
    private AssetEdits edits;
    private Path hero;

    @BeforeEach
    void open() throws IOException {
        hero = Desk.picture(Files.createDirectories(folder.resolve("res")).resolve("hero.png"), 0xff0000);
        desk = GameDesk.of(
                folder,
                "game.xml",
                "<scene w='640' h='360'><obj id='a' res='hero'><click><goto scene='yard.xml'/></click></obj></scene>",
                "yard.xml",
                "<scene><res id='guard' src='res/hero.png'/><obj res='guard'/></scene>");
        edits = new AssetEdits(desk.workspace);
    }

    @AfterEach
    void close() {
        desk.close();
    }

    @Test
    void everySortIsListedAndOtherProgramsDataIsNot() throws IOException {
        Desk.picture(folder.resolve("res/page.png"), 0);
        GameDesk.write(folder, "res/bad.png", "no picture", "package.json", "{}", "res/cat.json", """
            {"frames": {"run1": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}, "run2": {"frame": {"x": 8, "y": 0, "w": 8, "h": 8}}}, "meta": {"image": "page.png"}}""");
        assertThat(assets())
                .extracting(asset -> asset.sort() + " " + asset.title())
                .containsExactly(
                        "BROKEN bad.png", "PICTURE cat.json", "PICTURE hero.png", "PICTURE page.png", "CLIP run");

        edits.add(asset("run"));
        assertThat(desk.item("game.xml", "cat").value("src")).isEqualTo("res/cat.json");
        assertThat(desk.workspace.current().lead().orElseThrow().value("res")).isEqualTo("cat#run");
        desk.workspace.current().undo();
        assertThat(desk.workspace.documents().modified()).isEmpty();
    }

    @Test
    void aSheetIsCutInEverySceneThatUsesItAsOneUndo() {
        edits.cut(hero, new Cut(4, 2, 0, 0));
        for (String scene : List.of("game.xml", "yard.xml")) {
            assertThat(Cut.of(desk.item(scene, "res"))).isEqualTo(new Cut(4, 2, 0, 0));
            assertThat(desk.text(scene)).doesNotContain("margin");
        }
        desk.workspace.current().undo();
        assertThat(desk.workspace.documents().modified()).isEmpty();
    }

    @Test
    void theCutIsGuessedFromTheGapsBetweenFrames() throws IOException {
        BufferedImage sheet = new BufferedImage(120, 40, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = sheet.createGraphics();
        IntStream.range(0, 6).forEach(frame -> g.fillRect(frame % 3 * 40 + 4, frame / 3 * 20 + 2, 30, 16));
        ImageIO.write(sheet, "png", folder.resolve("sheet.png").toFile());
        assertThat(Cut.guess(Bitmap.of(folder.resolve("sheet.png")))).isEqualTo(new Cut(3, 2, 0, 0));
        assertThat(Cut.guess(Bitmap.of(hero))).isEqualTo(Cut.WHOLE);
    }

    @Test
    void aRenamedFileTakesItsUsesAlong() throws IOException {
        Desk.picture(folder.resolve("res/tree.png"), 0);
        for (String name : List.of(" ", ".hidden", "tree", "../../out")) {
            assertThatThrownBy(() -> edits.rename(hero, name)).as(name).isInstanceOf(Refusal.class);
        }
        assertThat(edits.rename(hero, "knight")).exists().hasFileName("knight.png");
        assertThat(desk.text("game.xml")).contains("res='knight'");
        assertThat(desk.text("yard.xml")).contains("src='res/knight.png'");
        desk.workspace.current().undo();
        assertThat(hero).exists();
        assertThat(desk.workspace.documents().modified()).isEmpty();
    }

    @Test
    void aReplacementOfAnotherFormatTakesTheUsesAndIsUndone() throws IOException {
        byte[] before = Files.readAllBytes(hero);
        Path other = elsewhere.resolve("new.jpg");
        ImageIO.write(new BufferedImage(16, 16, BufferedImage.TYPE_INT_RGB), "jpg", other.toFile());
        Path broken = Files.writeString(elsewhere.resolve("broken.png"), "no picture");
        assertThatThrownBy(() -> edits.replace(asset("hero.png"), broken))
                .hasMessageStartingWith("broken.png cannot be used");

        assertThat(edits.replace(asset("hero.png"), other))
                .hasFileName("hero.jpg")
                .hasSameBinaryContentAs(other);
        assertThat(hero).doesNotExist();
        assertThat(desk.text("yard.xml")).contains("src='res/hero.jpg'");
        desk.workspace.current().undo();
        assertThat(hero).hasBinaryContent(before);
        assertThat(folder.resolve("res/hero.jpg")).doesNotExist();
    }

    @Test
    void anAtlasBringsItsPageButOverwritesNoOtherPicture() throws IOException {
        String atlas =
                "{\"frames\": {\"a\": {\"frame\": {\"x\": 0, \"y\": 0, \"w\": 8, \"h\": 8}}}, \"meta\": {\"image\": \"%s.png\"}}";
        Path page = Desk.picture(folder.resolve("res/page.png"), 0);
        Desk.picture(elsewhere.resolve("page.png"), 1);
        Desk.picture(elsewhere.resolve("hero.png"), 2);
        GameDesk.write(folder, "res/cat.json", atlas.formatted("page"));
        GameDesk.write(elsewhere, "clash.json", atlas.formatted("hero"), "new.json", atlas.formatted("page"));

        assertThatThrownBy(() -> edits.replace(asset("cat.json"), elsewhere.resolve("clash.json")))
                .hasMessageContaining("another file of that name");
        assertThat(folder.resolve("res/cat.json")).hasContent(atlas.formatted("page"));
        edits.replace(asset("cat.json"), elsewhere.resolve("new.json"));
        assertThat(page).hasSameBinaryContentAs(elsewhere.resolve("page.png"));
    }

    private List<Asset> assets() {
        return AssetFiles.read(desk.folder, desk.workspace.engine());
    }

    private Asset asset(String title) {
        return assets().stream()
                .filter(asset -> asset.title().equals(title))
                .findFirst()
                .orElseThrow();
    }
}
