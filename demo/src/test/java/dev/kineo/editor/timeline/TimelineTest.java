package dev.kineo.editor.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Actor;
import dev.kineo.editor.Sitting;
import dev.kineo.editor.sentences.Sentences;
import dev.kineo.internal.util.Decimals;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimelineTest {
    @TempDir
    Path folder;

    private Sitting at;
    private Scrubber scrubber;

    @AfterEach
    void close() {
        at.close();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "<fadeOut tm='100'/><hide/><spawn><delay tm='50'/><fadeIn tm='300'/></spawn><show/> | 0-100 100-100 100-400 100-150 100-400 400-400",
                "<stagger gap='40'><fadeIn tm='100'/><delay tm='10'/></stagger><repeat times='3'><delay tm='20'/></repeat> | 0-100 0-100 40-50 100-160 100-120",
                "<speed factor='2'><delay tm='100'/></speed><reverse><delay tm='10'/><fadeIn tm='30'/></reverse> | 0-50 0-50 50-90 80-90 50-80",
                "<along points='0,0 100,0' v='0.5'/><say text='Hi' tm='{40 + 2}'/><delay tm='8'/> | 0-200 200-242 242-250",
                "<when test='0'><delay tm='70'/><else><delay tm='20'/></else></when><delay tm='5'/> | 0-20 0-70 0-20 0-20 20-25",
                "<waitFor name='never'/><choose><option text='a'/></choose><along points='0,0 10,0' v='1'/> | 0-500 500-1000 1000-1010",
                "<delay tm='10'/><repeatForever><delay tm='30'/></repeatForever> | 0-10 10-Infinity 10-40"
            })
    void barsLieWhereTheGamePlaysTheirActions(String actions, String spans) throws IOException {
        open(actions);

        assertThat(bars().stream()
                        .map(bar -> Decimals.plain(bar.start()) + "-" + Decimals.plain(bar.end()))
                        .collect(Collectors.joining(" ")))
                .isEqualTo(spans);
    }

    @Test
    void scrubbingShowsTheRunAloneForwardsAndBackAndFollowsEdits() throws IOException {
        Files.writeString(folder.resolve("next.xml"), "<scene/>");
        open(
                "<moveBy tm='1000' x='100'/><goto scene='next.xml'/><waitFor name='go'/><targeted obj='other'><moveTo tm='100' x='50'/></targeted><removeSelf/>");

        assertThat(seek(250, "a").x()).isCloseTo(35, Offset.offset(1e-6));
        assertThat(seek(1550, "other").x()).isCloseTo(25, Offset.offset(1e-6));
        assertThat(seek(9000, "other").y()).as("its own run stands still").isZero();
        assertThat(seek(500, "a").x()).isCloseTo(60, Offset.offset(1e-6));

        at.desk.set("moveby", "tm", "2000");
        at.await(scrubber::isReady);
        assertThat(shown("a").x()).isCloseTo(35, Offset.offset(1e-6));
        assertThat(at.actor("a").x()).isEqualTo(10);
        at.select("");
        assertThat(at.session.viewState().moment()).isEmpty();
    }

    @Test
    void aRunInAKindPlaysOnItsSampleWithItsParameters() throws IOException {
        at = new Sitting(
                folder,
                "<scene w='200'><kind id='k'><param id='t' value='80'/><run><moveBy tm='$t' x='40'/></run></kind></scene>");
        follow("k");

        assertThat(bars().get(0).length()).isEqualTo(80);
        assertThat(seek(40, "_sample").x()).isCloseTo(120, Offset.offset(1e-6));
    }

    @Test
    void draggingWritesDurationsAndDelaysAndTakesThemBack() throws IOException {
        String actions =
                "\n  <fadeOut tm='100'/>\n  <speed factor='2'>\n    <spawn>\n      <fadeIn tm='300'/>\n    </spawn>\n  </speed>\n";
        open(actions);
        String before = at.text();

        write(Retiming.moving(bars().get(0), 40));
        assertThat(at.text()).contains("\n  <delay tm=\"40\"/>\n  <fadeOut tm='100'/>");
        write(Retiming.trimming(bars().get(1), -15));
        assertThat(at.text()).contains("\n  <delay tm=\"25\"/>\n  <fadeOut tm='115'/>");
        write(Retiming.moving(bars().get(1), -999));
        write(Retiming.stretching(bars().get(0), -15));
        assertThat(at.text()).isEqualTo(before);

        write(Retiming.moving(bars().get(3), 50));
        assertThat(at.text())
                .contains("<spawn>\n      <sequence> <delay tm=\"100\"/> <fadeIn tm='300'/> </sequence>\n    </spawn>");
        assertThat(bars().get(5).start()).isEqualTo(150);
        write(Retiming.moving(bars().get(5), -50));
        assertThat(at.text()).isEqualTo(before);
        at.session.undo();
        assertThat(at.text()).contains("<sequence>");
    }

    @Test
    void eachOptionOfAChoiceHasATimelineOfItsOwn() throws IOException {
        open("<delay tm='5'/><choose><option text='Go'><moveBy tm='100' x='50'/></option></choose>");
        Sentences sentences = new Sentences(at.desk.edits::names);

        assertThat(scrubber.runs())
                .extracting(run -> RunTitles.of(sentences, run).replace('\u00a0', ' '))
                .containsExactly("s › When clicked: wait 5 ms", "    Go");
        at.select("option moveby");
        at.await(scrubber::isReady);

        assertThat(bars()).extracting(Bar::item).containsExactly(at.item("option moveby"));
        assertThat(seek(50, "a").x()).isCloseTo(35, Offset.offset(1e-6));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<nonsense/>",
                "<delay tm='-50'/>",
                "<delay tm='soon'/>",
                "<delay tm='{1 / 0}'/>",
                "<speed factor='0'><delay tm='0'/><delay tm='5'/></speed>",
                "<speed factor='-1'><delay tm='5'/></speed>",
                "<repeat times='-2'><delay tm='5'/></repeat>",
                "<stagger gap='-9'><delay tm='5'/><delay tm='5'/></stagger>",
                "<repeatForever/>",
                "<targeted obj='nobody'><delay tm='5'/></targeted>"
            })
    void aFaultyActionStillHasItsBarAndTheRunCanBeScrubbed(String faulty) throws IOException {
        open("<delay tm='10'/>" + faulty + "<fadeOut tm='100'/>");

        scrubber.seek(200);

        assertThat(bars()).hasSizeGreaterThanOrEqualTo(3).allSatisfy(bar -> {
            assertThat(bar.start()).isNotNaN().isGreaterThanOrEqualTo(0);
            assertThat(bar.length()).isNotNaN().isGreaterThanOrEqualTo(0);
        });
        assertThat(scrubber.chart(null).orElseThrow().end()).isBetween(10.0, 2000.0);
    }

    @Test
    void aCurtainIsSeenWhileItsOwnRunIsScrubbed() throws IOException {
        at = new Sitting(
                folder,
                "<scene w='9' h='9'><obj/><obj id='c' w='99' h='99'><run><fadeOut tm='100'/></run></obj></scene>");
        follow("c");

        assertThat(seek(25, "c").alpha()).isCloseTo(0.75, Offset.offset(1e-6));
        assertThat(shown("c").visible()).isTrue();
    }

    @Test
    void aTimelineThatNobodySeesDoesNoWork() throws IOException {
        open("<delay tm='5'/>");

        scrubber.activate(false);
        at.select("a");

        assertThat(scrubber.run()).isEmpty();
    }

    private void open(String actions) throws IOException {
        at = new Sitting(
                folder,
                "<scene><obj id='a' w='9' h='9'><st id='first'/><st id='s'><init x='10'/><click><run>" + actions
                        + "</run></click></st></obj><obj id='other'><run><moveBy tm='9' y='9'/></run></obj></scene>");
        follow("run");
    }

    private void follow(String path) {
        scrubber = new Scrubber(at.session, () -> {});
        scrubber.activate(true);
        at.select(path);
        at.await(scrubber::isReady);
    }

    private List<Bar> bars() {
        return scrubber.chart(null).orElseThrow().bars();
    }

    private void write(Retiming retiming) {
        at.session.select(retiming.write(at.desk.document, at.desk.edits));
    }

    private Actor seek(double millis, String name) {
        scrubber.seek(millis);
        return shown(name);
    }

    private Actor shown(String name) {
        return at.session.viewState().moment().orElseThrow().kineo().find(name).orElseThrow();
    }
}
