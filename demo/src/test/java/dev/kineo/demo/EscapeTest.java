package dev.kineo.demo;

import static org.assertj.core.api.Assertions.*;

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
        assertThat(game.actor("continue").state())
                .as("with the save made on the way")
                .isEqualTo("idle");
    }

    @Test
    void thereIsNothingToContinueAtFirst() {
        assertThat(game.until(1).actor("continue").state()).isEqualTo("disabled");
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
