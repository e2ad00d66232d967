package dev.kineo.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RemovalTest {
    @Test
    void aRemovedMachineNeverEntersAStateAgain(@TempDir Path folder) {
        Game game = new Game(folder);
        game.load("<obj id='moth'><run><delay tm='10'/><removeSelf/></run><st id='flying'/></obj>");

        for (int i = 0; i < 5; i++) {
            game.kineo.step(0.007);
        }

        assertThat(game.events).containsExactly("0 moth:flying");
        assertThat(game.kineo.census().entities()).isZero();
    }
}
