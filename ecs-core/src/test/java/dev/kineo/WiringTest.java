package dev.kineo;

import static dev.kineo.action.Actions.*;
import static org.assertj.core.api.Assertions.*;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.annotations.Wire;
import dev.kineo.action.Action;
import dev.kineo.input.Button;
import dev.kineo.input.Gesture;
import dev.kineo.input.Input;
import dev.kineo.scene.Subscription;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Callbacks, listeners and injection, in a game with no scene file. */
class WiringTest {
    private final Kineo kineo = Kineo.builder().saved("mark", Mark.class).build();
    private final Input input = kineo.input();
    private final List<String> heard = new ArrayList<>();

    @Test
    void oneCallbackServesEveryEntityAndIsSavedByItsName() {
        Consumer<Actor> arrive = kineo.saves().named("arrive", self -> heard.add(self.name() + " at " + self.x()));
        Action walk = sequence(moveBy(1, 10, 0), Actor.call(arrive));
        kineo.create().name("a").with(new Mark()).run(walk);
        kineo.run(targeted(kineo.create().name("b").at(5, 0).with(new Mark()), walk));
        kineo.step(0.5);
        saveAndLoad();
        kineo.step(0.5);
        assertThat(heard).containsExactly("a at 10.0", "b at 15.0");
    }

    @Test
    void aRemovalIsHeardOnceAtItsOwnTimeButNotAtALoad() {
        kineo.onRemoved(gone -> heard.add(gone.name() + " " + gone.alive()));
        Actor parent = kineo.create().name("parent").with(new Mark());
        Actor child = kineo.create().name("child").parent(parent);
        child.onRemoved(kineo.saves().named("own", () -> heard.add("own " + kineo.time())));
        child.onRemoved(() -> heard.add("closed")).close();
        parent.run(sequence(delay(0.25), removeSelf()));
        saveAndLoad();
        kineo.step(1);
        assertThat(heard).containsExactly("parent false", "own 0.25", "child false");
    }

    @Test
    void pointerListenersGetThePlaceAndTheButton() {
        Actor card = kineo.create().at(50, 50).size(40, 40).with(new Mark());
        for (Gesture gesture : Gesture.values()) {
            card.on(
                    gesture,
                    kineo.saves()
                            .named(
                                    gesture.name(),
                                    event -> heard.add(gesture + " " + (int) event.x() + " " + event.button())));
        }
        saveAndLoad();
        input.down(40, 50);
        input.move(42, 50);
        input.move(46, 50);
        input.up(100, 50);
        input.move(60, 50);
        input.button(Button.SECONDARY, true);
        input.move(65, 50);
        input.button(Button.SECONDARY, false);
        assertThat(heard)
                .containsExactly(
                        "ENTER 40 MAIN",
                        "PRESS 40 MAIN",
                        "DRAG 46 MAIN",
                        "DRAG 100 MAIN",
                        "LEAVE 100 MAIN",
                        "RELEASE 100 MAIN",
                        "ENTER 60 MAIN",
                        "PRESS 60 SECONDARY",
                        "DRAG 65 SECONDARY",
                        "RELEASE 65 SECONDARY",
                        "CLICK 65 SECONDARY");
        assertThat(kineo.all(Mark.class).get(0).x()).isEqualTo(50);
    }

    @Test
    void whatComesUnderARestingPointerIsEnteredAndAClosedListenerLetsThePointerThrough() {
        Census before = kineo.census();
        Actor card = kineo.create().at(0, 50).size(20, 20);
        Subscription entering = card.on(
                Gesture.ENTER, event -> heard.add(kineo.actor(event.entity()).equals(card) + " " + kineo.time()));
        input.move(59.9, 50);
        card.run(moveBy(1, 60, 0));
        kineo.step(2);
        assertThat(heard).containsExactly("true 0.833333");
        entering.close();
        assertThat(input.isOverPickable()).isFalse();
        card.delete();
        kineo.step(0.1);
        assertThat(kineo.census()).isEqualTo(before);
    }

    @Test
    void aPanelSwallowsThePointerWithNoListener() {
        kineo.create().size(100, 100).onClick(() -> heard.add("ground"));
        Actor panel =
                kineo.create().name("panel").size(50, 50).blocksPointer(true).with(new Mark());
        panel.onClick(() -> {}).close();
        saveAndLoad();
        input.click(0, 0);
        assertThat(heard).isEmpty();
        kineo.find("panel").orElseThrow().blocksPointer(false);
        input.click(0, 0);
        assertThat(heard).containsExactly("ground");
    }

    @Test
    void aTextFollowsItsSupplierAlsoAfterALoad() {
        Supplier<Integer> count = kineo.saves().named("count", heard::size);
        assertThat(kineo.create().with(new Mark()).textFrom(count).text()).isEqualTo("0");
        saveAndLoad();
        heard.add("one");
        assertThat(kineo.all(Mark.class).get(0).text()).isEqualTo("1");
    }

    @Test
    void builtInKindsNeedNoSceneAndAreSavedAsJavasEntitiesAre() {
        kineo.onState((actor, state) -> heard.add(actor.name().replaceAll(":.*", " ") + state));
        kineo.scenes().define("menu", () -> {
            kineo.create("button", Map.of("x", 100, "y", 100, "text", "Go"))
                    .name("go")
                    .onClick(() -> heard.add("clicked"));
            kineo.create("toggle", Map.of("x", 100, "y", 300)).saved(true);
        });
        kineo.scenes().goTo("menu");
        input.click(100, 300);
        int entities = kineo.census().entities();
        saveAndLoad();
        assertThat(kineo.census().entities()).isEqualTo(entities);
        heard.clear();
        input.click(100, 100);
        kineo.find("go").orElseThrow().state("disabled");
        input.click(100, 100);
        input.click(100, 300);
        assertThat(heard).containsOnlyOnce("clicked", "toggle off").doesNotContain("toggle on");
        assertThatIllegalStateException()
                .isThrownBy(() -> kineo.create("buton"))
                .withMessageContaining("one of: button");
    }

    @Test
    void aRegisteredObjectIsInjectedAndIsNoStateOfItsSystem() {
        Counter system = new Counter();
        StringBuilder log = new StringBuilder();
        Kineo game = Kineo.builder()
                .register(log)
                .register("heard", heard)
                .with(system)
                .build();
        game.saves().state("counter", system);
        game.step(1);
        assertThat(log).hasToString("1");
        assertThat(heard).containsExactly("step");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Kineo.builder().register(log).register(log))
                .withMessageContaining("StringBuilder is registered already");
    }

    private void saveAndLoad() {
        kineo.onWarning(warning -> fail(warning));
        kineo.saves().save("slot");
        kineo.saves().load("slot");
    }

    public static final class Mark extends Component {}

    private static final class Counter extends BaseSystem {
        @Wire
        private StringBuilder log;

        @Wire(name = "heard")
        private List<String> heard;

        private int steps;

        @Override
        protected void processSystem() {
            log.append(++steps);
            heard.add("step");
        }
    }
}
