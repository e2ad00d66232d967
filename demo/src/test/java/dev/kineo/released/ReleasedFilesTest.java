package dev.kineo.released;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.kineo.Kineo;
import dev.kineo.cli.Main;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What 1.0.0 wrote opens whole, and plays on to what 1.0.0 printed for it. None of those files may ever change. */
class ReleasedFilesTest {
    private static final Path RELEASE = Path.of("src/test/resources/dev/kineo/released/1.0.0");

    @ParameterizedTest
    @CsvSource({
        "actions, 1300,",
        "escape, 15620,",
        "gallery, 2345,",
        "harbour, 2650, harbour.schema.xml",
        "memory, 3810,",
        "menu, 250,",
        "shooter, 9300, sections.xml",
        "stress, 700,"
    })
    void aSaveInMidActionGoesOn(String game, int savedAt, String schema) throws IOException {
        Path folder = RELEASE.resolve(game);
        List<String> resume = new ArrayList<>(List.of(
                folder.resolve(game + ".xml").toString(),
                "--load",
                folder.resolve("save.json").toString()));
        if (schema != null) {
            resume.addAll(List.of("--schema", folder.resolve(schema).toString()));
        }
        if (Files.exists(folder.resolve("play.txt"))) {
            resume.addAll(List.of("--input", folder.resolve("play.txt").toString()));
        }
        String times = savedAt + "," + (savedAt + 137) + "," + (savedAt + 900) + "," + (savedAt + 2500);

        assertSame(trace(resume, "--at", times), folder.resolve("after.csv"));
        assertSame(trace(resume, "--events", "--until", "" + (savedAt + 2500)), folder.resolve("after.events.csv"));
    }

    @Test
    void aRecordedScriptPlaysTheSame() throws IOException {
        Path folder = RELEASE.resolve("recorded");
        List<String> replay = List.of(
                folder.resolve("recorded.xml").toString(),
                "--input",
                folder.resolve("play.txt").toString());

        assertSame(trace(replay, "--events", "--until", "9000"), folder.resolve("events.csv"));
    }

    @Test
    void persistentVariablesAreRead(@TempDir Path saves) throws IOException {
        Files.copy(RELEASE.resolve("recorded/persistent.json"), saves.resolve("persistent.json"));
        Kineo kineo = Kineo.builder().saveFolder(saves).build();

        assertThat(kineo.load(RELEASE.resolve("recorded/recorded.xml"))
                        .actor("board")
                        .text())
                .isEqualTo("15 0.35");
    }

    private static String trace(List<String> arguments, String... more) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] line = Stream.of(Stream.of("trace"), arguments.stream(), Stream.of(more))
                .flatMap(part -> part)
                .toArray(String[]::new);
        assertThat(Main.run(out, err, line)).as(err::toString).isZero();
        assertThat(err.toString()).isEmpty();
        return out.toString();
    }

    /** A number may differ in the last of its four decimals. */
    private static void assertSame(String printed, Path expected) throws IOException {
        List<List<String>> rows = rows(printed);
        List<List<String>> wanted = rows(Files.readString(expected));
        assertThat(rows).hasSameSizeAs(wanted);
        for (int i = 0; i < rows.size(); i++) {
            assertThat(rows.get(i))
                    .usingElementComparator((a, b) -> NumberUtils.isParsable(a)
                                    && NumberUtils.isParsable(b)
                                    && Math.abs(Double.parseDouble(a) - Double.parseDouble(b)) < 0.00015
                            ? 0
                            : a.compareTo(b))
                    .isEqualTo(wanted.get(i));
        }
    }

    private static List<List<String>> rows(String csv) {
        return CsvReader.builder().ofCsvRecord(csv).stream()
                .map(CsvRecord::getFields)
                .toList();
    }
}
