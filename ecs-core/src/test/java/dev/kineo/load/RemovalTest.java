package dev.kineo.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.scene.internal.Entities;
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

    @Test
    void aRemovedObjectGivesThePlaceThatItHadInTheScene(@TempDir Path folder) {
        Game game = new Game(folder);
        game.load("""
            <obj id="shelf" x="100" y="50" sx="2"><obj id="jar" x="10" y="5"/></obj>
            <obj x="20"><obj id="label" text="{@jar.x} {@jar.atX} {@jar.atY}"/></obj>""");
        game.kineo.find("shelf").orElseThrow().delete();
        assertThat(game.kineo.find("label").orElseThrow().text()).isEqualTo("10 100 55");

        game.kineo.saves().save("s");
        game.kineo.saves().load("s");
        assertThat(game.kineo.find("label").orElseThrow().text()).isEqualTo("10 100 55");
    }

    @Test
    void onlyWhatAnExpressionCanNameIsRemembered(@TempDir Path folder) {
        Game game = new Game(folder);
        game.load("""
            <kind id="rocket"><obj/><obj id="booster"><run><removeSelf/></run></obj></kind>
            <obj id="named"><run><removeSelf/></run></obj>
            <obj><run><removeSelf/></run></obj>""");
        game.kineo.create().name("made in Java").delete();
        game.kineo.create("rocket").delete();
        game.kineo.create("rocket").name("renamed");
        game.kineo.find("renamed").orElseThrow().delete();
        game.kineo.create("rocket");

        assertThat(Entities.of(game.kineo.world()).current().departed().snapshot())
                .containsOnlyKeys("named", "rocket:3/booster");
    }
}
