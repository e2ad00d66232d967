package dev.kineo.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Component;
import dev.kineo.Kineo;
import dev.kineo.action.ActionHandle;
import dev.kineo.action.Actions;
import dev.kineo.game.JavaSavesTest.Thrust;
import dev.kineo.game.JavaSavesTest.Unnamed;
import dev.kineo.load.SectionReader;
import dev.kineo.scene.Property;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a save cannot hold is named, and what it holds twice comes back once. */
public class SaveLimitsTest {
    @TempDir
    Path folder;

    public static final class Worth extends Component {}

    @Test
    void aComponentThatJavaAddedToAnObjectOfXmlIsNamedAsItIsLost() throws IOException {
        Path fragment = Files.writeString(folder.resolve("own.xml"), "<machine><add id='my-worth'/></machine>");
        Rig rig = new Rig(
                        folder,
                        Kineo.builder()
                                .saved("thrust", Thrust.class)
                                .schema(fragment)
                                .section("my-worth", SectionReader.component(section -> new Worth())))
                .play("<obj id='coin'><my-worth/></obj><obj id='rock'/>");
        rig.kineo.saves().save("slot");
        assertThat(rig.warnings).isEmpty();

        rig.actor("coin").add(Unnamed.class);
        rig.actor("rock").add(Worth.class);
        rig.kineo.saves().save("slot");
        assertThat(rig.warnings)
                .satisfiesExactly(
                        first -> assertThat(first)
                                .contains("the component Unnamed, on object \"coin\", has no lasting name"),
                        second -> assertThat(second)
                                .contains("the component Worth, on object \"rock\", has no lasting name"));
    }

    @Test
    void aGameWithNoSavedComponentIsNotWarnedAndKeepsItsMarkedEntities() {
        Rig rig = new Rig(folder).play("<obj id='rock'/>");
        rig.actor("rock").add(Unnamed.class);
        rig.kineo.create().name("marked").saved(true);
        rig.kineo.saves().save("slot");
        rig.kineo.saves().load("slot");
        rig.kineo.saves().save("slot");
        rig.kineo.saves().load("slot");
        assertThat(rig.warnings).isEmpty();
        assertThat(rig.names()).containsExactly("rock", "marked");
    }

    @Test
    void eachSceneOfJavasLosesOnlyItsOwnEntitiesThatWereSavedLater() {
        Rig rig = new Rig(folder, Kineo.builder().saved("thrust", Thrust.class));
        Kineo game = rig.kineo;
        List<String> things = List.of("first", "second", "third");
        for (String scene : things) {
            game.scenes()
                    .define(scene, () -> things.forEach(thing -> game.create().name(thing)));
        }
        for (String scene : things) {
            game.scenes().goTo(scene);
            game.find(scene).orElseThrow().add(Thrust.class);
        }
        game.saves().save("slot");
        game.saves().load("slot");
        for (String scene : things) {
            game.scenes().goTo(scene);
            assertThat(rig.names()).containsExactlyInAnyOrderElementsOf(things);
            assertThat(things)
                    .filteredOn(thing -> game.find(thing).orElseThrow().has(Thrust.class))
                    .containsExactly(scene);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void timeScalesWhoseProductIsInfiniteRefuseASaveByName(boolean timed) {
        Rig rig = new Rig(folder).play("<obj id='outer'><obj id='inner'><st id='a'/></obj></obj>");
        rig.kineo.saves().save("slot");
        rig.actor("inner").set(Property.TIME_SCALE, 1e308);
        if (timed) {
            rig.actor("inner").timeScaleFor(100, 1e10);
        } else {
            rig.actor("outer").set(Property.TIME_SCALE, 1000);
        }
        rig.kineo.step(0.1);
        assertThatThrownBy(() -> rig.kineo.saves().save("slot"))
                .isInstanceOf(SaveException.class)
                .hasMessageContainingAll("object \"inner\"", "use smaller time scales");
        rig.kineo.saves().load("slot");
        assertThat(rig.actor("inner").get(Property.TIME_SCALE)).isEqualTo(1);
    }

    @Test
    void soDoesTheSpeedOfARun() {
        Rig rig = new Rig(folder).play("<obj id='top'><obj id='hero'/></obj>");
        ActionHandle run = rig.actor("top").saved(true).run(Actions.follow(rig.actor("hero")));
        run.speed(1e300);
        rig.kineo.step(0.1);
        assertThatThrownBy(() -> rig.kineo.saves().save("slot"))
                .isInstanceOf(SaveException.class)
                .hasMessageContainingAll("object \"top\"", "use a smaller speed");
    }
}
