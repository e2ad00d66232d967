package dev.kineo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GraphTest {
    private static final String HALL = """
            <scene>
              <kind id="lock">
                <param id="opens"/>
                <st id="shut"><on name="click!" go="open"><set obj="$opens" st="open"/><set obj="self/pin" st="out"/></on></st>
                <st id="open"/>
                <obj id="pin"><st id="in"/><st id="out"/></obj>
              </kind>
              <obj id="door">
                <st id="closed"/>
                <st id="open"><timer tm="500" go="closed"><if obj="a" st="shut" not="1"/></timer></st>
              </obj>
              <obj id="a" kn="lock" opens="door"/>
              <obj id="b" kn="button"><click><run><delay tm="1"/><emit name="click!"/></run></click></obj>
            </scene>
            """;

    @TempDir
    Path folder;

    @Test
    void drawsMachinesAndTheLinksBetweenThem() throws IOException {
        assertThat(graph(HALL)).isEqualTo("""
                flowchart LR
                  subgraph o1["door"]
                    n1("closed"):::initial
                    n2("open")
                  end
                  subgraph o2["a, a lock"]
                    n3("shut"):::initial
                    n4("open")
                  end
                  subgraph o3["a/pin"]
                    n5("in"):::initial
                    n6("out")
                  end
                  subgraph o4["b, a button"]
                    n8("any state"):::any
                  end
                  n7{{"click#33;"}}
                  n3 -.-o n2
                  n2 -->|"after 500 ms if a is not shut"| n1
                  n7 -.-> n3
                  n3 -->|"on click#33;"| n4
                  n3 -.->|"on click#33;"| n2
                  n3 -.->|"on click#33;"| n6
                  n8 -.->|"click"| n7
                  classDef initial stroke-width:3px
                  classDef any stroke-dasharray:4
                """);
    }

    @Test
    void runsThatWaitAndDecideAreLinkedAndASetOfDataIsNot() throws IOException {
        assertThat(graph("""
                <scene>
                  <var id="who" text="Mo"/>
                  <obj id="gate"><st id="down"/><st id="up"/></obj>
                  <obj id="guard"><run>
                    <waitFor name="bell"/> <waitFor obj="gate" st="up"/>
                    <set var="who" text="Jo"/> <set obj="gate" z="1"/>
                    <when test="who == 'Jo'"><set obj="gate" st="down" z="0"/><else><quit/></else></when>
                  </run></obj>
                </scene>""")).contains("""
                  n3{{"bell"}}
                  n5[["quit"]]
                  n3 -.-> n4
                  n2 -.-o n4
                  n4 -.->|"at the start, if who == #39;Jo#39;"| n1
                  n4 -.->|"at the start, unless who == #39;Jo#39;"| n5
                  classDef initial stroke-width:3px
                """);
    }

    @Test
    void onlyDrawsSomeObjectsAndWhatTheyName() throws IOException {
        assertThat(graph(HALL, "--only", "door"))
                .contains("\"closed\"", "\"shut\"")
                .doesNotContain("pin", "button");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "end",
                "a\"]-->b",
                "<b>x</b>",
                "#35;",
                "`**x**`",
                "_x_",
                "1. x",
                "direction TB",
                "%% x",
                "a\nb",
                "дверь 🚪"
            })
    void anyStateNameStaysText(String name) throws IOException {
        String written = StringEscapeUtils.escapeXml10(name).replace("\n", "&#10;");
        Matcher node =
                Pattern.compile("n1\\(\"(.*)\"\\):::initial").matcher(graph("<obj><st id=\"" + written + "\"/></obj>"));
        assertThat(node.find()).isTrue();
        assertThat(node.group(1)).matches("([\\p{L}\\d ]|#\\d+;)+").doesNotContain("direction ");
        assertThat(StringEscapeUtils.unescapeXml(node.group(1).replace("#", "&#")))
                .isEqualTo(name);
    }

    private String graph(String scene, String... options) throws IOException {
        Path file = Files.writeString(folder.resolve("scene.xml"), scene);
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(
                out,
                err,
                Stream.concat(Stream.of("graph", file.toString()), Stream.of(options))
                        .toArray(String[]::new));
        assertThat(status).as(err.toString()).isZero();
        return out.toString();
    }
}
