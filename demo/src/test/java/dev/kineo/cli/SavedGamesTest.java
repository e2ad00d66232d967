package dev.kineo.cli;

import static org.assertj.core.api.Assertions.*;

import dev.kineo.InputScript;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedGamesTest {
    @Provide
    Arbitrary<String> games() {
        return Arbitraries.of("memory", "escape");
    }

    @Property(tries = 4, seed = "9", shrinking = ShrinkingMode.OFF)
    void aGameThatIsSavedAndLoadedGoesOnAsTheUnbrokenOneDoes(@ForAll("games") String game, @ForAll long seed)
            throws IOException {
        String script = "games/" + game + "/play.txt";
        List<String> play = List.of("trace", "games/" + game + "/" + game + ".xml", "--input", script, "--step", "50");
        long end = Math.round(InputScript.read(Path.of(script)).duration() * 1000) + 3000;
        long at = new Random(seed).nextInt((int) end);
        String times = at + "," + (at + 137) + "," + (at + end) / 2 + "," + end;
        Path save = Files.createTempFile("kineo", ".json");
        try {
            List<String> before = lines(play, "--events", "--until", "" + at, "--save", save.toString());
            List<String> after = lines(play, "--events", "--until", "" + end, "--load", save.toString());

            assertThat(Stream.concat(before.stream(), after.stream().skip(1)))
                    .as("saved at " + at)
                    .isEqualTo(lines(play, "--events", "--until", "" + end));
            assertThat(lines(play, "--at", times, "--load", save.toString()))
                    .as("saved at " + at)
                    .isEqualTo(lines(play, "--at", times));
        } finally {
            Files.delete(save);
        }
    }

    @Test
    void aFileThatIsNoSaveIsRefusedByName(@TempDir Path folder) throws IOException {
        Path scene = Files.writeString(folder.resolve("a.xml"), "<scene/>");
        StringWriter err = new StringWriter();

        assertThat(Main.run(
                        new StringWriter(), err, "trace", scene.toString(), "--at", "0", "--load", scene.toString()))
                .isEqualTo(1);
        assertThat(err.toString()).contains("cannot load " + scene, "damaged").hasLineCount(1);
    }

    @Test
    void aTracePlaysOnPastASceneThatIsMissingAndThenFails(@TempDir Path folder) throws IOException {
        Path scene = Files.writeString(
                folder.resolve("a.xml"),
                "<obj id='a'><run><goto scene='b.xml'/><delay tm='5'/><emit name='on'/></run></obj>");
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();

        assertThat(Main.run(out, err, "trace", scene.toString(), "--events", "--until", "9"))
                .isEqualTo(1);
        assertThat(out.toString()).contains("5,a,emit,on");
        assertThat(err.toString()).contains("a.xml:1:", "b.xml");
    }

    @Test
    void eventsEndAtAQuitHoweverLongTheStep(@TempDir Path folder) throws IOException {
        Path scene = Files.writeString(
                folder.resolve("a.xml"),
                "<obj id='a'><run><delay tm='1'/><quit/><emit name='bye'/><delay tm='1'/><emit name='late'/></run></obj>");

        assertThat(lines(List.of("trace", scene.toString()), "--events", "--until", "9"))
                .containsExactly("t,obj,event,name", "1,a,emit,bye");
    }

    @Test
    void rowsAreOnlyForTimesThatTheGameLivesThrough(@TempDir Path folder) throws IOException {
        String scene = Files.writeString(folder.resolve("a.xml"), "<obj><run><delay tm='9'/><quit/></run></obj>")
                .toString();
        String save = folder.resolve("a.json").toString();
        assertThat(lines(List.of("trace", scene), "--at", "5", "--save", save)).hasSize(2);
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();

        assertThat(Main.run(out, err, "trace", scene, "--at", "1,5,8,10,900", "--load", save))
                .isZero();

        assertThat(out.toString().lines().map(row -> row.substring(0, row.indexOf(','))))
                .containsExactly("t", "5", "8");
        assertThat(err.toString()).contains("goes on from 5 ms", "has quit").hasLineCount(2);
    }

    private static List<String> lines(List<String> command, String... more) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(
                out, err, Stream.concat(command.stream(), Stream.of(more)).toArray(String[]::new));
        assertThat(err.toString()).isEmpty();
        assertThat(status).isZero();
        return out.toString().lines().toList();
    }
}
