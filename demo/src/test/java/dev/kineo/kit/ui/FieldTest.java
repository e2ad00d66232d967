package dev.kineo.kit.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FieldTest {
    @TempDir
    Path folder;

    private UiRig rig;

    @BeforeEach
    void load() throws IOException {
        rig = new UiRig(folder, """
                <var id='name' text=''/>
                <control id='jump' keys='space' pad='x'/>
                <obj id='field' kn='field' var='name' maxLength='24' x='200' y='100'> <submit><save slot='{name}'/></submit> </obj>
                <obj id='shown' text='[{name}]'>
                  <key name='q'><emit name='key'/></key> <key control='jump'><emit name='jump'/></key>
                  <on name='save-done'><emit name='saved'/></on>
                </obj>""");
        rig.play("click @field");
    }

    private String name() {
        return rig.kineo.data().text("name");
    }

    @Test
    void sectionsAndControlsHearNothingUntilAClickElsewhere() {
        rig.keys("q space escape q");
        rig.play("pad x 1", "pad x 0");
        assertThat(rig.emitted).isEmpty();
        rig.play("click 900 700", "key q", "key space", "type lost");
        assertThat(rig.emitted).containsExactly("key", "jump");
        assertThat(name()).isEmpty();
    }

    @Test
    void itCountsCodePointsAndDeletesWholeEmoji() {
        rig.kineo.input().type("😀".repeat(30));
        assertThat(name()).isEqualTo("😀".repeat(24));
        rig.with("ctrl", "a");
        rig.kineo.input().type("e\u0301👩\u200d🚀\n");
        rig.keys("backspace");
        assertThat(name()).isEqualTo("e\u0301");
        rig.keys("backspace");
        assertThat(name()).isEqualTo("e");
    }

    @Test
    void wordsAreSelectedCutAndPastedAndASelectionOutlastsALoad() {
        rig.kineo.input().type("one two");
        rig.play("keydown shift");
        rig.with("ctrl", "left");
        rig.play("keyup shift");
        rig.saveAndLoad();
        rig.with("ctrl", "x home v v");
        assertThat(name()).isEqualTo("twotwoone ");
    }

    @Test
    void aDragSelects() {
        rig.kineo.input().type("abc");
        rig.play("down 330 100", "move 0 100", "up 0 100", "type z");
        assertThat(name()).isEqualTo("z");
    }

    @Test
    void theGameMayShortenTheTextUnderTheCaret() {
        rig.kineo.input().type("longer");
        rig.kineo.data().text("name", "a");
        rig.play("type b");
        assertThat(name()).isEqualTo("ab");
    }

    @Test
    void whatIsTypedStaysTextOnScreenInASaveAndInASlotsName() {
        String typed = "{1/0} <a>&'$x\"";
        rig.kineo.input().type(typed);
        rig.keys("enter");
        assertThat(rig.emitted).as("a slash cannot be in a slot's name").containsExactly("save-failed");
        rig.saveAndLoad();
        assertThat(rig.actor("shown").text()).isEqualTo("[" + typed + "]");
        rig.keys("home right right delete enter");
        assertThat(rig.kineo.saves().exists("{10} <a>&'$x\"")).isTrue();
    }

    @Test
    void aVariableOfTheWrongTypeIsALoadError() {
        assertThatThrownBy(() -> new UiRig(folder, "<var id='n'/><obj kn='field' var='n'/>"))
                .hasMessageContainingAll("main.xml:1:", "\"n\"");
        assertThatThrownBy(() -> new UiRig(folder, "<var id='t' text='a'/><obj kn='slider' var='t'/>"))
                .hasMessageContainingAll("main.xml:1:", "\"t\"");
    }
}
