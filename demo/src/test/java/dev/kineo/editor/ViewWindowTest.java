package dev.kineo.editor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.cli.Schemas;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.timeline.RunPanel;
import dev.kineo.editor.view.SceneView;
import dev.kineo.render.Offscreen;
import dev.kineo.testing.NeedsDisplay;
import java.awt.Color;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JMenuItem;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;
import javax.swing.TransferHandler;
import javax.swing.text.JTextComponent;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The view, the XML pane and a run's timeline, worked by pointer and keys in a real window. */
@NeedsDisplay
class ViewWindowTest {
    private static final String PILE = """
        <scene w="400" h="300">
          <obj id="rug" x="200" y="150" w="120" h="120"/>
          <obj id="table" x="200" y="150" w="200" h="200"/>
        </scene>""";

    @TempDir
    Path folder;

    private Author author;

    @AfterEach
    void close() {
        author.close();
    }

    @Test
    void aCoveredObjectThatIsSelectedInTheOutlineIsTheOneThatADragMoves() throws IOException {
        open(PILE);

        author.rightClick("rug");
        author.drag(220, 170, 250, 170);

        assertThat(author.text()).isEqualTo(PILE.replace("\"rug\" x=\"200\"", "\"rug\" x=\"230\""));
    }

    @Test
    void aHotSpotIsTintedUnlessItCoversMostOfTheScene() throws IOException {
        open("""
            <scene w="400" h="300">
              <obj id="floor" x="200" y="150" w="400" h="300"><click/></obj>
              <obj id="exit" x="300" y="150" w="60" h="60"><click/></obj>
            </scene>""");

        assertThat(colorAt(50, 50)).isEqualTo(Color.BLACK);
        assertThat(colorAt(290, 140)).isNotEqualTo(Color.BLACK);
    }

    @Test
    void aLongTextOpensAtItsTopWithRoomForItsLineNumbers() throws IOException {
        open("<scene>" + "\n".repeat(1200) + "</scene>");
        author.choose("XML");
        JTextComponent source = author.widget(JTextComponent.class, "source");
        Author.await("the text", () -> !source.getText().isEmpty());

        Author.run(() -> {
            JScrollPane scroller = (JScrollPane) source.getParent().getParent();
            assertThat(source.getCaretPosition()).isZero();
            assertThat(scroller.getRowHeader().getView().getPreferredSize().width)
                    .isGreaterThanOrEqualTo(
                            source.getFontMetrics(source.getFont()).stringWidth("1201"));
        });
    }

    @Test
    void altClicksSelectThroughAndClicksPassWhatIsLockedAlsoInTheNextSitting() throws IOException {
        open(PILE);

        assertThat(click(220, 170, 0)).isEqualTo("table");
        assertThat(click(220, 170, InputEvent.ALT_DOWN_MASK)).isEqualTo("rug");
        assertThat(click(220, 170, InputEvent.ALT_DOWN_MASK)).isEqualTo("table");
        author.choose("Lock");
        assertThat(click(220, 170, 0)).isEqualTo("rug");
        author.choose("Hide in the Editor");
        author.close();
        open(PILE);

        assertThat(click(220, 170, 0)).isEmpty();
        author.choose("Show All");
        assertThat(click(220, 170, 0)).isEqualTo("rug");
        author.choose("Unlock All");
        assertThat(click(220, 170, 0)).isEqualTo("table");
        assertThat(author.text()).isEqualTo(PILE);
    }

    @Test
    void aWalkAreaWithAHoleIsDrawnAndThenEditedByPointerAndKeys() throws IOException {
        open("<scene w=\"400\" h=\"300\"/>");
        Author.run(() -> author.editor.tab().view.grid(10));

        draw("new area", 40, 100, 360, 100, 360, 280, 10, 10);
        press(view(), "BACK_SPACE");
        click(40, 280, 0);
        press(view(), "ENTER");
        draw("hole", 100, 160, 200, 160, 150, 240, 100, 160);
        assertThat(author.text()).isEqualTo("""
            <scene w="400" h="300">
              <obj id="area">
                <area points="40,100 360,100 360,280 40,280">
                  <hole points="100,160 200,160 150,240"/>
                </area>
              </obj>
            </scene>""");

        click(100, 280, 0);
        author.drag(360, 100, 380, 60);
        author.drag(40, 190, 20, 190);
        assertThat(author.text()).contains("\"40,100 380,60 360,280 40,280 20,190\"");
        for (String key : List.of("PAGE_UP", "RIGHT", "PAGE_UP", "DELETE")) {
            press(view(), key);
        }
        assertThat(author.text()).contains("\"40,100 380,60 50,280 20,190\"");
        author.choose("Undo");
        assertThat(author.text()).contains("\"40,100 380,60 360,280 50,280 20,190\"");
    }

    @Test
    void aRunsBarsAreDraggedScrubbedAndRetimedByKeys() throws IOException {
        String scene = "<scene w='400' h='300'><obj id='a' x='50' y='50' w='20' h='20'><run>%s</run></obj></scene>";
        open(scene.formatted("<moveBy tm='400' x='100'/>"));
        click(50, 44, 0);
        author.choose("Run");
        author.settle();
        JComponent bars = author.widget(JComponent.class, "run bars");

        dragBar(bars, 0, 400, 600);
        dragBar(bars, 0, 300, 500);
        assertThat(author.text().replace("> <", "><"))
                .isEqualTo(scene.formatted("<delay tm=\"200\"/><moveBy tm='600' x='100'/>"));

        dragBar(bars, 3, 100, 500);
        Author.await("the moment", () -> session().viewState().moment().isPresent());
        assertThat(Author.get(() -> session()
                        .viewState()
                        .moment()
                        .orElseThrow()
                        .kineo()
                        .find("a")
                        .orElseThrow()
                        .x()))
                .isCloseTo(100, Offset.offset(1.0));
        press(bars, "ESCAPE");
        assertThat(Author.get(() -> session().viewState().moment())).isEmpty();

        press(bars, "shift RIGHT");
        assertThat(Author.get(
                        () -> Double.parseDouble(session().lead().orElseThrow().value("tm"))))
                .isBetween(601.0, 650.0);
        IntStream.range(0, 3).forEach(step -> author.choose("Undo"));
        assertThat(author.text()).isEqualTo(scene.formatted("<moveBy tm='400' x='100'/>"));
    }

    @Test
    void theXmlPaneCompletesAndTheViewKeepsItsPictureWhileTheTextIsBroken() throws IOException {
        Desk.picture(folder.resolve("red.png"), 0xff0000);
        open("<?xml version='1.0'?>\n<scene w='400' h='300'>\n<obj id='a' x='50' y='50' res='red'/>\n</scene>");
        author.choose("XML");
        JTextComponent source = author.widget(JTextComponent.class, "source");

        Author.run(() -> {
            source.setCaretPosition(source.getText().indexOf("</scene>"));
            source.replaceSelection("<ob");
        });
        author.settle();
        Color kept = colorAt(50, 50);
        assertThat(kept.getRed() - kept.getGreen())
                .as("the red picture, dimmed")
                .isBetween(100, 250);

        complete(source);
        Author.run(() -> source.replaceSelection(" x='200' y='200' res='re"));
        complete(source);
        Author.run(() -> source.replaceSelection("'/>"));
        author.settle();
        assertThat(author.text()).endsWith("<obj x='200' y='200' res='red'/></scene>");
        assertThat(colorAt(200, 200)).isEqualTo(Color.RED);
    }

    @Test
    void aMapThatIsDroppedOnTheViewIsDrawnThere(@TempDir Path elsewhere) throws IOException {
        Desk.picture(elsewhere.resolve("rock.png"), 0x00ff00);
        Path map = Files.writeString(elsewhere.resolve("cave.tmx"), """
            <map orientation="orthogonal" width="1" height="1" tilewidth="64" tileheight="64">
              <tileset firstgid="1" name="rock" tilewidth="64" tileheight="64" tilecount="1" columns="1">
                <image source="rock.png" width="64" height="64"/>
              </tileset>
              <layer name="ground" width="1" height="1"><data encoding="csv">1</data></layer>
            </map>""");
        open("<scene w='400' h='300'/>");
        SceneView view = view();

        Author.run(() ->
                view.getTransferHandler().importData(new TransferHandler.TransferSupport(view, new FileList(map))));
        author.settle();

        assertThat(colorAt(30, 30)).isEqualTo(Color.GREEN);
        author.choose("Undo");
        assertThat(author.text()).isEqualTo("<scene w='400' h='300'/>");
    }

    private void open(String xml) throws IOException {
        author = new Author(Schemas.FULL, Files.writeString(folder.resolve("room.xml"), xml), Offscreen::open);
        // So that a pixel of the view is one of the scene.
        author.choose("Actual Size");
        author.settle();
    }

    private Session session() {
        return author.editor.tab().session;
    }

    private SceneView view() {
        return Author.get(() -> author.editor.tab().view);
    }

    /** Gives the id of what is then selected. */
    @CanIgnoreReturnValue
    private String click(int x, int y, int modifiers) {
        author.settle();
        SceneView view = view();
        return Author.get(() -> {
            Point at = view.toView(x, y);
            view.dispatchEvent(new MouseEvent(
                    view,
                    MouseEvent.MOUSE_PRESSED,
                    0,
                    modifiers | InputEvent.BUTTON1_DOWN_MASK,
                    at.x,
                    at.y,
                    1,
                    false,
                    MouseEvent.BUTTON1));
            Author.mouse(view, MouseEvent.MOUSE_RELEASED, at, MouseEvent.BUTTON1);
            return session().lead().orElseThrow().id();
        });
    }

    private void draw(String what, int... points) {
        author.settle();
        SceneView view = view();
        Author.run(() -> view.drawEntries().stream()
                .filter(entry -> ("draw " + what).equals(entry.getName()))
                .forEach(entry -> ((JMenuItem) entry).doClick(0)));
        for (int i = 0; i < points.length; i += 2) {
            click(points[i], points[i + 1], 0);
        }
    }

    private void dragBar(JComponent bars, int row, int from, int to) {
        author.settle();
        Author.run(() -> {
            RunPanel run = author.editor.tab().run;
            Author.mouse(bars, MouseEvent.MOUSE_PRESSED, run.placeOf(row, from), MouseEvent.BUTTON1);
            Author.mouse(bars, MouseEvent.MOUSE_DRAGGED, run.placeOf(row, to), MouseEvent.BUTTON1);
            Author.mouse(bars, MouseEvent.MOUSE_RELEASED, run.placeOf(row, to), MouseEvent.BUTTON1);
        });
    }

    private void press(JComponent target, String key) {
        author.settle();
        KeyStroke stroke = KeyStroke.getKeyStroke(key);
        Author.run(() -> KeyboardFocusManager.getCurrentKeyboardFocusManager()
                .redispatchEvent(
                        target,
                        new KeyEvent(
                                target,
                                KeyEvent.KEY_PRESSED,
                                0,
                                stroke.getModifiers(),
                                stroke.getKeyCode(),
                                KeyEvent.CHAR_UNDEFINED)));
    }

    /** Opens the list of completions, and takes the first. */
    private void complete(JComponent source) {
        press(source, "ctrl SPACE");
        press(source, "ENTER");
    }

    private Color colorAt(int x, int y) {
        SceneView view = view();
        return Author.get(() -> {
            BufferedImage image = new BufferedImage(view.getWidth(), view.getHeight(), BufferedImage.TYPE_INT_RGB);
            view.paint(image.getGraphics());
            return new Color(image.getRGB(view.toView(x, y).x, view.toView(x, y).y));
        });
    }

    /** What a file manager hands over. */
    private record FileList(Path file) implements Transferable {
        @Override
        public DataFlavor[] getTransferDataFlavors() {
            return new DataFlavor[] {DataFlavor.javaFileListFlavor};
        }

        @Override
        public boolean isDataFlavorSupported(DataFlavor flavor) {
            return flavor.isFlavorJavaFileListType();
        }

        @Override
        public Object getTransferData(DataFlavor flavor) {
            return List.of(file.toFile());
        }
    }
}
