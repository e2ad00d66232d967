package dev.kineo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import org.apache.commons.io.output.ClosedWriter;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TraceAndCheckTest {
    private static final String SCENE = """
            <scene>
              <var id="n"/>
              <obj id="a" w="10" h="10" text="=1+{n}, &quot;да&quot;">
                <run><moveBy tm="300" x="1"/></run>
                <st id="s"><click><set var="n" value="{random(1000000)}"/><emit name="@home"/></click></st>
              </obj>
              <obj text="-5"><run><delay tm="100.25"/><removeSelf/></run></obj>
            </scene>""";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"1000/60", "0.7", "100000"})
    void rowsAreTheSameAtAnyStepAndTextStaysText(String step) throws IOException {
        assertThat(run("trace", file("s.xml", SCENE), "--at", "200,100", "--step", step))
                .isEqualTo(new Result(0, """
                t,obj,state,x,y,w,h,z,rot,sx,sy,kx,ky,al,red,green,blue,visible,res,col,row,text
                100,a,s,0.3333,0,10,10,0,0,1,1,0,0,1,1,1,1,1,,,,"'=1+0, ""да""\"
                100,,,0,0,0,0,0,0,1,1,0,0,1,1,1,1,1,,,,-5
                200,a,s,0.6667,0,10,10,0,0,1,1,0,0,1,1,1,1,1,,,,"'=1+0, ""да""\"
                """, ""));
    }

    @Test
    void eventsFollowTheScriptAndItsSeed() throws IOException {
        String scene = file("s.xml", SCENE);
        String plain = file("plain.txt", "\ufeff50 click @a\r\n200 emit the end");
        String seeded = run(
                        "trace",
                        scene,
                        "--events",
                        "--until",
                        "200",
                        "--input",
                        file("seeded.txt", "0 seed 7\n50 click @a\n200 emit the end"))
                .out;

        assertThat(seeded)
                .matches(
                        "t,obj,event,name\n0,a,state,s\n50,a,var,n=\\d+\n50,a,emit,'@home\n100.25,,removed,\n200,,emit,the end\n");
        assertThat(run("trace", scene, "--events", "--until", "200", "--input", plain, "--seed", "7").out)
                .isEqualTo(seeded);
        assertThat(run("trace", scene, "--events", "--until", "200", "--input", plain).out)
                .isNotEqualTo(seeded);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "trac",
                "trace",
                "trace s.xml",
                "trace s.xml --events",
                "trace s.xml --at soon",
                "trace s.xml --at 1 --step 0",
                "check"
            })
    void wrongUsageGetsStatusTwoAndAHint(String line) {
        Result result = run(line.isEmpty() ? new String[0] : line.split(" "));

        assertThat(result.status).isEqualTo(2);
        assertThat(result.err).startsWith("kineo: ").contains("--help");
    }

    @Test
    void aWrongNumberIsRefusedInPlainWords() {
        assertThat(run("trace", "s.xml", "--at", "1", "--seed", "1.5").err).contains("'1.5' is not a whole number");
        assertThat(run("solve", "s.xml", "--goal", "test:1", "--limit", "2s").err)
                .contains("'2s' is not a number", "with no unit");
    }

    @Test
    void eventsShowTextsAndItemsButNotThatASceneIsEntered() throws IOException {
        String scene = file("s.xml", """
                <scene>
                  <var id="who" text="Mo"/> <var id="row" size="3"/>
                  <obj id="a"><on name="scene-entered"><set var="who" text="Jo, Jr."/><set var="row" at="2" value="{1 / 4}"/></on></obj>
                </scene>""");

        assertThat(run("trace", scene, "--events", "--until", "1").out)
                .isEqualTo("t,obj,event,name\n0,a,var,\"who=Jo, Jr.\"\n0,a,var,row[2]=0.25\n");
    }

    @Test
    void musicVoicesAndParticlesAreNoEvents() throws IOException {
        Files.copy(Path.of("games/defence/res/horn.ogg"), folder.resolve("horn.ogg"));
        String scene = file("s.xml", """
                <scene>
                  <res id="horn" src="horn.ogg"/> <res id="dot" color="#fff" w="2" h="2"/>
                  <obj id="a"><run>
                    <music res="horn"/> <say text="Hi" voice="horn" tm="10"/> <music/> <play res="horn"/> <stop res="horn"/>
                    <particles res="dot" count="5" life="100"/> <removeSelf/>
                  </run></obj>
                </scene>""");

        assertThat(run("trace", scene, "--events", "--until", "500").out)
                .isEqualTo("t,obj,event,name\n0,a,say,Hi\n10,a,play,horn\n10,a,stop,horn\n10,a,removed,\n");
    }

    @Test
    void badInputGetsStatusOneAndItsPlace() throws IOException {
        Result missing = run("trace", folder.resolve("none.xml").toString(), "--at", "0");
        Result script = run("trace", file("s.xml", SCENE), "--at", "0", "--input", file("i.txt", "1 key a\n2 jump"));

        assertThat(List.of(missing, script))
                .allMatch(result -> result.status == 1 && result.out.isEmpty() && !result.err.contains("\tat "));
        assertThat(missing.err).contains("none.xml:1:1: error: there is no such file");
        assertThat(script.err).contains("i.txt:2:3: error:");
    }

    @Test
    void checkFailsOnErrorsOnlyAndTakesAFragment() throws IOException {
        String scene = file("s.xml", "<obj><st id='a'/><st id='b'/><hit-points/></obj>");

        Result with = run("check", scene, "--schema", file("f.xml", "<machine><add id='hit-points'/></machine>"));

        assertThat(run("check", scene).status).isEqualTo(1);
        assertThat(with.status).isZero();
        assertThat(with.err).contains("s.xml:1:18: warning: nothing leads to the state \"b\"");
    }

    @Test
    void checkPassesOverAFragmentAmongItsFiles() throws IOException {
        String fragment = file("f.xml", "<machine><add id='hit-points'/></machine>");

        assertThat(run("check", fragment, file("s.xml", "<obj><hit-points/></obj>"), "--schema", fragment).out)
                .startsWith("1 scene: 0 errors, 0 warnings");
    }

    @ParameterizedTest
    @ValueSource(strings = {"check", "graph", "trace --at 0"})
    void everyCommandTakesAGamesFragmentAndFolder(String command) throws IOException {
        Files.createDirectory(folder.resolve("rooms"));
        String fragment = file("f.xml", "<machine><add id='hit-points'/></machine>");
        String hero = file("hero.xml", "<obj><hit-points/></obj>");
        String scene = file("rooms/hall.xml", "<scene><include src='../hero.xml'/></scene>");
        BiFunction<String, Path, Result> in = (first, game) -> run(
                ArrayUtils.addAll(command.split(" ", -1), first, "--schema", fragment, "--folder", game.toString()));

        assertThat(in.apply(scene, folder))
                .extracting(Result::status, Result::err)
                .containsExactly(0, "");
        assertThat(in.apply(scene, folder.resolve("rooms")).err).contains("leaves the game's folder");
        assertThat(in.apply(hero, folder.resolve("rooms")).err).contains("is not in the folder");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "1e12"})
    void anOutputThatTakesNothingEndsTheTraceWithStatusOne(String until) throws IOException {
        String scene = file("s.xml", "<obj><st id='a'><timer tm='1' go='a'/></st></obj>");
        StringWriter err = new StringWriter();

        assertThat(Main.run(ClosedWriter.INSTANCE, err, "trace", scene, "--events", "--until", until))
                .isEqualTo(1);
        assertThat(err.toString()).contains("the output cannot be written").hasLineCount(1);
    }

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    private static Result run(String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(out, err, arguments);
        return new Result(status, out.toString(), err.toString());
    }

    private record Result(int status, String out, String err) {}
}
