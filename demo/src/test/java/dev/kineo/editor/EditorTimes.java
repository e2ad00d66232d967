package dev.kineo.editor;

import dev.kineo.cli.Schemas;
import dev.kineo.cli.Times;
import dev.kineo.editor.document.Item;
import dev.kineo.render.Offscreen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JTextField;
import org.apache.commons.io.file.PathUtils;

/**
 * Measures how long a selection and the commit of a field hold up Swing's thread, layout included and painting aside, in
 * a real window on 5,000 objects. Run it by hand, in a fresh JVM, since the first of each is the slowest.
 */
public final class EditorTimes {
    private static final int OBJECTS = 5000;
    private static final int ROUNDS = 21;
    private static final String OBJECT = """
              <obj id="o%d" x="%d" y="%d" res="tile">
                <st id="off"><click go="on"/></st>
                <st id="on"><timer tm="%d" go="off"/></st>
              </obj>
            """;

    private EditorTimes() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createTempDirectory("kineo");
        Path scene = Files.writeString(
                folder.resolve("large.xml"),
                IntStream.range(0, OBJECTS)
                        .mapToObj(i -> OBJECT.formatted(i, i % 100 * 10, i / 100 * 10, 100 + i))
                        .collect(Collectors.joining(
                                "", "<scene>\n  <res id=\"tile\" color=\"#48c\" w=\"8\" h=\"8\"/>\n", "</scene>\n")));
        double[] selections = new double[ROUNDS];
        double[] commits = new double[ROUNDS];
        try (Author author = new Author(Schemas.FULL, scene, Offscreen::open)) {
            for (int round = 0; round < ROUNDS; round++) {
                String id = "o" + (OBJECTS - 1 - 200 * round);
                Item object =
                        Author.get(() -> Desk.find(author.editor.tab().session.document(), id));
                selections[round] =
                        millis(author, () -> author.editor.tab().session.select(object));
                JTextField x = author.widget(JTextField.class, "x");
                commits[round] = millis(author, () -> {
                    x.setText("1");
                    x.postActionEvent();
                });
            }
        } finally {
            PathUtils.deleteDirectory(folder);
        }
        System.out.println("select: " + Times.summary(selections));
        System.out.println("commit: " + Times.summary(commits));
    }

    private static double millis(Author author, Runnable work) {
        double millis = Author.get(() -> {
            long start = System.nanoTime();
            work.run();
            author.editor.frame.validate();
            return (System.nanoTime() - start) / 1e6;
        });
        author.settle();
        return millis;
    }
}
