package dev.kineo.editor;

import dev.kineo.cli.Schemas;
import dev.kineo.cli.Times;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.preview.Preview;
import dev.kineo.editor.session.Session;
import dev.kineo.render.Offscreen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javax.swing.JTextField;
import javax.swing.RepaintManager;
import org.apache.commons.io.file.PathUtils;

/**
 * Measures how long a selection and an edit hold up Swing's thread, painting included, in a real window, on a scene of 5,000 objects and on
 * a game of 100 scenes. Run it by hand, with {@code objects} or {@code scenes}, in a fresh JVM, since the first of each is
 * the slowest.
 */
public final class EditorTimes {
    private static final int ROUNDS = 11;
    private static final String COMMIT = "commit a field";
    private static final String OBJECT = """
              <obj id="o%d" x="%d" y="%d" res="tile">
                <st id="off"><click go="on"/></st>
                <st id="on"><timer tm="%d" go="off"/></st>
              </obj>
            """;
    private static final String ROOM = """
            <scene>
              <res id="tile" color="#48c" w="8" h="8"/>
            %s  <obj id="exit" res="tile" text="{score}"><click><goto scene="room%d.xml"/></click></obj>
              <include src="hud.xml" shared="1"/>
            </scene>
            """;
    private static final String HUD =
            "<scene>\n  <var id=\"score\"/>\n  <obj id=\"label\" text=\"{score}\"/>\n</scene>\n";

    private final Author author;
    private final Map<String, DoubleStream.Builder> times = new LinkedHashMap<>();

    private EditorTimes(Author author) {
        this.author = author;
    }

    public static void main(String[] args) throws IOException {
        boolean oneScene = args[0].equals("objects");
        int scenes = oneScene ? 1 : 100;
        int objects = oneScene ? 5000 : 50;
        Path folder = Files.createTempDirectory("kineo");
        try {
            String body = IntStream.range(0, objects)
                    .mapToObj(i -> OBJECT.formatted(i, i % 100 * 10, i / 100 * 10, 100 + i))
                    .collect(Collectors.joining());
            for (int room = 0; room < scenes; room++) {
                GameDesk.write(folder, "room" + room + ".xml", ROOM.formatted(body, (room + 1) % scenes));
            }
            GameDesk.write(folder, "hud.xml", HUD);
            try (Author author = new Author(Schemas.FULL, folder.resolve("room0.xml"), Offscreen::open)) {
                new EditorTimes(author).run(folder, objects);
            }
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private void run(Path folder, int objects) {
        Session room = Author.get(author.editor.workspace::current);
        for (int round = 0; round < ROUNDS; round++) {
            Item object = find(room, "o" + (objects - 1 - objects / ROUNDS * round));
            measure("select", () -> room.select(object));
            commit(COMMIT, "x", "1");
            commit("rename an object", "id", "renamed" + round);
            measure("duplicate", () -> room.select(room.edits().duplicate(List.of(object))));
            measure("undo", room::undo);
        }
        Session hud = Author.get(() -> author.editor.workspace.open(folder.resolve("hud.xml")));
        Item score = find(hud, "score");
        Author.run(() -> hud.select(score));
        author.settle();
        for (int round = 0; round < ROUNDS; round++) {
            commit("rename in every file", "id", "score" + round);
        }
        times.forEach((what, millis) ->
                System.out.println(what + ": " + Times.summary(millis.build().toArray())));
    }

    private static Item find(Session session, String id) {
        return Author.get(() -> Desk.find(session.document(), id));
    }

    private void commit(String what, String attribute, String value) {
        JTextField field = Author.get(() -> Author.within(author.editor.tab().properties)
                .filter(widget -> widget instanceof JTextField && attribute.equals(widget.getName()))
                .map(JTextField.class::cast)
                .findFirst()
                .orElseThrow());
        measure(what, () -> {
            field.setText(value);
            field.postActionEvent();
        });
        if (!author.text().contains(attribute + "=\"" + value + "\"")) {
            throw new AssertionError(what + " had no effect");
        }
    }

    private void measure(String what, Runnable work) {
        Session session = Author.get(author.editor.workspace::current);
        Optional<Preview> before = Author.get(session::still);
        long start = System.nanoTime();
        Author.run(() -> {
            work.run();
            paint();
            note(what, start);
        });
        if (what.equals(COMMIT)) {
            Author.await("the new picture", () -> !session.still().equals(before));
            Author.run(() -> {
                paint();
                note("until the view shows that", start);
            });
        }
        author.settle();
    }

    private void paint() {
        author.editor.frame.validate();
        RepaintManager.currentManager(author.editor.frame).paintDirtyRegions();
    }

    private void note(String what, long start) {
        times.computeIfAbsent(what, unused -> DoubleStream.builder()).add((System.nanoTime() - start) / 1e6);
    }
}
