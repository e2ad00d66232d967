package dev.kineo.editor;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.BaseSystem;
import dev.kineo.KineoModule;
import dev.kineo.cli.Schemas;
import dev.kineo.editor.preview.Problem;
import dev.kineo.editor.project.MapPanel;
import dev.kineo.render.Offscreen;
import dev.kineo.testing.NeedsDisplay;
import java.awt.Component;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.JTree;
import javax.swing.SwingUtilities;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game of several files, in a real window. */
@NeedsDisplay
class ProjectTest {
    private static final String HALL = """
            <scene id="tale" w="320" h="200" bg="#123">
              <obj id="door" x="50" y="50" w="40" h="40"><click><goto scene="yard.xml"/></click></obj>
              <obj id="mat" x="90" y="90" w="40" h="10"/>
              <include src="bag.xml" shared="1"/>
            </scene>
            """;
    private static final String YARD = "<scene w=\"320\" h=\"200\">\n  <obj id=\"well\" x=\"5\"/>\n</scene>\n";
    private static final String BAG =
            "<scene>\n  <obj id=\"key\" w=\"9\" h=\"9\"><drag/><drop obj=\"door\"/></obj>\n</scene>\n";

    @TempDir
    Path folder;

    private Path hall;

    @BeforeEach
    void writeTheGame() throws IOException {
        GameDesk.write(folder, "hall.xml", HALL, "yard.xml", YARD, "bag.xml", BAG);
        hall = folder.resolve("hall.xml");
    }

    @Test
    void scenesAreOpenedFromTheListTheMapAndAUseAndARenameReachesThemAll() throws IOException {
        try (Author author = open()) {
            JList<?> scenes = author.widget(JList.class, "scenes");
            assertThat(Author.get(() -> entries(scenes)))
                    .containsExactly(hall, folder.resolve("yard.xml"), folder.resolve("bag.xml"));

            select(author, "door");
            author.type("id", "gate");
            author.choose("Find Uses");
            click(author.widget(JList.class, "uses"), 1);
            assertThat(title(author)).startsWith("*bag.xml (in hall.xml)");
            assertThat(Author.<String>get(author.widget(JTextField.class, "obj")::getText))
                    .isEqualTo("gate");

            author.choose("Map of Scenes");
            MapPanel map = author.widget(MapPanel.class, "map");
            Author.run(() -> {
                Point yard = map.placeOf(folder.resolve("yard.xml"));
                map.dispatchEvent(new MouseEvent(
                        map, MouseEvent.MOUSE_PRESSED, 0, 0, yard.x, yard.y, 2, false, MouseEvent.BUTTON1));
            });
            assertThat(author.text()).isEqualTo(YARD);
            assertThat(Author.get(author.editor.tab().view::isShowing)).isTrue();

            author.choose("Close Tab");
            author.choose("Close Tab");
            author.choose("Save");
            assertThat(folder.resolve("bag.xml")).hasContent(BAG.replace("door", "gate"));
            assertThat(hall).hasContent(HALL.replace("door", "gate"));

            click(scenes, 1);
            author.choose("Undo");
            assertThat(author.text()).isIn(HALL, BAG);
        }
    }

    @Test
    void aDoubleClickInTheOutlineOpensAnIncludeInItsSceneAndTheRoomOfAGoto() {
        try (Author author = open()) {
            doubleClick(author, "include");
            assertThat(title(author)).startsWith("bag.xml (in hall.xml)");

            author.choose("Previous Tab");
            doubleClick(author, "goto");
            assertThat(author.text()).isEqualTo(YARD);
        }
    }

    @Test
    void aSceneThatGoesFromTheDiskIsKeptAndCanBeSavedAgain() throws IOException {
        try (Author author = open()) {
            Files.delete(hall);
            Author.run(author.editor.files.disk::look);
            assertThat(author.read("file banner")).isEqualTo("hall.xml is no longer on disk.");

            press(author, "Save It Again");
            assertThat(hall).hasContent(HALL);
        }
    }

    @Test
    void aGotoToNoRoomOffersToMakeItAndANewRoomIsNamedInADialog() throws IOException {
        try (Author author = open()) {
            select(author, "goto");
            author.type("scene", "cellar");
            author.settle();
            assertThat(author.read("room banner")).isEqualTo("There is no room cellar.xml yet.");

            press(author, "Make It");
            author.settle();

            String room =
                    "<scene w=\"320\" h=\"200\" bg=\"#123\">\n  <include src=\"bag.xml\" shared=\"1\"/>\n</scene>\n";
            assertThat(folder.resolve("cellar.xml")).hasContent(room);
            assertThat(author.text()).contains("<goto scene=\"cellar.xml\"/>");
            assertThat(Author.get(author.editor.tab().session::problems)).isEmpty();
            author.choose("Undo");
            assertThat(folder.resolve("cellar.xml")).doesNotExist();

            SwingUtilities.invokeLater(author.editor.files::newRoom);
            name(author, "yard");
            assertThat(inDialog(author, JTextArea.class, "refusal").getText()).contains("yard.xml already");
            name(author, "attic");
            Author.await("the new tab", () -> author.editor.frame.getTitle().contains("attic.xml"));
            assertThat(author.text()).isEqualTo(room);
        }
    }

    @Test
    void fault9bAProblemInAnotherFileLeadsToItsFieldAndABrokenFileToItsText() throws IOException {
        GameDesk.write(
                folder,
                "yard.xml",
                YARD.replace("x=\"5\"", "x=\"5\" y=\"high\"")
                        .replace("</scene>", "<obj><click><goto scene='shed.xml'/></click></obj></scene>"),
                "shed.xml",
                "<scene>\n<obj</scene>");
        try (Author author = open()) {
            clickProblemIn(author, "yard.xml");

            assertThat(Author.get(() ->
                            author.editor.tab().session.lead().orElseThrow().id()))
                    .isEqualTo("well");
            assertThat(Author.get(author.editor.tab().session::field)).isEqualTo("y");
            author.type("y", "7");
            assertThat(author.text()).contains("y=\"7\"");

            clickProblemIn(author, "shed.xml");
            assertThat(title(author)).startsWith("*shed.xml");
            assertThat(Author.get(author.widget(JTextArea.class, "source")::isShowing))
                    .isTrue();
        }
    }

    @Test
    void fault8AnOutsideEditIsMergedAndTheDefaultAtAClashLosesNeitherSide() throws IOException {
        try (Author author = open()) {
            select(author, "door");
            author.type("x", "60");
            Files.writeString(hall, HALL.replace("x=\"90\"", "x=\"91\""));
            author.choose("Save");
            String merged = HALL.replace("x=\"90\"", "x=\"91\"").replace("x=\"50\"", "x=\"60\"");
            assertThat(hall).hasContent(merged);

            author.type("x", "70");
            Files.writeString(hall, merged.replace("x=\"60\"", "x=\"80\""));
            SwingUtilities.invokeLater(author.editor.files::save);
            JTextArea mine = inDialog(author, JTextArea.class, "Yours");
            assertThat(mine.getText()).contains("x=\"70\"");
            assertThat(inDialog(author, JTextArea.class, "On disk").getText()).contains("x=\"80\"");
            Author.run(() -> mine.getRootPane().getDefaultButton().doClick(0));

            Author.await("the save", () -> Files.readString(hall).contains("x=\"70\""));
            assertThat(folder.resolve("hall.xml.theirs")).hasContent(merged.replace("x=\"60\"", "x=\"80\""));
        }
    }

    @Test
    void fault7EditsThatOutliveTheProcessAreOfferedAtTheNextStart() throws IOException {
        Path kept = folder.resolve("recovery");
        Path atTheEnd = folder.resolve("as the process ended");
        try (Author author = open()) {
            select(author, "door");
            author.type("id", "gate");
            Author.run(author.editor.files.recovery::flush);
            try (Author second = open()) {
                assertThat(second.read("recovery banner")).isEmpty();
            }
            PathUtils.copyDirectory(kept, atTheEnd);
        }
        assertThat(kept).isEmptyDirectory();
        PathUtils.copyDirectory(atTheEnd, kept);
        Files.writeString(hall, HALL.replace("x=\"90\"", "x=\"91\""));

        try (Author author = open()) {
            assertThat(author.read("recovery banner")).contains("unsaved edits to bag.xml and hall.xml");
            press(author, "Restore");
            author.choose("Save");
        }

        assertThat(hall).hasContent(HALL.replace("door", "gate").replace("x=\"90\"", "x=\"91\""));
        assertThat(folder.resolve("bag.xml")).hasContent(BAG.replace("door", "gate"));
        assertThat(kept).isEmptyDirectory();
    }

    @Test
    void aModuleThatFailsInPlayAndInTheSolverIsReportedAndTheEditsCanBeSaved() {
        KineoModule faulty = registry -> registry.system(new BaseSystem() {
            @Override
            protected void processSystem() {
                throw new NoClassDefFoundError("a/Library");
            }
        });
        try (Author author = new Author(Schemas.FULL, List.of(faulty), hall, Offscreen::open)) {
            author.choose("Step");
            assertThat(Author.<String>get(author.editor.tab().session::notice)).contains("a/Library");
            author.choose("Play");

            author.choose("Solve");
            Author.await("the end of Solve", () -> !author.editor.tools.solve.isBusy());
            assertThat(Author.get(() -> author.editor.tools.solve.lines().toString())
                            + Author.<String>get(author.widget(JLabel.class, "solve status")::getText))
                    .contains("a/Library");

            select(author, "door");
            author.type("x", "60");
            author.choose("Save");
            assertThat(hall).content().contains("x=\"60\"");
        }
    }

    @Test
    void aSceneIsRenamedAndDeletedInTheListAndBothAreUndone() {
        try (Author author = open()) {
            Path garden = folder.resolve("garden.xml");
            SwingUtilities.invokeLater(() -> author.editor.files.scenes.askToRename(folder.resolve("yard.xml")));
            name(author, "garden");
            Author.await("the new name", () -> Files.exists(garden));
            assertThat(hall).hasContent(HALL.replace("yard", "garden"));

            author.answer(() -> author.editor.files.scenes.askToDelete(garden), "Delete");
            Author.await("the deletion", () -> !Files.exists(garden));
            JList<?> scenes = author.widget(JList.class, "scenes");
            assertThat(Author.get(() -> entries(scenes))).containsExactly(hall, folder.resolve("bag.xml"));

            author.choose("Undo");
            author.choose("Undo");
            assertThat(folder.resolve("yard.xml")).hasContent(YARD);
            assertThat(hall).hasContent(HALL);
        }
    }

    private Author open() {
        return new Author(Schemas.FULL, hall, Offscreen::open);
    }

    private static void select(Author author, String path) {
        Author.run(() -> author.editor
                .tab()
                .session
                .select(Desk.find(author.editor.tab().session.document(), path)));
    }

    private static void doubleClick(Author author, String path) {
        select(author, path);
        JTree tree = author.widget(JTree.class, "outline");
        Author.run(() -> {
            Rectangle row = tree.getPathBounds(tree.getSelectionPath());
            tree.dispatchEvent(new MouseEvent(
                    tree, MouseEvent.MOUSE_PRESSED, 0, 0, row.x + 5, row.y + 5, 2, false, MouseEvent.BUTTON1));
        });
    }

    private static void press(Author author, String button) {
        JButton found = author.widget(JButton.class, button);
        Author.run(() -> found.doClick(0));
    }

    private static String title(Author author) {
        return Author.get(author.editor.frame::getTitle);
    }

    private static void clickProblemIn(Author author, String file) {
        author.settle();
        author.choose("Problems");
        List<Problem> problems = Author.get(author.editor.tab().session::problems);
        click(
                author.widget(JList.class, "problems"),
                problems.stream()
                        .map(problem ->
                                problem.diagnostic().file().getFileName().toString())
                        .toList()
                        .indexOf(file));
    }

    private static void click(JList<?> list, int index) {
        Author.run(() -> {
            list.getRootPane().validate();
            Point at = new Point(20, (int) list.getCellBounds(index, index).getCenterY());
            Author.mouse(list, MouseEvent.MOUSE_PRESSED, at, MouseEvent.BUTTON1);
            Author.mouse(list, MouseEvent.MOUSE_RELEASED, at, MouseEvent.BUTTON1);
        });
    }

    private static List<Object> entries(JList<?> list) {
        return IntStream.range(0, list.getModel().getSize())
                .<Object>mapToObj(list.getModel()::getElementAt)
                .toList();
    }

    private static void name(Author author, String name) {
        JTextField field = inDialog(author, JTextField.class, "name");
        Author.run(() -> {
            field.setText(name);
            field.getRootPane().getDefaultButton().doClick(0);
        });
    }

    private static <C extends Component> C inDialog(Author author, Class<C> type, String name) {
        Callable<Optional<C>> search = () -> Stream.of(author.editor.frame.getOwnedWindows())
                .filter(Window::isShowing)
                .flatMap(Author::within)
                .filter(widget -> name.equals(widget.getName()))
                .map(type::cast)
                .findFirst();
        Author.await("a dialog with " + name, () -> search.call().isPresent());
        return Author.get(search).orElseThrow();
    }
}
