package dev.kineo.game;

import static org.assertj.core.api.Assertions.*;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.kineo.Actor;
import dev.kineo.Census;
import dev.kineo.Kineo;
import dev.kineo.load.ClassPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

/** Replays the inputs beside it. With JAZZER_FUZZ=1 it searches for new ones. */
class SaveFuzzTest {
    private static final Path GAME = ClassPath.of(SaveFuzzTest.class, "format-1/hall.xml");

    @TempDir
    static Path folder;

    @FuzzTest(maxDuration = "90s")
    void aSaveIsLoadedAndPlaysOrIsRefusedAndChangesNothing(byte[] bytes) throws IOException {
        Rig rig = new Rig(folder, Kineo.builder().saveFolder(folder));
        Kineo kineo = rig.kineo;
        Actor bomb = kineo.load(GAME).actor("bomb");
        Census before = kineo.census();
        Files.write(folder.resolve("s.save.json"), bytes);

        try {
            kineo.saves().load("s");
        } catch (SaveException refused) {
            assertThat(refused).hasMessageStartingWith("cannot load the slot");
            assertThat(kineo.census()).isEqualTo(before);
            assertThat(bomb.alive()).isTrue();
            return;
        }
        assertThat(bomb.alive()).isFalse();
        kineo.scenes().back();
        kineo.step(3);
    }
}
