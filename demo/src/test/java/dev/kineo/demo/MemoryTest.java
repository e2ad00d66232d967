package dev.kineo.demo;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MemoryTest {
    @Test
    void theScriptPlaysItToTheWin() {
        Playthrough game = Playthrough.scripted(Demo.MEMORY).until(30);
        assertThat(game.entered).filteredOn(entry -> entry.endsWith("=matched")).hasSize(18);
        assertThat(game.entered).filteredOn(entry -> entry.endsWith("=falling")).hasSize(2);
        assertThat(game.entered).contains("win=shown");
        assertThat(game.actor("score").text()).isEqualTo("10 moves");
        assertThat(game.actor("clock").text())
                .as("the clock, which stops at the win")
                .isEqualTo("0:10");
    }

    @Test
    void playingAgainDealsAnotherOrder() {
        Playthrough game = Playthrough.scripted(Demo.MEMORY).until(20);
        List<Double> before = faces(game, 1);
        game.feed("20100 click @again").until(22);
        assertThat(game.actor("score").text()).isEqualTo("0 moves");
        assertThat(faces(game, 19)).containsExactlyInAnyOrderElementsOf(before).isNotEqualTo(before);
    }

    @Test
    void aThirdCardStaysDownAndTheClockReadsMinutes() {
        Playthrough game =
                new Playthrough(Demo.MEMORY, 0).feed("2000 click @card:1\n2100 click @card:2\n2200 click @card:3");
        assertThat(game.until(2.25).actor("card:3").state()).isEqualTo("down");
        assertThat(game.until(67).actor("clock").text()).isEqualTo("1:05");
        assertThat(game.actor("score").text()).isEqualTo("1 move");
    }

    @Test
    void itIsUnder150Lines() throws IOException {
        assertThat(Files.readAllLines(Demo.file("memory/memory.xml"))).hasSizeLessThan(150);
    }

    private static List<Double> faces(Playthrough game, int firstCard) {
        return IntStream.range(firstCard, firstCard + 18)
                .mapToObj(card -> game.actor("card:" + card).variable("face"))
                .toList();
    }
}
