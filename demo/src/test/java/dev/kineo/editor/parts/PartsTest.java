package dev.kineo.editor.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kineo.cli.Main;
import dev.kineo.cli.Schemas;
import dev.kineo.editor.Desk;
import dev.kineo.editor.GameDesk;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.session.Session;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PartsTest {
    private static final String EMPTY = "<scene w=\"800\" h=\"600\">\n</scene>\n";

    @TempDir
    Path folder;

    private GameDesk desk;

    @BeforeEach
    void drawPictures() throws IOException {
        Files.createDirectories(folder.resolve("res"));
        for (String name : List.of("ada", "coin", "key", "keeper", "door", "ajar", "chest", "gem")) {
            Desk.picture(folder.resolve("res/" + name + ".png"), name.hashCode());
        }
    }

    @AfterEach
    void close() {
        desk.close();
    }

    @Test
    void threeRoomsWithAnInventoryATalkAndAPuzzleAreProvedWinnable() throws Exception {
        desk = GameDesk.of(folder, "game.xml", EMPTY);
        make("hero", drop("ada", 400, 400));
        make("thing", drop("coin", 200, 500), "remark", "Mine now.");
        make("exit", "", "to", "yard");
        desk.workspace.open(folder.resolve("yard.xml"));
        make("character", drop("keeper", 600, 420), "wants", "coin", "gives", "key");
        make("exit", drop("ajar", 60, 400), "to", "game.xml");
        make("exit", drop("door", 400, 300), "to", "tower");
        make("lock", "door", "key", "key", "opened", "ajar");
        make("hero", "", "picture", "ada");

        assertThat(desk.settled().problems()).isEmpty();
        assertThat(desk.text("game.xml")).startsWith("""
                <scene w="800" h="600">
                  <obj id="floor" w="800" h="600" px="0" py="0" cursor="arrow">
                    <area points="30,402 770,402 770,570 30,570"/>
                    <click>
                      <run>
                        <walk obj="ada" x="{pointer.x}" y="{pointer.y}"/>
                      </run>
                    </click>
                  </obj>
                  <obj id="ada" x="400" y="432" py="1" z="1" res="ada">
                    <walker area="floor" v="0.3"/>
                  </obj>
                  <obj id="loose-coin" x="200" y="500" res="coin">
                    <click>
                      <run>
                        <walk obj="ada" x="{@self.x}" y="{@self.y + 32}"/>
                        <set obj="coin" st="held"/>
                        <hide/>
                        <say obj="ada" text="Mine now."/>
                        <removeSelf/>
                      </run>
                    </click>
                  </obj>
                """);
        assertThat(desk.text("yard.xml")).contains("<walk obj=\"ada\" x=\"{@self.x - 64}\" y=\"{@self.y + 32}\"/>");
        assertThat(solve("scene:tower.xml"))
                .contains("winnable: 5 moves", "dead ends: 0", "click loose-coin", "drag key onto door");
    }

    @Test
    void aKeyThatALockHasAskedForIsTheOneThatIsLaterLaidInARoom() throws Exception {
        desk = GameDesk.of(folder, "game.xml", EMPTY);
        make("lock", drop("chest", 400, 300), "key", "key", "gives", "gem");
        make("thing", drop("key", 100, 500));

        assertThat(desk.item("inventory.xml", "inventory").children())
                .extracting(Item::id)
                .containsExactly("", "", "key", "gem");
        assertThat(desk.text("game.xml")).contains("id=\"loose-key\"");
        assertThat(solve("state:gem=held")).contains("winnable: 2 moves", "dead ends: 0");
    }

    @Test
    void aPictureThatOneRoomDeclaresIsSeenInEveryRoom() throws Exception {
        desk = GameDesk.of(
                folder,
                "game.xml",
                "<scene><res id='shiny' src='res/gem.png' cols='2'/><obj id='gem' x='300' y='300' res='shiny'/></scene>",
                "rooms/cellar.xml",
                "<scene/>",
                "pause.xml",
                "<scene><obj text='Paused'/></scene>");
        make("thing", "gem");
        make("exit", "", "to", "rooms/cellar");

        assertThat(desk.text("inventory.xml"))
                .contains("<res id=\"shiny-carried\" src=\"res/gem.png\" cols=\"2\"/>")
                .contains("<obj id=\"gem\" kn=\"inventory-item\" w=\"32\" h=\"64\" res=\"shiny-carried\"/>");
        assertThat(desk.text("rooms/cellar.xml")).contains("<include src=\"../inventory.xml\" shared=\"1\"/>");
        assertThat(desk.text("pause.xml")).doesNotContain("include");
        assertThat(desk.settled().problems())
                .noneMatch(problem -> problem.diagnostic().isError());
    }

    @Test
    void aGameMayBeginWithAThingInTheInventory() throws Exception {
        desk = GameDesk.of(folder, "game.xml", EMPTY);
        make("inventory", "", "first", "key");
        make("lock", drop("door", 400, 300), "key", "key", "to", "out");

        assertThat(solve("scene:out.xml")).contains("winnable: 2 moves", "dead ends: 0");
    }

    @Test
    void aPartIsOneUndoAndARefusedOneLeavesNothing() throws Exception {
        desk = GameDesk.of(folder, "game.xml", EMPTY, "hall.xml", EMPTY);
        String door = drop("door", 400, 300);
        String before = desk.text("game.xml");

        assertThatThrownBy(() -> make("lock", door)).hasMessage("“Key” is needed; fill it in.");
        assertThatThrownBy(() -> make("lock", door, "key", "nothing")).hasMessageContaining("no picture “nothing”");
        assertThatThrownBy(() -> make("lock", door, "key", "key", "to", "../out"))
                .isInstanceOf(Refusal.class);
        assertThat(desk.text("game.xml")).isEqualTo(before);
        assertThat(folder.resolve("inventory.xml")).doesNotExist();

        make("lock", door, "key", "key", "to", "vault");
        assertThat(desk.text("hall.xml")).contains("inventory.xml");
        desk.workspace.current().undo();

        assertThat(desk.text("game.xml")).isEqualTo(before);
        assertThat(desk.text("hall.xml")).isEqualTo(EMPTY);
        assertThat(folder).isDirectoryNotContaining("glob:**/{inventory,vault}.xml");

        desk.workspace.current().redo();
        assertThat(desk.text("inventory.xml")).contains("id=\"key\"");
        assertThat(desk.settled().problems())
                .noneMatch(problem -> problem.diagnostic().isError());
    }

    private String drop(String picture, int x, int y) {
        return desk.workspace
                .current()
                .imports()
                .add(List.of(folder.resolve("res/" + picture + ".png")), x, y)
                .get(0)
                .id();
    }

    private void make(String id, String object, String... answers) throws InterruptedException {
        Session session = desk.workspace.current();
        session.select(Desk.find(session.document(), object));
        Part part = Part.all(Schemas.FULL).stream()
                .filter(known -> known.title().id().equals(id))
                .findFirst()
                .orElseThrow();
        new Room(desk.settled(), part).make(NewElement.of("", answers).attributes());
    }

    private String solve(String goal) {
        desk.workspace
                .documents()
                .modified()
                .forEach(document -> document.save(document.file().path()));
        StringWriter out = new StringWriter();
        int unused =
                Main.run(out, out, "solve", folder.resolve("game.xml").toString(), "--goal", goal, "--threads", "1");
        return out.toString();
    }
}
