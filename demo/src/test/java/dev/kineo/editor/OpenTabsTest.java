package dev.kineo.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpenTabsTest {
    @TempDir
    Path folder;

    @Test
    void theTabsComeBackInTheirOrderWithoutThoseThatWereClosedOrHaveGone() throws IOException {
        GameDesk.write(
                folder,
                "game.xml",
                "<scene/>",
                "a.xml",
                "<scene/>",
                "b.xml",
                "<scene/>",
                "c.xml",
                "<scene/>",
                "d.xml",
                "<scene/>");
        try (GameDesk desk = start()) {
            Stream.of("d.xml", "c.xml", "b.xml", "a.xml").forEach(name -> desk.workspace.open(folder.resolve(name)));
            desk.workspace.close(desk.workspace.current());
        }
        Files.delete(folder.resolve("c.xml"));

        try (GameDesk desk = start()) {
            assertThat(desk.workspace.sessions())
                    .extracting(session -> session.document().file().name())
                    .containsExactly("game.xml", "d.xml", "b.xml");
            assertThat(desk.workspace.current().document()).isSameAs(desk.document("game.xml"));
        }
    }

    private GameDesk start() {
        GameDesk desk = new GameDesk(folder.resolve("game.xml"));
        OpenTabs.restoreAndRemember(desk.workspace, new Settings(folder.resolve("settings")));
        return desk;
    }
}
