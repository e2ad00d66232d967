package dev.kineo.xml.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kineo.xml.JsonValue;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonTreeTest {
    private static JsonValue parse(String text) {
        return JsonTree.parse(new Source(Path.of("a.json"), text.toCharArray()), new Diagnostics());
    }

    @Test
    void everyValueKnowsItsPlace() {
        JsonValue root = parse("{\"a\" : [1,  20,\n3],\n \"b\":[4, \"x,y\", {\"c\": true}], \"d\": null}");

        assertThat(root.get("a").numbers()).containsExactly(1, 20, 3);
        assertThat(root.get("a").items())
                .extracting(item -> item.place().toString())
                .containsExactly("a.json:1:9", "a.json:1:13", "a.json:2:1");
        assertThat(root.get("b").items())
                .extracting(item -> item.place().toString())
                .containsExactly("a.json:3:7", "a.json:3:10", "a.json:3:17");
        assertThat(root.get("b").items().get(2).get("c").flag()).isTrue();
        assertThat(root.find("d")).isEmpty();
        assertThatThrownBy(() -> root.get("b").numbers())
                .hasMessageStartingWith("a.json:3:10: error: this must be a number");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "[1, 2|ends too soon",
                "''|ends too soon",
                "[1,]|not valid JSON",
                "{} {}|not valid JSON",
                "[1e999]|not valid JSON"
            })
    void whatIsNoJsonIsRefusedAtItsLine(String text, String fault) {
        assertThatThrownBy(() -> parse("\n" + text))
                .hasMessageStartingWith("a.json:2:")
                .hasMessageContaining(fault);
    }

    @Test
    void deepNestingIsRefusedBeforeTheStackEnds() {
        assertThatThrownBy(() -> parse("[".repeat(100_000))).hasMessageContaining("nested over 200 deep");
    }
}
