package dev.kineo.window.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Kineo;
import dev.kineo.expr.Dice;
import dev.kineo.machine.internal.MachineInspection;
import dev.kineo.machine.internal.PendingTimer;
import dev.kineo.scene.internal.Entities;
import dev.kineo.time.internal.Parts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClicksTest {
    private final Kineo kineo = Kineo.builder().build();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <obj id='a' BOX/> | Nothing there takes clicks.
            <obj id='a' BOX visible='0'><click/></obj> | a is hidden.
            <obj id='a' BOX hit='none'><click/></obj> | a has hit="none".
            <obj id='a' BOX><st id='x'/><st id='y'><click/></st></obj> | a is in "x", and takes clicks only in "y".
            <obj id='a' BOX><click/></obj><obj id='b' BOX><enter/></obj> | b takes the pointer, but has no click. a is covered by b.
            <obj id='a' BOX><click/></obj><obj BOX><click/></obj> | The click of scene.xml:1 is empty. a is covered by scene.xml:1.
            <var id='n' value='2'/><obj id='a' BOX><click><if test='n gt 4'/></click></obj> | The click of a needs (n gt 4), but n is 2.
            <obj id='a' BOX><st id='x'/><st id='y'/><click><if obj='self' st='y'/></click></obj> | The click of a needs a in "y", but it is in "x".
            <obj id='a' BOX><st id='x'/><press go='x'/><click><if obj='a' st='x' not='1'/></click></obj> | The press of a goes to "x". The click of a needs a to leave "x".
            """)
    void saysWhyAClickDidNothing(String objects, String reason) throws IOException {
        Clicks.Report report = click(objects);
        assertThat(String.join(" ", report.sentences())).isEqualTo(reason);
        assertThat(report.effective()).isFalse();
    }

    @Test
    void saysWhatAClickDid() throws IOException {
        assertThat(click("<obj id='a' BOX><st id='x'><click go='y'/></st><st id='y'/></obj>"))
                .isEqualTo(new Clicks.Report("5, 5", true, List.of("The click of a goes to \"y\".")));
    }

    @Test
    void drawsNoRandomNumberOfItsOwn() throws IOException {
        click("<obj id='a' BOX><click><if test='random(9) gt 9'/></click></obj>");
        Dice once = new Dice();
        once.next();
        assertThat(kineo.random().state()).isEqualTo(once.state());
    }

    @Test
    void timersSayWhatTheyWaitFor() throws IOException {
        click("""
                <var id='n'/>
                <obj id='a'><st id='x'>
                  <timer tm='3000' go='x'/><timer><if test='n'/></timer><timer><move tx='9' v='0.001'/></timer>
                </st></obj>""");
        kineo.step(1.2);
        assertThat(Parts.get(kineo.world(), MachineInspection.class)
                        .pendingTimers(Entities.of(kineo.world()).current().find("a")))
                .containsExactly(
                        new PendingTimer("x", "in 1800 ms"),
                        new PendingTimer("", "needs (n), but n is 0"),
                        new PendingTimer("", "on arrival"));
    }

    @CanIgnoreReturnValue
    private Clicks.Report click(String objects) throws IOException {
        kineo.load(Files.writeString(
                folder.resolve("scene.xml"), "<scene>" + objects.replace("BOX", "w='20' h='20'") + "</scene>"));
        try (Clicks clicks = new Clicks(kineo)) {
            clicks.beforePress(5, 5);
            kineo.input().click(5, 5);
            clicks.update();
            return clicks.last();
        }
    }
}
