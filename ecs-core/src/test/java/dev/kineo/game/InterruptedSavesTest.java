package dev.kineo.game;

import static org.assertj.core.api.Assertions.*;

import dev.kineo.Kineo;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Saves in other processes, which are killed or run out of room. {@code -Dkills=100} makes a longer trial of it. */
class InterruptedSavesTest {
    private static final String SCENE = "<obj text='x'><run><moveBy tm='9000' x='9'/></run></obj>".repeat(200);
    private static final int BALLAST = 2_000_000;

    @TempDir
    Path folder;

    @Test
    void aKilledProcessLeavesAWholeSave() throws IOException, InterruptedException {
        Rig rig = game(folder).play(SCENE);
        Random random = new Random(1);
        int halfWritten = 0;
        int kills = Integer.getInteger("kills", 2);
        for (int i = 0; i < kills; i++) {
            Process saver = new ProcessBuilder(command("forever"))
                    .redirectErrorStream(true)
                    .start();
            try {
                assertThat(saver.inputReader().readLine()).isEqualTo("saved");
                Thread.sleep(random.nextInt(40));
                // Every other kill waits for the moment at which a file is being written.
                while (i % 2 == 0 && saver.isAlive() && files().size() == 1) {
                    Thread.onSpinWait();
                }
            } finally {
                saver.destroyForcibly().waitFor();
            }
            halfWritten += files().size() - 1;
            rig.kineo.saves().load("s");
            rig.kineo.step(0);
            assertThat(rig.warnings).isEmpty();
        }
        rig.kineo.saves().save("s");

        assertThat(files())
                .as("after %s of %s kills had left a draft", halfWritten, kills)
                .containsExactly("s.save.json");
        System.out.println(halfWritten + " of " + kills + " kills came while a file was being written");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it takes a shell to limit the size of files")
    void aDiskWithNoRoomLeavesTheOldSave() throws IOException, InterruptedException {
        Rig.onDisk(folder).play(SCENE).kineo.saves().save("s");
        byte[] old = Files.readAllBytes(folder.resolve("saves/s.save.json"));
        List<String> limited = new ArrayList<>(List.of("/bin/sh", "-c", "ulimit -f 500 && exec \"$@\"", "sh"));
        limited.addAll(command("once"));

        Process saver = new ProcessBuilder(limited).redirectErrorStream(true).start();
        String said = new String(saver.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(saver.waitFor()).isNotZero();
        assertThat(said).contains("cannot save to the slot \"s\"", "the disk has room");
        assertThat(folder.resolve("saves/s.save.json")).hasBinaryContent(old);
        assertThat(files()).containsExactly("s.save.json");
    }

    private static Rig game(Path folder) {
        Rig rig = Rig.onDisk(folder);
        String ballast = "x".repeat(BALLAST);
        rig.kineo
                .saves()
                .keep(
                        "ballast",
                        () -> ballast,
                        read -> assertThat(read.length()).isEqualTo(BALLAST));
        return rig;
    }

    private List<String> files() throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve("saves"))) {
            return files.map(file -> String.valueOf(file.getFileName())).toList();
        }
    }

    private List<String> command(String mode) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return List.of(
                java,
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Saver.class.getName(),
                folder.toString(),
                mode);
    }

    static final class Saver {
        private Saver() {}

        public static void main(String[] arguments) {
            Path folder = Path.of(arguments[0]);
            Kineo kineo = game(folder).kineo;
            kineo.load(folder.resolve("main.xml"));
            kineo.saves().save("s");
            System.out.println("saved");
            while (arguments[1].equals("forever")) {
                kineo.step(0.001);
                kineo.saves().save("s");
            }
        }
    }
}
