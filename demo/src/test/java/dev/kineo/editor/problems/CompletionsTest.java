package dev.kineo.editor.problems;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.editor.Desk;
import dev.kineo.editor.document.Splice;
import dev.kineo.editor.names.Choice;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompletionsTest {
    private static final String START =
            "<?xml version='1.0'?><!DOCTYPE scene><scene><!-- <st> --><res id='dot' color='#fff' w='1' h='1'/><kind id='k'><param id='reach'/></kind>"
                    + "<obj id='door'><st id='shut'/><st id='open'/></obj><obj id='a'><st id='idle'><click><if test='1 > 0'>";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "<em | emit",
                "<run><bez | bezierBy bezierTo",
                "</click><in | init",
                "<set obj='door' te | text",
                "<set text='x' te | ``",
                "<set obj='door' st=' | shut open",
                "<set obj=\"d | door",
                "</click><click go=' | idle",
                "</click><draw res='d | dot",
                "<create kn='k' rea | reach",
                "<!-- <em | ``",
                "<nothing><em | ``",
                "</cl | ``"
            })
    void theSchemaAndTheLastGoodTextSayWhatFits(String typed, String offered) throws IOException {
        Desk desk = Desk.of(folder, START + "</click></st></obj></scene>");
        Completions completions = new Completions(desk.document, desk.edits);
        completions.remember();
        desk.document.apply("Typing", List.of(Splice.insert(START.length(), typed)));
        completions.remember();

        assertThat(completions.after(START + typed).choices().stream()
                        .map(Choice::value)
                        .collect(Collectors.joining(" ")))
                .isEqualTo(offered);
    }

    @Test
    void typingKeepsEachLinesOwnEnd() {
        String text = "a\r\nb\nc\r\nd";

        assertThat(Splice.apply(text, List.of(new LineEnds(text).spliceTo("a\nb\nc\nx\nd"))))
                .isEqualTo("a\r\nb\nc\r\nx\r\nd");
        assertThat(Splice.apply(text, List.of(new LineEnds(text).spliceTo("ab\nc\nd"))))
                .isEqualTo("ab\nc\r\nd");
        assertThat(new LineEnds(text).toPlain(text.indexOf('d'))).isEqualTo(6);
    }
}
