package dev.kineo.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.cli.Schemas;
import dev.kineo.editor.names.Choice;
import dev.kineo.editor.ui.Thumbnails;
import dev.kineo.render.GraphicsException;
import dev.kineo.testing.NeedsDisplay;
import java.awt.Component;
import java.awt.Window;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JSpinner;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsDisplay
class AssetBrowserTest {
    @TempDir
    Path folder;

    private Author author;

    @BeforeEach
    void open() throws IOException {
        Desk.picture(folder.resolve("hero.png"), 0xff0000);
        Desk.picture(folder.resolve("tree.png"), 0x00ff00);
        author = new Author(
                Schemas.FULL,
                Files.writeString(
                        folder.resolve("game.xml"), "<scene w='640' h='360'><obj id='a' res='hero'/></scene>"),
                () -> {
                    throw new GraphicsException("none is needed");
                });
        author.choose("Assets");
        awaitTitles("hero.png", "tree.png");
    }

    @AfterEach
    void close() {
        author.close();
    }

    @Test
    void fault9aTheThumbnailsFollowAPictureThatIsReplacedOnDisk() throws IOException {
        author.rightClick("a");
        List<JComponent> places =
                List.of(author.widget(JList.class, "assets"), Author.get(() -> author.editor.tab().properties));
        places.forEach(place -> Author.await("the red thumbnail", () -> shows(place, 0xff0000)));

        Path picture = Desk.picture(folder.resolve("hero.png"), 0x0000ff);
        Files.setLastModifiedTime(picture, FileTime.fromMillis(0));
        places.forEach(
                place -> Author.await("the blue thumbnail", () -> shows(place, 0x0000ff) && !shows(place, 0xff0000)));
    }

    @Test
    void aThumbnailStaysOnShowWhileItsFileIsReadAgain() {
        Thumbnails thumbnails = new Thumbnails();
        JLabel label =
                Author.get(() -> new JLabel(thumbnails.of(Choice.Sheet.whole(folder.resolve("hero.png")), null, 32)));
        Author.run(() -> label.setSize(64, 64));
        Author.await("the red thumbnail", () -> shows(label, 0xff0000));

        Author.run(() -> {
            thumbnails.forget();
            assertThat(shows(label, 0xff0000)).isTrue();
        });
    }

    @Test
    void anAssetIsFoundCutAndAdded() throws IOException {
        Desk.picture(folder.resolve("trap.png"), 0);
        awaitTitles("hero.png", "trap.png", "tree.png");
        JTextField filter = author.widget(JTextField.class, "assets filter");
        Author.run(() -> filter.setText("TRA"));
        awaitTitles("trap.png");
        assertThat(author.read("asset facts")).contains("64 × 64 px", "No scene names it");

        SwingUtilities.invokeLater(author.widget(JButton.class, "asset cut")::doClick);
        Author.await("the dialog", () -> inDialog("cols").isPresent());
        Author.run(() -> {
            JSpinner columns = (JSpinner) inDialog("cols").orElseThrow();
            JButton cut = columns.getRootPane().getDefaultButton();
            columns.setValue(100);
            assertThat(cut.isEnabled()).isFalse();
            columns.setValue(4);
            assertThat(((JTextArea) inDialog("frames").orElseThrow()).getText()).isEqualTo("4 frames of 16 × 64 px.");
            cut.doClick(0);
        });
        Author.await(
                "the cut", () -> author.editor.tab().session.document().text().contains("cols"));
        author.settle();
        Author.run(author.widget(JButton.class, "asset add")::doClick);
        assertThat(author.text().replace('\'', '"'))
                .contains("<res id=\"trap\" src=\"trap.png\" cols=\"4\"/>", "x=\"320\"");
    }

    private Optional<Component> inDialog(String name) {
        return Stream.of(author.editor.frame.getOwnedWindows())
                .filter(Window::isShowing)
                .flatMap(Author::within)
                .filter(widget -> name.equals(widget.getName()))
                .findFirst();
    }

    private void awaitTitles(String... titles) {
        Author.await(
                "the assets " + List.of(titles),
                () -> author.editor.tools.assets.titles().equals(List.of(titles)));
    }

    private static boolean shows(JComponent place, int rgb) {
        BufferedImage image = new BufferedImage(place.getWidth(), place.getHeight(), BufferedImage.TYPE_INT_RGB);
        place.paint(image.createGraphics());
        return IntStream.of(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .anyMatch(pixel -> (pixel & 0xffffff) == rgb);
    }
}
