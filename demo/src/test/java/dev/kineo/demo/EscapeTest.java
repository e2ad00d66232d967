package dev.kineo.demo;

import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kineo.sound.Bus;
import dev.kineo.sound.internal.Sounds;
import dev.kineo.sound.internal.Voice;
import java.util.List;
import org.junit.jupiter.api.Test;

class EscapeTest {
    private final Playthrough game = Playthrough.scripted(Demo.ESCAPE);

    @Test
    void theScriptPlaysItToTheEnding() {
        assertThat(game.until(30).entered)
                .containsSubsequence(
                        "key=held",
                        "matches=held",
                        "key=used",
                        "door=open",
                        "chest=open",
                        "lens=held",
                        "lamp=ready",
                        "lamp=lit",
                        "keeper=home");
        game.feed("30100 click @again").until(31);
        assertThat(game.actor("continue").visible())
                .as("with the save made on the way")
                .isTrue();
    }

    @Test
    void theWaltzPlaysOnThroughTheRoomsAndThePause() {
        game.until(2);
        Voice waltz = Sounds.of(game.kineo.world()).loops().get(0);
        assertThat(waltz.sound().name()).isEqualTo("waltz");
        assertThat(game.until(9.8).kineo.scenes().shown()).containsExactly("study.xml", "pause.xml");
        assertThat(Sounds.of(game.kineo.world()).loops()).containsExactly(waltz);
    }

    @Test
    void theMusicAndTheEffectsEachHaveAVolume() {
        Playthrough paused = new Playthrough(Demo.ESCAPE, 0)
                .feed(
                        "100 click @start\n500 key p\n1000 click @menu/options\n1200 click @menu/settings/music/slider\n1400 key p")
                .until(2);
        Sounds sounds = Sounds.of(paused.kineo.world());
        assertThat(List.of(sounds.volumeThrough(Bus.MUSIC), sounds.volumeThrough(Bus.EFFECTS)))
                .containsExactly(0.35, 0.7);
    }

    @Test
    void thereIsNothingToContinueAtFirst() {
        assertThat(game.until(1).actor("continue").visible()).isFalse();
    }

    @Test
    void loadingFromThePauseDialogUndoesWhatCameAfterTheSave() {
        assertThat(game.until(10.5).actor("star-dial").text()).isEqualTo("5");
        assertThat(game.until(11.5).actor("star-dial").text()).isEqualTo("4");
        assertThat(game.actor("matches").state()).isEqualTo("held");
    }

    @Test
    void anItemThatIsOfNoUseYetGlidesBackAndTheOwlSaysWhy() {
        game.until(15.4);
        assertThat(game.actor("lamp").state()).isEqualTo("bare");
        assertThat(game.actor("matches").x()).isCloseTo(1122, within(0.01));
        assertThat(game.actor("owl").state()).isEqualTo("talking");
        assertThat(game.actor("speech").text()).startsWith("Not yet");
    }

    @Test
    void theKeyCannotBeTakenThroughTheGeranium() {
        game.feed("100 click @start\n1000 click 524 408").until(1.1);
        assertThat(game.actor("key").state()).isEqualTo("absent");
    }
}
