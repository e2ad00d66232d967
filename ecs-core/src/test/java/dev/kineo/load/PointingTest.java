package dev.kineo.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.internal.tools.Display;
import dev.kineo.scene.Cursor;
import dev.kineo.scene.Polygon;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PointingTest {
    private static final String CUP = """
        <obj id="cup" x="200" y="200" rot="90" cursor="crosshair" hit="polygon" points="-60,-60 -20,-60 -20,20 20,20 20,-60 60,-60 60,60 -60,60">
          <click> <emit name="use"/> </click> <click button="secondary"> <emit name="look"/> </click>
        </obj>
        """;

    @TempDir
    Path folder;

    @Test
    void anOutlineIsHitOnlyInsideByEitherButton() {
        Game game = new Game(folder);
        game.load(CUP);
        game.play("1 click 220 200\n2 click 220 240\n3 click @cup secondary\n4 click @cup middle", 1);

        assertThat(game.events).containsExactly("2 use", "3 look");
    }

    @Test
    void aDropThatWorksBothWaysComesAfterTheNamedDropsAndBeforeTheCatchAll() {
        Game game = new Game(folder);
        game.load("""
            <obj id="hook" x="300" y="300" w="90" h="90"> <drop obj="rope" both="1" back="1"> <emit name="tied"/> </drop> </obj>
            <obj id="post" x="500" y="300" w="90" h="90"> <drop obj="rope" both="1"> <emit name="wrong"/> </drop> </obj>
            <obj id="rope" x="100" y="100" w="40" h="40"> <drag/>
              <drop obj="post" back="1"> <emit name="own"/> </drop>
              <drop back="1"> <emit name="no"/> </drop>
            </obj>
            """);
        game.play("0 down @rope\n10 up @hook\n500 down @rope\n510 up @post\n1000 down @rope\n1010 up 700 700", 2);

        assertThat(game.events).containsExactly("10 tied", "510 own", "1010 no");
        assertThat(game.kineo.find("rope").orElseThrow().x()).isEqualTo(100);
        assertThat(game.kineo.find("hook").orElseThrow().x()).isEqualTo(300);
    }

    @Test
    void anObjectsCursorShowsOverItAndWhatJavaSetsIsSaved() {
        Game game = new Game(folder);
        game.load(CUP);
        game.play("0 move 220 240", 1);
        assertThat(new Display(game.kineo.world()).cursor()).isEqualTo(Cursor.Shape.CROSSHAIR);

        game.kineo
                .find("cup")
                .orElseThrow()
                .outline(Polygon.of(-9, -9, 9, -9, 0, 9))
                .cursor(Cursor.Shape.MOVE);
        game.kineo.restore(game.kineo.checkpoint());
        game.kineo.saves().save("a");
        game.kineo.saves().load("a");
        assertThat(new Display(game.kineo.world()).cursor()).isNull();
        game.kineo.input().move(200, 200);
        game.kineo.step(1);
        assertThat(new Display(game.kineo.world()).cursor()).isEqualTo(Cursor.Shape.MOVE);
    }
}
