package dev.kineo.window.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileWatchTest {
    private final FileWatch watch = new FileWatch();

    @TempDir
    Path folder;

    private Path scene;

    @BeforeEach
    void follow() throws IOException {
        scene = Files.writeString(folder.resolve("game.xml"), "<scene/>");
        watch.follow(List.of(scene));
    }

    @Test
    void waitsForTheLastOfTwoWrites() throws IOException {
        Files.writeString(scene, "<sce");
        assertThat(watch.hasSettled()).isFalse();
        Files.writeString(scene, "<scene></scene>");
        assertThat(polls()).containsExactly(false, true, false);
    }

    @Test
    void seesAPictureTurnUpInANewFolder() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("res")).resolve("Door.PNG"), "");
        assertThat(polls()).containsExactly(false, true, false);
    }

    @Test
    void ignoresRecordingsAndAnEditorsOwnFiles() throws IOException {
        for (String name : List.of("bug.txt", "game.xml~", ".#game.xml")) {
            Files.writeString(folder.resolve(name), "x");
        }
        assertThat(polls()).containsOnly(false);
    }

    private List<Boolean> polls() {
        return List.of(watch.hasSettled(), watch.hasSettled(), watch.hasSettled());
    }
}
