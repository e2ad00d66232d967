package dev.kineo.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.kineo.KineoModule;
import dev.kineo.cli.Schemas;
import dev.kineo.editor.document.Documents;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.Splice;
import dev.kineo.editor.session.Rooms;
import dev.kineo.editor.session.Session;
import dev.kineo.render.Offscreen;
import dev.kineo.scene.Transform;
import dev.kineo.testing.NeedsDisplay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.JButton;
import javax.swing.JTextField;
import javax.swing.plaf.basic.BasicHTML;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.SystemUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rare ways of working, each of which must leave the author's text whole and the editor usable. */
@NeedsDisplay
class LostWorkTest {
    private static final String SCENE = "<scene><obj id='o' w='9' h='9' text='C:\\new'/></scene>";

    @TempDir
    Path folder;

    @Test
    void unsavedEditsOutliveTheirFileEvenWithNoTabAndNoUndo() throws IOException {
        GameDesk.write(folder, "a.xml", SCENE, "b.xml", SCENE);
        try (Author author = open("a.xml")) {
            Documents documents = author.editor.workspace.documents();
            Author.run(() -> {
                SceneDocument other = documents.open(folder.resolve("b.xml"));
                other.apply("Edit", List.of(Splice.insert(0, " ")));
                documents.save(List.of(other));
                other.undo();
            });
            type(author, "x", "1");
            Files.delete(folder.resolve("b.xml"));

            Author.run(author.editor.files.disk::look);

            assertThat(Author.get(documents::modified)).hasSize(2);
            assertThat(author.read("file banner")).isEqualTo("b.xml is no longer on disk.");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Restore", "Discard"})
    void aSavedRoomThatUndoHasRemovedOutlivesACrash(String choice, @TempDir Path atTheCrash) throws IOException {
        GameDesk.write(folder, "a.xml", SCENE);
        Path lane = folder.resolve("lane.xml");
        Path kept = folder.resolve("recovery");
        String saved;
        try (Author author = open("a.xml")) {
            Documents documents = author.editor.workspace.documents();
            Author.run(() -> new Rooms(author.editor.workspace)
                    .create(lane)
                    .apply("Edit", List.of(Splice.insert(0, "<!-- Saved work -->"))));
            author.choose("Save");
            saved = Files.readString(lane);
            Author.run(() -> {
                documents.history().undo();
                documents.history().undo();
                author.editor.files.recovery.flush();
            });
            PathUtils.copyDirectory(kept, atTheCrash);
        }
        PathUtils.copyDirectory(atTheCrash, kept);
        assertThat(lane).doesNotExist();

        try (Author author = open("a.xml")) {
            assertThat(author.read("recovery banner")).contains("lane.xml");
            Author.run(() -> Author.within(author.editor.frame)
                    .filter(widget -> widget instanceof JButton button && choice.equals(button.getText()))
                    .findFirst()
                    .ifPresent(button -> ((JButton) button).doClick(0)));
            assertThat(Author.get(author.editor.workspace.map()::files)).contains(lane);
        }
        assertThat(lane).content().contains("Saved work").isEqualTo(saved);
        assertThat(kept).isEmptyDirectory();
    }

    @Test
    void aBackslashInATextStaysThroughAnEditOfThatText() throws IOException {
        GameDesk.write(folder, "a.xml", SCENE);
        try (Author author = open("a.xml")) {
            type(author, "x", "1");
            author.type("text", Author.<String>get(author.widget(JTextField.class, "text")::getText) + "\\ngame");

            assertThat(author.text()).contains("text='C:\\new&#xa;game'");
        }
    }

    @Test
    void aFileNameIsNotTakenForHtml() throws IOException {
        assumeFalse(SystemUtils.IS_OS_WINDOWS, "no file there has such a name");
        GameDesk.write(folder, "<html><b>a.xml", SCENE);
        try (Author author = open("<html><b>a.xml")) {
            assertThat(Author.get(() -> author.editor.tabStrip.getTitleAt(1)))
                    .endsWith("<html><b>a.xml")
                    .matches(title -> !BasicHTML.isHTMLString(title));
        }
    }

    @Test
    void aModuleThatFailsToDrawLeavesOutlinesUntilItDrawsAgain() throws IOException {
        AtomicBoolean failing = new AtomicBoolean(true);
        KineoModule faulty = registry -> registry.painter(Transform.class, (place, surface) -> {
            if (failing.get()) {
                throw new IllegalStateException("out of ink");
            }
        });
        GameDesk.write(folder, "a.xml", SCENE);
        try (Author author = new Author(Schemas.FULL, List.of(faulty), folder.resolve("a.xml"), Offscreen::open)) {
            assertThat(author.read("graphics banner")).contains("out of ink");

            failing.set(false);
            type(author, "x", "1");
            author.settle();
            assertThat(author.read("graphics banner")).isEmpty();
        }
    }

    private Author open(String scene) {
        return new Author(Schemas.FULL, folder.resolve(scene), Offscreen::open);
    }

    private static void type(Author author, String attribute, String value) {
        Session session = Author.get(() -> author.editor.tab().session);
        Author.run(() -> session.select(Desk.find(session.document(), "o")));
        author.type(attribute, value);
    }
}
