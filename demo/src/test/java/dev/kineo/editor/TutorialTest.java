package dev.kineo.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.cli.Main;
import dev.kineo.cli.Schemas;
import dev.kineo.editor.preview.Preview;
import dev.kineo.editor.project.MapPanel;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.tasks.TaskPanel;
import dev.kineo.render.Offscreen;
import dev.kineo.scene.Bounds;
import dev.kineo.testing.NeedsDisplay;
import java.awt.Point;
import java.awt.Rectangle;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Follows the tutorial in a real window, by pointer and keys: from a folder of pictures to an adventure that is played,
 * tested, solved and packed. With {@code -Dkineo.rewrite=true} it makes the tutorial's pictures anew.
 */
@NeedsDisplay
class TutorialTest {
    private static final Path DOCS = Path.of("../docs");
    private static final Path EXPECTED = Path.of("src/test/resources/dev/kineo/editor/tutorial");
    private static final List<String> FILES = List.of("game.xml", "lane.xml", "inn.xml", "inventory.xml");
    private static final Pattern NUMBER = Pattern.compile("\\d+(\\.\\d+)?");

    /** A pixel of the screen is more than one of the scene. */
    private static final double POINTER_ERROR = 4;

    @TempDir
    Path top;

    private Path folder;
    private Author author;
    private Designer designer;

    @Test
    void anAdventureIsMadeFromPicturesWithNoXmlTyped() throws IOException {
        folder = Files.createDirectories(top.resolve("herring"));
        PathUtils.copyDirectory(DOCS.resolve("tutorial-pictures"), Files.createDirectories(folder.resolve("res")));
        try (Author opened = new Author(Schemas.FULL, folder.resolve("game.xml"), Offscreen::open)) {
            author = opened;
            designer = new Designer(author);
            makeTheQuay();
            makeTheLane();
            makeTheInn();
            play();
            testSolveAndPack();
        }
        for (String file : FILES) {
            assertAlike(Files.readString(folder.resolve(file)), Files.readString(EXPECTED.resolve(file)));
        }
        assertTheTutorialSaysWhatWasDone();
    }

    private void makeTheQuay() throws IOException {
        designer.fill("Game id", "herring");
        designer.fill("Width, px", "1280");
        designer.fill("Height, px", "720");
        designer.press("Enter");
        designer.click("Assets");
        put("quay.jpg", 640, 360);
        put("nell.png", 300, 520);
        add("hero");
        designer.press("Enter");
        illustrate("hero.jpg", designer.in(author.editor.frame, 0, 0), designer.in(author.editor.frame, -1, -1));
        designer.togglePlay("F5");
        designer.click(designer.at(400, 650));
        Author.await("Nell's walk", () -> game().find("nell").orElseThrow().x() > 390);
        designer.togglePlay("F5");

        put("barnaby.png", 760, 480);
        add("character");
        designer.fill("Greeting", "The inn? Locked.");
        designer.fill("Wants", "kipper");
        designer.fill("Gives", "magnet");
        designer.click("Make It");
        designer.clickWord("barnaby say", "text");
        designer.press("Enter");
        designer.enter("nell: And the key?", "At the bottom of the well.");
        illustrateWithCards("talk.jpg");
        designer.press("Esc");

        addExit("lane", 1210, 580);
    }

    private void makeTheLane() throws IOException {
        designer.choose("lane.xml");
        put("lane.jpg", 640, 360);
        put("nell.png", 200, 520);
        add("hero");
        designer.press("Enter");
        addExit("game", 60, 580);

        put("kipper.png", 1040, 640);
        add("thing");
        designer.enter("Hardly trodden on.");

        put("well.png", 760, 520);
        add("lock");
        designer.fill("Key", "magnet");
        designer.fill("Remark", "The key is far down.");
        designer.fill("Inside is", "key");
        designer.click("Make It");

        put("door.png", 392, 408);
        add("lock");
        designer.fill("Key", "key");
        designer.fill("Picture when open", "ajar");
        designer.fill("Leads to", "inn");
        designer.click("Make It");
        illustrate(
                "lock.png",
                designer.in(author.editor.tab().inspector, 0, 0),
                designer.in(author.editor.tab().inspector, -1, 490));
    }

    private void makeTheInn() throws IOException {
        designer.choose("inn.xml");
        put("inn.jpg", 640, 360);
        put("nell.png", 260, 520);
        put("tansy.png", 920, 480);
        put("bell.png", 700, 480);
        designer.press("Ctrl+K");
        JComponent search = author.widget(JComponent.class, "add");
        illustrate("add.png", designer.in(search, 0, 0), designer.in(search, -1, -1));
        designer.enter("click");
        add("say");
        designer.enter("No need to ring. Your bed is made.", "nell: At last.");
        designer.press("Esc");
        designer.clickWord("bell say", "obj");
        illustrateWithCards("pick.jpg");
        designer.click(designer.at(920, 480));
        designer.press("Esc");
        assertThat(new CardAuthor(author).read())
                .containsExactly("When clicked:", "  tansy No need to ring. Your bed is made.", "  nell At last.");
        designer.press("Ctrl+S");
        assertThat(Author.get(author.editor.tab().session::problems)).isEmpty();
        designer.click("Map");
        MapPanel map = author.widget(MapPanel.class, "map");
        Author.await("the map's pictures", () -> {
            map.paintImmediately(new Rectangle(map.getSize()));
            return !map.isBusy();
        });
        Point middle = Author.get(() -> map.placeOf(folder.resolve("lane.xml")));
        illustrate("map.jpg", designer.in(map, 0, middle.y - 90), designer.in(map, -1, middle.y + 90));
    }

    private void play() throws IOException {
        Set<String> heard = new LinkedHashSet<>();
        designer.togglePlay("Shift+F5");
        Author.run(() -> {
            Session session = author.editor.tab().session;
            // A step then covers a second at most, so no line goes unseen.
            session.player().speed(4);
            session.on(
                    Topic.PICTURE,
                    () -> session.player()
                            .playback()
                            .ifPresent(playing -> speech().forEach(actor -> heard.add(actor.text()))));
        });
        goThrough("to-lane", "lane.xml");
        designer.click(placeOf("loose-kipper"));
        awaitQuiet("the kipper is taken", () -> game().find("loose-kipper").isEmpty());
        goThrough("to-game", "game.xml");

        designer.click(placeOf("barnaby"));
        Point offer = option("Here is the kipper.");
        illustrate("play.jpg", designer.at(0, 0), designer.at(1280, 720));
        designer.click(offer);
        Author.await("the magnet", () -> stateOf("magnet").equals("held"));
        designer.click(option("Goodbye."));
        awaitQuiet("the talk is over", () -> true);
        goThrough("to-lane", "lane.xml");

        designer.drag(placeOf("magnet"), placeOf("well"));
        awaitQuiet("the key is found", () -> heard.contains("I have found the key."));
        designer.drag(placeOf("key"), placeOf("door"));
        awaitQuiet("the door is open", () -> stateOf("door").equals("open"));
        goThrough("door", "inn.xml");
        designer.click(placeOf("bell"));
        awaitQuiet("the last line is said", () -> heard.contains("At last."));

        assertThat(Author.get(() -> List.copyOf(heard)))
                .containsSubsequence(
                        "Hardly trodden on.",
                        "The inn? Locked.",
                        "And the key?",
                        "At the bottom of the well.",
                        "Take this magnet.",
                        "No need to ring. Your bed is made.");
    }

    private void testSolveAndPack() throws IOException {
        designer.press("Ctrl+Shift+K");
        assertThat(outcomeOf(author.editor.tools.test)).isEqualTo("1 passed, 0 failed");
        designer.togglePlay("F5");

        designer.click("Solve");
        assertThat(outcomeOf(author.editor.tools.solve)).isEqualTo("Can be won; no dead ends");
        illustrate(
                "solve.png",
                designer.in(author.editor.tab().dock, 0, 0),
                designer.in(author.editor.tab().dock, -1, -1));
        designer.choose("Keep the solution as a test");
        designer.click("Test");
        assertThat(outcomeOf(author.editor.tools.test)).isEqualTo("2 passed, 0 failed");

        designer.click("Pack");
        assertThat(outcomeOf(author.editor.tools.pack)).startsWith("Packed 17 files");
        assertThat(Author.get(author.editor.tools.pack::lines).subList(0, 3))
                .as("no warnings")
                .containsExactly("Play herring.jar", folder.toString(), "Left out");
        Path unpacked = Files.createDirectories(top.resolve("unpacked"));
        try (FileSystem jar = FileSystems.newFileSystem(folder.resolve("herring.jar"))) {
            PathUtils.copyDirectory(jar.getPath("game"), unpacked);
        }
        StringWriter out = new StringWriter();
        assertThat(Main.run(
                        out,
                        out,
                        "test",
                        unpacked.resolve("game.xml").toString(),
                        folder.resolve("tests/play.txt").toString()))
                .as(out::toString)
                .isZero();
    }

    /** Whatever it has in bold has been clicked or pressed, what it has as code has been typed, and its XML has been written. */
    private void assertTheTutorialSaysWhatWasDone() throws IOException {
        String page = Files.readString(DOCS.resolve("tutorial.md"));
        String prose = page.replaceAll("(?s)```.*?```", "");
        assertThat(matches("\\*\\*(.+?)\\*\\*", prose)).isNotEmpty().isSubsetOf(designer.used);
        assertThat(matches("`(.+?)`", prose))
                .filteredOn(code -> !Files.exists(folder.resolve(code))
                        && !Files.exists(Path.of("..", code))
                        && !code.matches("(kineo|mvn|java)\\b.*"))
                .isNotEmpty()
                .isSubsetOf(designer.used);
        assertThat(Files.readString(EXPECTED.resolve("lane.xml")))
                .contains(matches("(?s)```text\n(  <obj.*?)```", page));
    }

    /** Drags a picture from the assets to a place in the scene. */
    private void put(String picture, int x, int y) {
        String before = author.text();
        designer.drag(designer.entry(picture), designer.at(x, y));
        Author.await(
                picture + " in the scene",
                () -> !author.editor.tab().session.document().text().equals(before));
        author.settle();
    }

    private void add(String search) {
        designer.press("Ctrl+K");
        designer.enter(search);
    }

    /** With nothing selected the exit is a new hot spot, in the middle of the scene. */
    private void addExit(String room, int x, int y) {
        designer.click(designer.at(640, -20));
        add("exit");
        designer.enter(room);
        designer.drag(designer.at(640, 432), designer.at(x, y));
    }

    private void goThrough(String exit, String scene) {
        designer.click(placeOf(exit));
        Author.await(scene, () -> game().scenes().shown().equals(List.of(scene)));
    }

    /** Waits until an option is offered, and gives its place. */
    private Point option(String words) {
        Supplier<Optional<Actor>> offered =
                () -> speech().filter(actor -> actor.text().endsWith(words)).findFirst();
        Author.await(words, () -> offered.get().isPresent());
        return placeOf(() -> offered.get().orElseThrow());
    }

    /** A click during a line would only end that line. */
    private void awaitQuiet(String what, Callable<Boolean> condition) {
        Author.await(what, () -> condition.call() && speech().findAny().isEmpty());
    }

    /** The lines and options on show: every text but the inventory's title. */
    private Stream<Actor> speech() {
        return preview().drawn().stream()
                .filter(actor ->
                        preview().isVisible(actor) && !List.of("", "Bag").contains(actor.text()));
    }

    private Point placeOf(String object) {
        return placeOf(() -> game().find(object).orElseThrow());
    }

    private Point placeOf(Supplier<Actor> object) {
        Bounds bounds = Author.get(() -> preview().bounds(object.get()));
        return designer.at((bounds.left + bounds.right) / 2, (bounds.top + bounds.bottom) / 2);
    }

    private String stateOf(String object) {
        return game().find(object).orElseThrow().state();
    }

    private Preview preview() {
        return author.editor.tab().session.preview().orElseThrow();
    }

    private Kineo game() {
        return author.editor.tab().session.player().playback().orElseThrow().game();
    }

    private String outcomeOf(TaskPanel task) {
        Author.await("the end of " + task.title(), () -> task.isShowing() && !task.isBusy());
        return Author.get(author.widget(JLabel.class, task.getName() + " status")::getText);
    }

    /** The same to the letter, but for where the pointer has put things. */
    private static void assertAlike(String written, String expected) {
        Function<String, double[]> numbers = text -> NUMBER.matcher(text)
                .results()
                .mapToDouble(number -> Double.parseDouble(number.group()))
                .toArray();
        assertThat(NUMBER.matcher(written).replaceAll("#"))
                .isEqualTo(NUMBER.matcher(expected).replaceAll("#"));
        assertThat(numbers.apply(written)).containsExactly(numbers.apply(expected), within(POINTER_ERROR));
    }

    private static List<String> matches(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private void illustrateWithCards(String name) throws IOException {
        illustrate(
                name, designer.in(author.editor.tab().view, 0, 0), designer.in(author.editor.tab().inspector, -1, 600));
    }

    private void illustrate(String name, Point corner, Point opposite) throws IOException {
        if (Boolean.getBoolean("kineo.rewrite")) {
            Illustrations.save(designer.look(corner, opposite), DOCS.resolve("images/tutorial-" + name));
        }
    }
}
