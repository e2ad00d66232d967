package dev.kineo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Checkpoint;
import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.KineoModule;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A stranger's module works in the commands, and through saves and checkpoints. */
class WeatherExampleTest {
    @TempDir
    static Path folder;

    private static String jar;
    private static String scene;
    private static String click;

    @BeforeAll
    static void build() throws IOException {
        jar = WeatherExample.build(folder).toString();
        scene = folder.resolve("rain.xml").toString();
        click = Files.writeString(folder.resolve("click.txt"), "100 click @cloud")
                .toString();
    }

    @Test
    void checkPassesWithTheModuleAndSaysWhatIsMissingWithout() {
        assertThat(kineo(0, "check", scene, "--module", jar)).contains("0 errors, 0 warnings");
        assertThat(kineo(1, "check", scene))
                .contains("rain.xml:4:5: error: <obj> cannot hold \"weather-cloud\"", "--module");
        assertThat(kineo(0, "schema", "--module", jar)).contains("name=\"weather-rain\"");
    }

    @Test
    void aFaultOfItsResourceIsReportedInThatFile() throws IOException {
        Files.writeString(folder.resolve("dry.forecast"), "{\n  \"picture\": \"drop.png\",\n  \"drops\": 0\n}");
        Path dry = Files.writeString(
                folder.resolve("dry.xml"),
                "<scene><res id='a' src='dry.forecast'/><obj><weather-cloud res='a'/></obj></scene>");

        assertThat(kineo(1, "check", dry.toString(), "--module", jar))
                .contains("dry.forecast:3:12: error: a cloud needs a drop", "1 error");
    }

    @Test
    void theSequenceWaitsForItsActionAndItsTriggerFiresAtAnyStep() {
        for (String step : List.of("1", "33", "5000")) {
            assertThat(kineo(
                            0,
                            "trace",
                            scene,
                            "--module",
                            jar,
                            "--input",
                            click,
                            "--step",
                            step,
                            "--events",
                            "--until",
                            "3000"))
                    .containsSubsequence("100,cloud,state,wet", "2100,plant,state,green", "2100,cloud,state,dry");
        }
    }

    @Test
    void aSaveHalfWayGoesOnAsIfNothingHadHappened() {
        String save = folder.resolve("half.json").toString();
        kineo(0, "trace", scene, "--module", jar, "--input", click, "--at", "1000", "--save", save);

        assertThat(kineo(0, "trace", scene, "--module", jar, "--load", save, "--at", "2099,2100", "--save", save))
                .containsSubsequence("2099,plant,thirsty", "0 s of rain", "2100,plant,green", "2 s of rain");
        assertThat(kineo(0, "trace", scene, "--module", jar, "--load", save, "--at", "3000"))
                .contains("2 s of rain");
    }

    @Test
    void aCheckpointTakesItsStateBack() {
        Kineo game = Kineo.builder().with(WeatherExample.modules(Path.of(jar))).build();
        game.load(Path.of(scene));
        game.replay(InputScript.read(Path.of(click)));
        game.step(1);
        Checkpoint raining = game.checkpoint();
        game.step(2);
        long soaked = game.checkpoint().hash();

        game.restore(raining);
        assertThat(game.find("plant").orElseThrow().text()).isEqualTo("0 s of rain");
        game.step(2);

        assertThat(game.find("plant").orElseThrow().text()).isEqualTo("2 s of rain");
        assertThat(game.checkpoint().hash()).isEqualTo(soaked).isNotEqualTo(raining.hash());
    }

    @Test
    void aJarThatIsMissingDamagedOrDeclaresNothingIsNamed() throws IOException {
        Path plain = Files.createDirectories(folder.resolve("plain/META-INF/services"));
        WeatherExample.tool(
                "jar",
                "cf",
                folder.resolve("none.jar").toString(),
                "-C",
                folder.resolve("plain").toString(),
                ".");
        Files.writeString(plain.resolve(KineoModule.class.getName()), "weather.Wether");
        WeatherExample.tool(
                "jar",
                "cf",
                folder.resolve("typo.jar").toString(),
                "-C",
                folder.resolve("plain").toString(),
                ".");

        assertThat(checkWith("none.jar"))
                .contains("none.jar declares no module")
                .hasLineCount(1);
        assertThat(checkWith("typo.jar")).contains("typo.jar", "weather.Wether").hasLineCount(1);
        assertThat(checkWith("lost.jar"))
                .contains("there is no file", "lost.jar")
                .hasLineCount(1);
        assertThat(checkWith("rain.xml"))
                .contains("rain.xml cannot be read as a jar")
                .hasLineCount(1);
    }

    private static String checkWith(String module) {
        return kineo(1, "check", scene, "--module", folder.resolve(module).toString());
    }

    @CanIgnoreReturnValue
    private static String kineo(int status, String... arguments) {
        StringWriter out = new StringWriter();
        assertThat(Main.run(out, out, arguments)).as(out::toString).isEqualTo(status);
        return out.toString();
    }

    @Test
    void theGraphShowsItsActionSettingOffItsTrigger() {
        assertThat(kineo(0, "graph", scene, "--module", jar))
                .contains(
                        "n2(\"wet\")",
                        "n3(\"thirsty\")",
                        "n5{{\"weather-shower\"}}",
                        "n2 -.->|\"on entry\"| n5",
                        "n5 -.-> n3")
                .contains("n3 -->|\"weather-soaked if other is wet\"| n4");
    }

    @Test
    void checkPrintsWhatItsOwnCheckFinds() throws IOException {
        Path drought = Files.writeString(
                folder.resolve("drought.xml"), "<scene><obj><st id='a'>\n<weather-soaked go='a'/></st></obj></scene>");
        assertThat(kineo(0, "check", drought.toString(), "--module", jar))
                .contains("drought.xml:2:21: warning: it never rains in this game");
    }
}
