package dev.kineo.editor.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kineo.KineoModule;
import dev.kineo.cli.Schemas;
import dev.kineo.editor.Desk;
import dev.kineo.editor.GameDesk;
import dev.kineo.editor.document.Documents;
import dev.kineo.editor.document.GameFolder;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.OutsideEdit;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.document.SaveReport;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.SceneFile;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.edits.Edits;
import dev.kineo.editor.names.Fields;
import dev.kineo.editor.names.GameMap;
import dev.kineo.editor.names.GameRoot;
import dev.kineo.editor.preview.Problem;
import dev.kineo.xml.Diagnostic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorkspaceTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"ferry, inn.xml", "escape, hud.xml", "platformer, stacks.xml"})
    void aSampleGameOpensFromAnyFileWithNoProblemAndSavesUnchanged(String name, String file) throws Exception {
        Path original = Path.of("games", name);
        PathUtils.copyDirectory(original, folder);
        try (GameDesk desk = new GameDesk(folder.resolve(file))) {
            assertThat(desk.workspace.firstScene())
                    .isEqualTo(folder.resolve(name + ".xml"))
                    .isEqualTo(GameRoot.startIn(folder, Schemas.FULL));
            assertThat(desk.settled().problems()).isEmpty();

            assertThat(desk.workspace
                            .documents()
                            .save(desk.workspace.documents().all())
                            .written())
                    .hasSizeGreaterThan(4);

            assertSameFiles(original);
        }
    }

    static Stream<Path> sampleGames() {
        return GameFolder.files(Path.of("games")).stream()
                .filter(file -> file.endsWith(file.getParent().getFileName() + ".xml"));
    }

    @ParameterizedTest
    @MethodSource("sampleGames")
    void everySampleGameOpensFromItsFolderAndSavesUnchanged(Path first) throws IOException {
        PathUtils.copyDirectory(first.getParent(), folder);
        try (GameDesk desk = new GameDesk(GameRoot.startIn(folder, Schemas.FULL))) {
            Documents documents = desk.workspace.documents();

            assertThat(desk.workspace.firstScene())
                    .hasFileName(first.getFileName().toString());
            assertThat(documents.save(documents.all()).isWhole()).isTrue();
            assertSameFiles(first.getParent());
        }
    }

    @Test
    void theStartAndWhatIsSharedFollowTheEdits() throws IOException {
        try (GameDesk desk = GameDesk.of(
                folder,
                "a.xml",
                "<scene><obj><click><goto scene='b.xml'/></click></obj></scene>",
                "b.xml",
                "<scene><include src='c.xml'/></scene>",
                "c.xml",
                "<scene/>")) {
            GameMap map = desk.workspace.map();
            Path part = folder.resolve("c.xml");
            assertThat(map.startOf(part)).hasFileName("a.xml");
            assertThat(map.isShared(part)).isFalse();

            desk.set("b.xml", "", "id", "tale");
            assertThat(map.startOf(part)).hasFileName("b.xml");
            desk.set("b.xml", "include", "shared", "1");
            assertThat(map.isShared(part)).isTrue();
            assertThat(map.hostsOf(part)).containsExactly(folder.resolve("b.xml"));
            desk.set("b.xml", "include", "src", "a.xml");
            assertThat(map.hostsOf(part)).containsExactly(part);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"button", "slider"})
    void aGamesKindMayTakeTheNameOfABuiltInOne(String name) throws IOException {
        try (GameDesk desk = GameDesk.of(folder, "game.xml", "<scene><kind id='k'/><obj kn='k'/></scene>")) {
            desk.set("game.xml", "k", "id", name);

            assertThat(desk.text("game.xml"))
                    .isEqualTo("<scene><kind id='%s'/><obj kn='%1$s'/></scene>".formatted(name));
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void randomEditsAcrossAGameUndoneGiveTheSameBytes(long seed) throws IOException {
        Path original = Path.of("games", seed == 2 ? "escape" : "ferry");
        PathUtils.copyDirectory(original, folder);
        Random random = new Random(seed);
        try (GameDesk desk = new GameDesk(GameRoot.startIn(folder, Schemas.FULL))) {
            Documents documents = desk.workspace.documents();
            for (int edit = 0; edit < 60; edit++) {
                Map<Path, String> before = texts(documents);
                try {
                    edit(desk.workspace, random, "n" + edit);
                } catch (Refusal refusal) {
                    assertThat(texts(documents)).isEqualTo(before);
                }
            }
            Map<Path, String> edited = texts(documents);

            int changes = 0;
            for (; documents.history().undoLabel().isPresent(); changes++) {
                desk.workspace.current().undo();
            }
            assertThat(changes).isGreaterThan(40);
            assertThat(documents.save(documents.modified()).isWhole()).isTrue();
            assertSameFiles(original);

            while (documents.history().redoLabel().isPresent()) {
                desk.workspace.current().redo();
            }
            assertThat(texts(documents)).isEqualTo(edited);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ferry", "escape"})
    void aGameWhoseEveryNameIsRenamedStillHasNoProblem(String name) throws Exception {
        PathUtils.copyDirectory(Path.of("games", name), folder);
        try (GameDesk desk = new GameDesk(folder.resolve(name + ".xml"))) {
            int count = 0;
            for (SceneDocument document : desk.workspace.documents().all()) {
                Edits edits = desk.workspace.edits(document);
                for (Item item : document.items()) {
                    // Play makes some of the other names out of parts, which no editor can follow.
                    if (item.naming().isPresent() && !item.id().isEmpty() && (item.is(Tags.KIND) || item.is("var"))) {
                        edits.set(List.of(item), item.naming().orElseThrow(), "name" + count++);
                    }
                }
            }

            assertThat(count).isGreaterThan(15);
            assertThat(desk.settled().problems())
                    .extracting(Problem::diagnostic)
                    .noneMatch(Diagnostic::isError);
        }
    }

    @Test
    void aSaveThatFailsHalfWayLosesNothingAndSaysWhichWereWritten() throws IOException {
        String scene = "<scene><obj id='o'/></scene>";
        try (GameDesk desk = GameDesk.of(folder, "a.xml", scene, "rooms/b.xml", scene, "z.xml", scene)) {
            Stream.of("a.xml", "rooms/b.xml", "z.xml").forEach(file -> desk.set(file, "o", "x", "1"));
            PathUtils.deleteDirectory(folder.resolve("rooms"));
            Documents documents = desk.workspace.documents();

            SaveReport report = documents.save(documents.modified());

            assertThat(report.message())
                    .contains("b.xml cannot be saved", "Written: a.xml, z.xml", "Not written: b.xml");
            assertThat(documents.modified())
                    .extracting(SceneDocument::text)
                    .containsExactly("<scene><obj id='o' x=\"1\"/></scene>");
            assertThat(folder.resolve("z.xml")).content().contains("x=\"1\"");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"😁", "😁😀", "🈀"})
    void anOutsideEditThatChangesHalfOfASurrogatePairIsTakenAsItIs(String text) throws IOException {
        String scene = "<scene><obj text='%s'/></scene>";
        try (GameDesk desk = GameDesk.of(folder, "a.xml", scene.formatted("😀"))) {
            GameDesk.write(folder, "a.xml", scene.formatted(text));

            OutsideEdit.of(desk.document("a.xml")).takeTheirs();

            assertThat(desk.text("a.xml")).isEqualTo(scene.formatted(text));
        }
    }

    @Test
    void aSceneTakesThePlaceOfAnotherOnlyIfThatHasNoUnsavedEditsAndNoUndoThenReachesThat() throws IOException {
        try (GameDesk desk =
                GameDesk.of(folder, "a.xml", "<scene><obj id='a'/></scene>", "b.xml", "<scene><obj id='b'/></scene>")) {
            SceneDocument moved = desk.document("a.xml");
            desk.set("b.xml", "b", "x", "1");
            assertThatThrownBy(() -> moved.save(folder.resolve("b.xml"))).hasMessageContaining("unsaved edits");
            assertThat(desk.text("b.xml")).contains("x=\"1\"");

            desk.workspace.documents().save(List.of(desk.document("b.xml")));
            moved.save(folder.resolve("b.xml"));
            assertThat(desk.text("b.xml")).isEqualTo("<scene><obj id='a'/></scene>");
            assertThat(moved.undoLabel()).isEmpty();
        }
    }

    @Test
    void aSceneWithNoNameIsNeverSavedOverAFile() throws IOException {
        GameDesk.write(folder, "untitled.xml", "<scene id='older'/>");
        SceneDocument untitled = new SceneDocument(Schemas.FULL, SceneFile.untitled(folder));

        assertThat(untitled.documents().save(List.of(untitled)).message()).contains("Save As");
        assertThat(folder.resolve("untitled.xml")).hasContent("<scene id='older'/>");
    }

    @Test
    void aGameWithABrokenAndAMissingRoomOpensShowsBothAndPlays() throws Exception {
        try (GameDesk desk = GameDesk.of(
                folder,
                "game.xml",
                "<scene><obj id='o'><click><goto scene='broken.xml'/><goto scene='gone.xml'/></click></obj></scene>",
                "broken.xml",
                "<scene><obj></scene>")) {
            assertThat(desk.settled().problems())
                    .extracting(
                            problem -> problem.diagnostic().file().getFileName().toString())
                    .containsExactly("game.xml", "broken.xml");

            desk.set("game.xml", "o", "x", "3");
            desk.settled().player().start();

            assertThat(desk.settled()
                            .preview()
                            .orElseThrow()
                            .kineo()
                            .find("o")
                            .orElseThrow()
                            .x())
                    .isEqualTo(3);
            assertThat(desk.settled().player().isPlaying()).isTrue();
        }
    }

    @Test
    void aRoomWithAMissingPictureAndIncludeShowsTheRestAndGoingThereDoesNotEndPlay() throws Exception {
        try (GameDesk desk = GameDesk.of(
                folder,
                "yard.xml",
                "<scene><obj id='well' x='5'/><obj id='tree' res='gone'/><include src='gone.xml'/></scene>",
                "game.xml",
                "<scene><obj id='o'><st id='s'><timer tm='10'><goto scene='yard.xml'/></timer></st></obj></scene>")) {
            Session yard = desk.settled();
            assertThat(yard.problems()).extracting(Problem::message).anyMatch(message -> message.contains("gone.xml"));
            assertThat(yard.preview().orElseThrow().kineo().find("well")).isPresent();

            yard.player().startGame();
            yard.player().tick(0.1);

            assertThat(yard.player().isPlaying()).isTrue();
            assertThat(yard.notice()).contains("yard.xml");
            assertThat(yard.preview().orElseThrow().kineo().find("o")).isPresent();
        }
    }

    @Test
    void theViewFollowsAnEditWhileTheGameIsStillBeingChecked() throws Exception {
        GameDesk.write(folder, "game.xml", "<scene><obj id='o'/></scene>");
        Semaphore checking = new Semaphore(0);
        Semaphore mayCheck = new Semaphore(0);
        KineoModule slow = registry -> registry.check(elements -> {
            checking.release();
            mayCheck.acquireUninterruptibly();
        });
        try (GameDesk desk = new GameDesk(folder.resolve("game.xml"), List.of(slow), Schemas.FULL)) {
            Session session = desk.workspace.current();
            desk.await(() -> session.preview().isPresent());
            assertThat(checking.tryAcquire(Desk.PATIENCE_MINUTES, TimeUnit.MINUTES))
                    .isTrue();

            desk.set("game.xml", "o", "x", "3");
            desk.await(() -> session.preview()
                            .orElseThrow()
                            .kineo()
                            .find("o")
                            .orElseThrow()
                            .x()
                    == 3);

            assertThat(session.isSettled()).isFalse();
        } finally {
            mayCheck.release(100);
        }
    }

    @Test
    void aModuleThatFailsIsAProblemAndTheSceneCanStillBeEdited() throws Exception {
        GameDesk.write(folder, "game.xml", "<scene><obj id='o'/></scene>");
        KineoModule faulty = registry -> {
            throw new NoClassDefFoundError("a/Library");
        };
        try (GameDesk desk = new GameDesk(folder.resolve("game.xml"), List.of(faulty), Schemas.FULL)) {
            desk.set("game.xml", "o", "x", "3");

            assertThat(desk.settled().problems())
                    .singleElement()
                    .extracting(Problem::message)
                    .asString()
                    .contains("a/Library");
        }
    }

    @Test
    void aRoomIsCheckedAsAPartOfItsGameWithTheUnsavedTextsOfAll() throws Exception {
        try (GameDesk desk = GameDesk.of(
                folder,
                "rooms/yard.xml",
                "<scene><include src='../kinds.xml'/><obj id='o' kn='k' text='{gold}'/></scene>",
                "kinds.xml",
                "<scene><kind id='k' x='1'/></scene>",
                "game.xml",
                "<scene><var id='gold' shared='1'/><obj w='9' h='9'><click><goto scene='rooms/yard.xml'/></click></obj></scene>")) {
            desk.set("kinds.xml", "k", "x", "7");

            assertThat(desk.folder).isEqualTo(folder);
            assertThat(desk.settled().problems()).isEmpty();
            assertThat(desk.settled()
                            .preview()
                            .orElseThrow()
                            .kineo()
                            .find("o")
                            .orElseThrow()
                            .x())
                    .isEqualTo(7);
        }
    }

    @Test
    void aNewRoomTakesTheSizeTheSharedIncludesAndTheLibrariesButNotARoomsOwnParts() throws IOException {
        try (GameDesk desk = GameDesk.of(
                folder,
                "game.xml",
                "<scene id='g' title='G' w='640' h='360'><obj><click><goto scene='hall.xml'/></click></obj></scene>",
                "hall.xml",
                "<scene w='640' h='360' px='0'><include src='kinds.xml'/><include src='props.xml'/><include src='bag.xml' shared='1'/></scene>",
                "kinds.xml",
                "<scene><kind id='k'/></scene>",
                "props.xml",
                "<scene><obj/></scene>",
                "bag.xml",
                "<scene><obj/></scene>")) {
            Rooms rooms = new Rooms(desk.workspace);

            assertThat(rooms.create(rooms.fileNamed("up/attic")).text()).isEqualTo("""
                    <scene w="640" h="360" px="0">
                      <include src="../kinds.xml"/>
                      <include src="../bag.xml" shared="1"/>
                    </scene>
                    """);
            Stream.of("", "a?b", "../out", "up/../../out", "hall")
                    .forEach(name -> assertThatThrownBy(() -> rooms.create(rooms.fileNamed(name)))
                            .isInstanceOf(Refusal.class));
        }
    }

    private static void edit(Workspace workspace, Random random, String name) {
        SceneDocument document = pick(random, workspace.documents().all());
        Edits edits = workspace.open(document.file().path()).edits();
        Item item = pick(random, document.items());
        Path file = document.file().path();
        switch (random.nextInt(8)) {
            case 0 -> workspace.renameFile(file, file.resolveSibling(name + ".xml"));
            case 1 -> new Rooms(workspace).create(file.resolveSibling(name + ".xml"));
            case 2 -> edits.delete(List.of(item));
            case 3 -> edits.duplicate(List.of(item));
            case 4 -> edits.set(List.of(item), Fields.plain("nm", ""), name);
            case 5 ->
                workspace
                        .documents()
                        .delete("Delete", workspace.documents().all().size() > 5 ? file : file.resolveSibling("none"));
            default ->
                document.items().stream()
                        .filter(named -> named.naming().isPresent())
                        .skip(random.nextInt(6))
                        .findFirst()
                        .ifPresent(named ->
                                edits.set(List.of(named), named.naming().orElseThrow(), name));
        }
    }

    private void assertSameFiles(Path original) {
        assertThat(GameFolder.files(folder))
                .map(folder::relativize)
                .isEqualTo(GameFolder.files(original).stream()
                        .map(original::relativize)
                        .toList());
        GameFolder.files(folder)
                .forEach(file -> assertThat(file).hasSameBinaryContentAs(original.resolve(folder.relativize(file))));
    }

    private static Map<Path, String> texts(Documents documents) {
        return documents.all().stream()
                .collect(Collectors.toMap(document -> document.file().path(), SceneDocument::text));
    }

    private static <T> T pick(Random random, List<T> options) {
        return options.get(random.nextInt(options.size()));
    }

    @Test
    void aSavedRoomThatUndoRemovesComesBackUnlessTheGameIsSavedWithoutIt() throws IOException {
        try (GameDesk desk = GameDesk.of(folder, "game.xml", "<scene/>")) {
            Path lane = folder.resolve("lane.xml");
            Documents documents = desk.workspace.documents();
            new Rooms(desk.workspace).create(lane);
            documents.history().undo();
            assertThat(documents.unsavedRemovals()).isEmpty();
            documents.history().redo();
            desk.set("lane.xml", "", "title", "Saved work");
            assertThat(documents.save(documents.modified()).isWhole()).isTrue();

            documents.history().undo();
            documents.history().undo();
            assertThat(documents.unsavedRemovals()).containsExactly(lane);
            documents.restoreRemovals();
            assertThat(lane).content().contains("Saved work");

            Files.delete(lane);
            assertThat(documents.save(documents.modified()).isWhole()).isTrue();
            assertThat(documents.unsavedRemovals()).isEmpty();
        }
    }
}
