package dev.kineo;

import static dev.kineo.action.Actions.*;
import static org.assertj.core.api.Assertions.*;

import dev.kineo.action.ActionHandle;
import dev.kineo.input.Pickable;
import dev.kineo.machine.Machines;
import dev.kineo.scene.Box;
import dev.kineo.scene.Property;
import dev.kineo.scene.Subscription;
import dev.kineo.scene.Transform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ActorTest {
    private final Kineo kineo = Kineo.builder().build();
    private final Actor actor = kineo.create();

    @Test
    void idsAndActorsGoBothWays() {
        assertThat(kineo.actor(actor.id())).isSameAs(actor);
        assertThat(kineo.actor(-1).alive()).isFalse();
        assertThat(kineo.actor(1_000_000).alive()).isFalse();
    }

    @Test
    void aNameCannotPassForOneThatKineoMakesUp() {
        actor.name("ship-1");
        for (String name : List.of("ship#1", "ship:1")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> actor.name(name))
                    .withMessageContaining(name);
        }
        assertThat(actor.name()).isEqualTo("ship-1");
    }

    @Test
    void anIdFreedThroughArtemisBringsNoActionToItsNextHolder() {
        ActionHandle old = actor.run(moveBy(1, 100, 0));
        int id = actor.id();
        kineo.world().delete(id);
        kineo.step(0.25);
        Actor next = kineo.create();
        next.run(moveBy(1, 0, 10));
        kineo.step(0.5);

        assertThat(next.id()).isEqualTo(id);
        assertThat(old.isDone()).isTrue();
        assertThat(List.of(next.x(), next.y())).containsExactly(0.0, 5.0);
    }

    @Test
    void everyPropertyReadsWhatWasWritten() {
        actor.picture(kineo.pictures().fill(0, 8, 8));
        for (Property property : Property.BUILT_IN) {
            assertThat(actor.set(property, 1).get(property)).as(property.name()).isEqualTo(1);
            assertThat(actor.set(property, 0).get(property)).as(property.name()).isZero();
        }
    }

    @Test
    void aCallbackReadsAndWritesAsOfItsOwnTime() {
        List<Double> seen = new ArrayList<>();
        actor.run(moveBy(1, 100, 0));
        kineo.run(sequence(delay(0.25), call(() -> seen.add(actor.x())), call(() -> actor.x(1000))));
        kineo.step(2);
        assertThat(seen).containsExactly(25.0);
        assertThat(actor.x()).isEqualTo(1075);
    }

    @Test
    void aDeadActorNeverReachesTheNextHolderOfItsId() {
        int id = actor.id();
        actor.delete();
        kineo.step(0);
        Actor next = kineo.create();
        assertThat(next.id()).isEqualTo(id);

        actor.at(5, 5)
                .text("stale")
                .with(new Box(9, 9))
                .without(Transform.class)
                .delete();
        assertThat(actor.run(moveBy(1, 100, 0)).isDone()).isTrue();
        kineo.step(1);
        assertThat(actor.alive()).isFalse();
        assertThat(actor).isNotEqualTo(next);
        assertThat(List.of(next.x(), next.width())).containsOnly(0.0);
        assertThat(next.has(Transform.class)).isTrue();
        assertThat(next.text()).isEmpty();
    }

    @Test
    void deletedThroughKineoItIsGoneAtOnce() {
        ActionHandle run = actor.size(10, 10).run(delay(1));
        actor.delete();
        assertThat(run.isDone()).isTrue();
        assertThat(kineo.pick(0, 0)).isNull();
    }

    @Test
    void deletedThroughArtemisItsFamilyIsGoneByTheNextStep() {
        Actor child = kineo.create().parent(actor);
        child.run(sequence(delay(0.5), call(() -> fail("it is gone"))));
        kineo.world().delete(actor.id());
        kineo.step(1);
        assertThat(List.of(actor, child)).noneMatch(Actor::alive);
        assertThat(kineo.census().entities()).isZero();
    }

    @Test
    void childrenChangeParentsAndGoWithTheLast() {
        Actor other = kineo.create();
        Actor first = kineo.create().parent(actor);
        Actor second = kineo.create().parent(actor);
        Actor third = kineo.create().parent(actor);
        assertThat(actor.children()).containsExactly(first, second, third);

        first.parent(other);
        third.detach();
        actor.delete();
        assertThat(first.parent()).contains(other);
        assertThat(third.parent()).isEmpty();
        assertThat(List.of(first, second, third)).filteredOn(Actor::alive).containsExactly(first, third);
    }

    @Test
    void anInstanceOfAKindStartsInsideItsParent(@TempDir Path folder) throws IOException {
        kineo.load(Files.writeString(folder.resolve("scene.xml"), """
                <scene>
                  <kind id="bullet"><param id="range" value="10"/><run><moveBy tm="1000" x="$range"/></run></kind>
                </scene>
                """));
        Actor plain = kineo.create("bullet");
        Actor child = actor.create("bullet", Map.of("x", 5, "range", 200));
        kineo.step(0.5);
        assertThat(List.of(plain.x(), child.x())).containsExactly(5.0, 105.0);
        assertThat(child.name()).isEqualTo("bullet:2");
        assertThat(actor.children()).containsExactly(child);
    }

    @Test
    void anEntityComposedByHandIsPickedAndClickedLikeAnyOther() {
        int id = kineo.world().create();
        kineo.world().edit(id).add(new Transform(50, 50)).add(new Box(10, 10)).add(new Pickable());
        List<Actor> clicked = new ArrayList<>();
        kineo.onClick(clicked::add);
        kineo.step(0);
        kineo.input().click(52, 52);
        assertThat(clicked).containsExactly(kineo.actor(id));
    }

    @Test
    void listenersHearUntilTheyAreClosed() {
        List<String> heard = new ArrayList<>();
        int before = kineo.census().listeners();
        kineo.declare("score", 0);
        actor.size(10, 10).machine(Machines.machine(Machines.state("off"), Machines.state("on")));
        List<Subscription> listening = List.of(
                kineo.onState((who, state) -> heard.add(state)),
                kineo.onEmit((who, name) -> heard.add(name)),
                kineo.onVariable("score", score -> heard.add("score " + score)),
                actor.onClick(() -> heard.add("click")));
        for (String state : List.of("on", "off")) {
            actor.state(state);
            kineo.emit("bell");
            kineo.variable("score", kineo.variable("score") + 1);
            kineo.input().click(0, 0);
            listening.forEach(Subscription::close);
        }
        assertThat(heard).containsExactly("on", "bell", "score 1.0", "click");
        assertThat(kineo.census().listeners()).isEqualTo(before);
    }
}
