package dev.kineo.kit.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Actor;
import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.game.SlotInfo;
import dev.kineo.kit.Kit;
import dev.kineo.scene.Bitmap;
import dev.kineo.scene.Text;
import dev.kineo.sound.Bus;
import dev.kineo.text.TextLayout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MenusTest {
    private static final String CONTROLS =
            "<control id='jump' keys='space' pad='x'/><control id='steer' less='a' more='d'/>";

    @TempDir
    Path folder;

    private UiRig rig;

    @BeforeEach
    void load() throws IOException {
        Files.writeString(
                folder.resolve("pause.xml"),
                "<scene w='320' h='180'>" + CONTROLS + "<obj id='m' kn='pause-menu' title='main.xml'/></scene>");
        rig = new UiRig(
                folder,
                "<scene w='320' h='180'>" + CONTROLS + "<obj id='pause' kn='pause-button' scene='pause.xml'/></scene>");
    }

    @Test
    void theyCheckCleanly() {
        assertThat(rig.kineo.check(rig.file)).isEmpty();
    }

    @Test
    void aSlotKeepsItsPictureAndTheTimePlayedAcrossLoadsAndIsDeletedOnASecondClick() {
        int[] pixels = {0xff102030, 0xfffffefd};
        rig.kineo.saves().takePicturesWith(() -> Bitmap.of(2, 1, pixels));
        rig.kineo.step(60);
        rig.play("click @pause", "click @m/save", "click @m/saving/1/button");
        assertThat(rig.kineo.scenes().shown()).containsExactly("main.xml");
        rig.kineo.step(1000);
        rig.play("click @pause", "click @m/load", "click @m/loading/1/button");
        rig.kineo.step(5);
        rig.play("click @pause", "click @m/save", "click @m/saving/2/button");
        SlotInfo second = rig.kineo.saves().info("2").orElseThrow();
        assertThat(second.played()).isEqualTo(65.055);
        assertThat(second.picture().orElseThrow().bitmap().pixels()).isEqualTo(pixels);

        rig.play("click @pause", "click @m/load", "click @m/loading/2/delete");
        assertThat(rig.kineo.saves().exists("2")).isTrue();
        rig.play("click @m/loading/2/delete");
        assertThat(rig.kineo.saves().info("2")).isEmpty();
        assertThat(rig.actor("m/loading/2/button").state()).isEqualTo("disabled");
        assertThat(rig.warnings).isEmpty();
    }

    @Test
    void theKeysComeToASlotBeforeTheButtonThatDeletesIt() {
        rig.play("click @pause", "click @m/save", "click @m/saving/1/button");

        rig.keys("escape down enter");
        assertThat(rig.focused()).isEqualTo("m/saving/1/button");
        rig.keys("escape down enter");
        assertThat(rig.focused()).isEqualTo("m/loading/1/button");

        rig.keys("right enter enter");
        assertThat(rig.kineo.saves().exists("1")).isFalse();
    }

    @Test
    void optionsSetTheVolumeTheScreenAndTheKeysAndOutlastANewGame() {
        rig.keys("escape down down down enter left left down down enter down down enter down");
        assertThat(rig.focused()).as("the key that was chosen moved no focus").isEqualTo("rebind-row:2/button");
        rig.keys("escape down enter");
        assertThat(rig.kineo.scenes().shown()).containsExactly("main.xml");
        assertThat(rig.kineo.preferences().volume(Bus.MUSIC)).isEqualTo(0.9);
        assertThat(rig.kineo.preferences().fullScreen()).isTrue();
        assertThat(rig.kineo.controls().get("steer").lessKeys()).containsExactly("down");

        rig.play("click @pause", "click @m/options", "click @m/settings/controls/reset");
        assertThat(rig.kineo.controls().get("steer").lessKeys()).containsExactly("a");
    }

    @Test
    void aDamagedSaveIsListedAndSaysSoWhenItIsLoaded() throws IOException {
        Files.writeString(folder.resolve("1.save.json"), "{\"format\":2,\"pict");
        Kineo kineo = Kineo.builder().with(Kit.all()).saveFolder(folder).build();
        kineo.onWarning(rig.warnings::add);
        kineo.load(rig.file);
        kineo.replay(InputScript.parse("10 click @pause\n20 click @m/load\n30 click @m/loading/1/button"));
        kineo.step(0.1);
        assertThat(kineo.saves().info("1").orElseThrow().picture()).isEmpty();
        assertThat(kineo.find("m/loading/failure").orElseThrow().visible()).isTrue();
        assertThat(rig.warnings).singleElement().asString().contains("damaged");
    }

    @Test
    void aLongTextBreaksInsideItsButton() {
        rig.play("click @pause");

        for (String name : List.of("m/leave", "m/settings/back", "m/settings/controls/reset", "m/saving/back")) {
            Actor button = rig.actor(name);
            TextLayout layout =
                    rig.kineo.fonts().layout("Auf die Voreinstellungen zurücksetzen", button.get(Text.class).style);

            assertThat(layout.width()).as(name).isLessThan(button.width());
        }
    }
}
