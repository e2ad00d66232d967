package dev.kineo.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.cli.Schemas;
import dev.kineo.render.GraphicsException;
import dev.kineo.testing.NeedsDisplay;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsDisplay
class DeletingTest {
    private static final String HALL = """
            <scene><include src='bag.xml'/><var id='gold' shared='1'/>
              <obj id='wall'><obj id='door'><st id='shut'><click go='open'/></st><st id='open'/></obj></obj>
              <obj id='lever'><click><set obj='door' st='open'/><set obj='lever' x='1'/></click></obj>
            </scene>""";
    private static final String BAG = "<scene>\n<obj id='key' x='{@door.x}' text='{gold}'/></scene>";
    private static final String YARD = """
            <scene><include src='bag.xml'/><var id='gold' shared='1'/>
              <obj id='door'/><obj id='bell' x='{@door.x}'/>
            </scene>""";

    @TempDir
    Path folder;

    private Author author;

    @BeforeEach
    void open() throws IOException {
        GameDesk.write(folder, "hall.xml", HALL, "bag.xml", BAG, "yard.xml", YARD);
        author = new Author(Schemas.FULL, folder.resolve("hall.xml"), () -> {
            throw new GraphicsException("none is needed");
        });
    }

    @AfterEach
    void close() {
        author.close();
    }

    @Test
    void theUsesOfADeletedObjectAreNamedAndOneUndoBringsItBack() {
        assertThat(noticeOfDeleting("wall"))
                .isEqualTo(
                        "\"door\" is gone, but still used by key (bag.xml:2) and lever (hall.xml:2). Undo brings it back.");
        Author.run(author.editor.tab().session::undo);
        assertThat(author.text()).isEqualTo(HALL);
    }

    @Test
    void soAreThoseOfAState() {
        assertThat(noticeOfDeleting("door open")).contains("\"open\"", "door (hall.xml:2) and lever (hall.xml:3)");
    }

    @Test
    void nothingIsSaidOfWhatOnlyUsesItselfOrIsDeclaredElsewhereToo() {
        assertThat(noticeOfDeleting("lever")).isEmpty();
        assertThat(noticeOfDeleting("gold")).isEmpty();
    }

    private String noticeOfDeleting(String path) {
        String before = author.text();
        author.rightClick(path);
        author.choose("Delete");
        assertThat(author.text()).isNotEqualTo(before);
        return author.read("notice");
    }
}
