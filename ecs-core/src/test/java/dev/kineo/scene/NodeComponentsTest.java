package dev.kineo.scene;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.utils.IntBag;
import dev.kineo.Actor;
import dev.kineo.Checkpoint;
import dev.kineo.Kineo;
import dev.kineo.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NodeComponentsTest {
    private final Kineo game = Kineo.builder().build();

    @Test
    void anAspectSelectsChildrenAndNamedEntitiesAsTheyChange() {
        Actor ship = game.create().name("ship");
        Actor dock = game.create();
        Actor gun = game.create().parent(ship);
        assertThat(having(Name.class)).containsExactly(ship.id());
        assertThat(having(Parent.class)).containsExactly(gun.id());
        assertThat(parentOf(gun)).isEqualTo(ship.id());

        gun.parent(dock).name("gun");
        ship.name("wreck");
        assertThat(parentOf(gun)).isEqualTo(dock.id());
        assertThat(names()).containsExactly("wreck", "gun");

        gun.detach();
        ship.delete();
        assertThat(having(Parent.class)).isEmpty();
        assertThat(names()).containsExactly("gun");
    }

    @Test
    void theyComeBackWithACheckpoint() {
        Actor ship = game.create().name("ship");
        Actor gun = game.create().parent(ship);
        Checkpoint before = game.checkpoint();
        gun.detach();
        ship.name("wreck");
        game.step(0.1);
        game.restore(before);
        assertThat(parentOf(gun)).isEqualTo(ship.id());
        assertThat(names()).containsExactly("ship");
    }

    @Test
    void objectsOfXmlHaveThemAlsoAfterALoad(@TempDir Path folder) throws IOException {
        Scene scene = game.load(Files.writeString(
                folder.resolve("main.xml"), "<scene><obj id='a'><obj id='b'/><obj/></obj><obj id='c'/></scene>"));
        assertThat(names()).containsExactly("a", "b", "c");
        assertThat(having(Parent.class)).hasSize(2);
        scene.actor("b").parent(scene.actor("c"));
        game.saves().save("slot");
        game.saves().load("slot");
        assertThat(names()).containsExactlyInAnyOrder("a", "b", "c");
        assertThat(parentOf(scene.actor("b"))).isEqualTo(scene.actor("c").id());
    }

    private int parentOf(Actor child) {
        return game.world().getMapper(Parent.class).get(child.id()).entity();
    }

    private List<String> names() {
        return having(Name.class).stream()
                .map(entity -> game.world().getMapper(Name.class).get(entity).value())
                .toList();
    }

    private List<Integer> having(Class<? extends Component> type) {
        game.step(0);
        IntBag entities = game.world()
                .getAspectSubscriptionManager()
                .get(Aspect.all(type))
                .getEntities();
        return IntStream.range(0, entities.size()).mapToObj(entities::get).toList();
    }
}
