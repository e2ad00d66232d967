package dev.kineo.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Kineo;
import dev.kineo.cli.Schemas;
import dev.kineo.editor.session.Player;
import dev.kineo.editor.tasks.TaskPanel;
import dev.kineo.render.GraphicsException;
import dev.kineo.testing.NeedsDisplay;
import java.awt.Point;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JTable;
import javax.swing.JTextField;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsDisplay
class GameToolsTest {
    private static final String CELLAR = """
        <scene w="640" h="360">
          <var id="puffs"/>
          <obj id="box" x="100" y="120" w="120" h="60"><st id="full"><click go="empty"><set obj="match" st="held"/></click></st><st id="empty"/></obj>
          <obj id="pipe" x="260" y="120" w="120" h="60" text="{puffs}"/>
          <obj id="lamp" x="420" y="120" w="120" h="60"/>
          <obj id="match" x="100" y="300" w="120" h="60">
            <st id="boxed"><init visible="0"/></st> <st id="held"><init visible="1"/></st> <st id="spent"><init visible="0"/></st>
            <drag/> <drop obj="lamp"><goto scene="out.xml"/></drop> <drop obj="pipe" go="spent"/> <drop back="1"/>
          </obj>
        </scene>""";

    @TempDir
    Path folder;

    private Author author;

    @BeforeEach
    void open() throws IOException {
        Files.writeString(folder.resolve("out.xml"), "<scene w='640' h='360'/>");
        author = new Author(Schemas.FULL, Files.writeString(folder.resolve("game.xml"), CELLAR), () -> {
            throw new GraphicsException("none is needed");
        });
    }

    @AfterEach
    void close() {
        author.close();
    }

    @Test
    void aDeadEndIsFoundAndPlayedAndTheSolutionBecomesATest() {
        author.choose("Solve");
        assertThat(outcome(author.editor.tools.solve)).isEqualTo("Can be won; 1 dead end");
        assertThat(Author.get(author.editor.tools.solve::lines).get(0)).startsWith("Dead end: drag match onto pipe");

        click("solve", 0);
        Author.await("the match in the pipe", () -> {
            player().tick(0.25);
            return game().find("match").orElseThrow().state().equals("spent");
        });
        author.choose("Play");

        click("solve", 1);
        author.choose("Test");
        assertThat(outcome(author.editor.tools.test)).isEqualTo("1 passed, 0 failed");
        assertThat(folder.resolve("tests/solution.txt")).content().contains("expect scene:out.xml");
    }

    @Test
    void aGoalThatWasGuessedFollowsItsRoomsNewName() {
        author.choose("Solve");
        assertThat(outcome(author.editor.tools.solve)).startsWith("Can be won");

        Author.run(() -> author.editor.workspace.renameFile(folder.resolve("out.xml"), folder.resolve("yard.xml")));
        author.choose("Solve");

        assertThat(outcome(author.editor.tools.solve)).startsWith("Can be won");
    }

    @Test
    void aTypedGoalAndOtherEndingsFollowRenamesAndTheirUndo() {
        Author.run(() -> author.editor.tools.show(author.editor.tools.solve));
        JTextField goal = author.widget(JTextField.class, "goal");
        JTextField endings = author.widget(JTextField.class, "endings");
        Author.run(() -> {
            goal.setText("state:box=empty");
            endings.setText("scene:out.xml; test:puffs gt @box.x");
            author.editor.workspace.renameFile(folder.resolve("out.xml"), folder.resolve("yard.xml"));
        });
        for (String path : List.of("box empty", "box", "puffs")) {
            author.rightClick(path);
            author.type("id", StringUtils.substringAfterLast(" " + path, " ") + 2);
        }
        String renamed = "state:box2=empty2\nscene:yard.xml; test:puffs2 gt @box2.x";
        assertThat(Author.get(() -> goal.getText() + "\n" + endings.getText())).isEqualTo(renamed);
        assertThat(Author.get(() -> author.editor.settings.get("goal " + author.editor.workspace.folder())))
                .isEqualTo(renamed);
        author.choose("Solve");
        assertThat(outcome(author.editor.tools.solve)).startsWith("Can be won");

        Author.run(() -> IntStream.range(0, 4)
                .forEach(step -> author.editor.tab().session.undo()));
        assertThat(Author.get(() -> goal.getText() + "\n" + endings.getText()))
                .isEqualTo("state:box=empty\nscene:out.xml; test:puffs gt @box.x");
    }

    @Test
    void aTypedGoalIsThereAtTheNextStart() throws IOException {
        Author.run(() -> author.editor.tools.show(author.editor.tools.solve));
        JTextField goal = author.widget(JTextField.class, "goal");
        Author.run(() -> goal.setText("state:box=empty"));
        author.choose("Solve");
        close();

        open();
        Author.run(() -> author.editor.tools.show(author.editor.tools.solve));
        assertThat(Author.<String>get(author.widget(JTextField.class, "goal")::getText))
                .isEqualTo("state:box=empty");
    }

    @Test
    void aPlayIsKeptAsATestWhichAnUnsavedEditBreaks() {
        author.choose("Play from the Start");
        author.drag(100, 120, 100, 120);
        author.choose("Step");
        author.choose("Keep as a Test");
        assertThat(outcome(author.editor.tools.test)).isEqualTo("1 passed, 0 failed");
        author.choose("Play");

        author.rightClick("full click");
        author.choose("Delete");
        assertThat(outcome(author.editor.tools.test)).endsWith("(before the latest edits)");
        author.choose("Test");

        assertThat(outcome(author.editor.tools.test)).isEqualTo("0 passed, 1 failed");
        assertThat(Author.get(author.editor.tools.test::lines)).first().isEqualTo("tests/play.txt");
        click("test", 0);
        assertThat(Author.get(() -> player().isPlaying())).isTrue();
    }

    @Test
    void theLiveTableShowsAndChangesTheGame() {
        author.choose("Step");
        JTable table = author.widget(JTable.class, "live");

        Author.run(() -> {
            assertThat(List.of(table.getValueAt(0, 0), table.getValueAt(1, 0), table.getValueAt(1, 1)))
                    .containsExactly("puffs", "box", "full");
            table.editCellAt(0, 1);
            ((JTextField) table.getEditorComponent()).setText("7");
            ((JTextField) table.getEditorComponent()).postActionEvent();
            table.editCellAt(1, 1);
            ((JComboBox<?>) table.getEditorComponent()).setSelectedItem("empty");
            assertThat(game().find("pipe").orElseThrow().text()).isEqualTo("7");
            assertThat(game().find("box").orElseThrow().state()).isEqualTo("empty");
        });
    }

    @Test
    void aBadGoalAndAnErrorAreResultsAndTheErrorLeadsToItsField() {
        Author.run(() -> author.editor.tools.show(author.editor.tools.solve));
        JTextField goal = author.widget(JTextField.class, "goal");
        Author.run(() -> goal.setText("state:bocks=empty"));
        author.choose("Solve");
        assertThat(outcome(author.editor.tools.solve)).isEqualTo("That did not work");
        assertThat(Author.get(author.editor.tools.solve::lines).toString()).contains("bocks");

        author.rightClick("lamp");
        author.type("res", "gone");
        author.rightClick("box");
        author.choose("Pack");
        assertThat(outcome(author.editor.tools.pack)).isEqualTo("The game has errors");
        click("pack", 0);
        assertThat(Author.get(
                        () -> author.editor.tab().session.lead().orElseThrow().id() + " "
                                + author.editor.tab().session.field()))
                .isEqualTo("lamp res");
    }

    @Test
    void packSavesTheGameAndShipsItWithoutTheEditor() throws IOException {
        Files.writeString(folder.resolve("notes.md"), "private");
        author.rightClick("lamp");
        author.type("x", "444");

        author.choose("Pack");

        assertThat(outcome(author.editor.tools.pack)).startsWith("Packed 2 files");
        assertThat(Author.get(author.editor.tools.pack::lines))
                .contains("notes.md")
                .anyMatch(line -> line.contains("has no id"));
        try (FileSystem jar = FileSystems.newFileSystem(folder.resolve(folder.getFileName() + ".jar"))) {
            assertThat(Files.readString(jar.getPath("game/game.xml"))).contains("444");
            assertThat(jar.getPath("dev/kineo/packed/Game.class")).exists();
            assertThat(Stream.of(
                                    "dev/kineo/editor",
                                    "org/fife",
                                    "org/commonmark",
                                    "com/github/difflib",
                                    "META-INF/versions/9/com/formdev",
                                    "game/notes.md")
                            .map(jar::getPath))
                    .noneMatch(Files::exists);
        }
    }

    private Player player() {
        return author.editor.tab().session.player();
    }

    private Kineo game() {
        return player().playback().orElseThrow().game();
    }

    private String outcome(TaskPanel task) {
        Author.await("the end of " + task.title(), () -> !task.isBusy());
        return Author.get(author.widget(JLabel.class, task.getName() + " status")::getText);
    }

    private void click(String task, int line) {
        JList<?> list = author.widget(JList.class, task + " results");
        author.settle();
        Author.run(() -> Author.mouse(
                list,
                MouseEvent.MOUSE_RELEASED,
                new Point(40, (int) list.getCellBounds(line, line).getCenterY()),
                MouseEvent.BUTTON1));
    }
}
