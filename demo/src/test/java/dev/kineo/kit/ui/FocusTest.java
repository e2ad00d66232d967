package dev.kineo.kit.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FocusTest {
    private static final String MENU = """
            <scene focus='1'>
              <var id='level' value='0.25'/> <var id='name' text=''/>
              <obj id='a' kn='button' x='100' y='100'> <click><set obj='dialog' visible='1'/></click> </obj>
              <obj id='b' kn='button' x='300' y='100'> <focused><emit name='on-b'/></focused> </obj>
              <obj id='plain' x='100' y='150' w='50' h='20'> <click/> </obj>
              <obj id='slider' kn='slider' var='level' max='0.95' step='0.1' x='100' y='200' w='160'/>
              <obj id='field' kn='field' var='name' x='300' y='200' w='160'/>
              <obj id='dialog' focus='1' visible='0'>
                <cancel><set obj='dialog' visible='0'/></cancel>
                <obj id='yes' kn='button' x='500' y='400'/> <obj id='no' kn='button' x='700' y='400'/>
              </obj>
            </scene>""";

    @TempDir
    Path folder;

    @Test
    void arrowsGoToTheNearestAndAFieldIsEditedWhileItHasTheFocus() throws IOException {
        UiRig rig = new UiRig(folder, MENU);
        assertThat(rig.focused()).isEmpty();
        rig.keys("left left up right");
        assertThat(rig.emitted).containsExactly("on-b");
        rig.keys("down");
        rig.play("type hi", "key left", "type !", "key escape", "type lost", "key left");
        assertThat(rig.kineo.data().text("name")).isEqualTo("h!i");
        assertThat(rig.focused()).isEqualTo("slider");
    }

    @Test
    void aDialogKeepsTheFocusAndGivesItBackAlsoAfterALoad() throws IOException {
        UiRig rig = new UiRig(folder, MENU);
        rig.keys("tab enter");
        assertThat(rig.focused()).isEqualTo("yes");
        rig.saveAndLoad();
        rig.keys("tab tab tab up");
        assertThat(rig.focused()).isEqualTo("no");
        rig.keys("escape");
        assertThat(rig.focused()).isEqualTo("a");
    }

    @Test
    void aHeldStickRepeatsAndASliderStopsAtItsLastWholeStep() throws IOException {
        UiRig rig = new UiRig(folder, MENU);
        rig.play("pad dpdown 1", "pad dpdown 0", "pad lefty 0.6", "pad lefty 0.9", "pad lefty 0", "pad leftx 1");
        assertThat(rig.kineo.variable("level")).isEqualTo(0.3);
        rig.kineo.step(0.65);
        assertThat(rig.kineo.variable("level")).isEqualTo(0.5);
        rig.kineo.step(2);
        assertThat(rig.kineo.variable("level")).isEqualTo(0.9);
    }

    @Test
    void aSceneThatAsksForNoFocusHasNone() throws IOException {
        UiRig rig = new UiRig(folder, MENU.replace("<scene focus='1'>", "<scene>"));
        rig.keys("tab down enter");
        assertThat(rig.focused()).isEmpty();
        assertThat(rig.actor("dialog").visible()).isFalse();
    }

    @Test
    void aPadPicksAnOptionOfATalk() throws IOException {
        UiRig rig = new UiRig(folder, """
                <scene focus='1'>
                  <obj kn='button' x='100' y='100'/>
                  <obj><run><choose>
                    <option text='Tea'><emit name='tea'/></option> <option text='Rum'><emit name='rum'/></option>
                  </choose></run></obj>
                </scene>""");
        rig.play("pad dpdown 1", "pad dpdown 0", "pad dpdown 1", "pad dpdown 0", "pad a 1");
        assertThat(rig.emitted).containsExactly("rum");
    }
}
