package dev.kineo;

import static dev.kineo.action.Actions.*;
import static org.assertj.core.api.Assertions.*;

import com.artemis.Component;
import com.artemis.managers.TagManager;
import dev.kineo.action.ActionHandle;
import dev.kineo.input.Input;
import dev.kineo.load.SectionReader;
import dev.kineo.machine.Machines;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.Transform;
import dev.kineo.xml.LoadException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Misuse fails at the call, says how to mend it, and leaves the game as it was. */
class MisuseTest {
    private final Kineo kineo = Kineo.builder().build();
    private final Actor actor = kineo.create().name("hero");

    @Test
    void aReadThroughADeadActor() {
        Actor other = kineo.create();
        actor.delete();
        List<Runnable> reads = List.of(
                actor::x,
                actor::id,
                actor::state,
                actor::text,
                actor::parent,
                actor::children,
                () -> actor.has(Transform.class),
                () -> actor.get(Transform.class),
                () -> actor.bounds(new Bounds()),
                () -> other.overlaps(actor),
                () -> other.parent(actor),
                () -> actor.create("bullet", Map.of()));
        assertThat(reads)
                .allSatisfy(read -> assertThatIllegalStateException()
                        .isThrownBy(read::run)
                        .withMessageContainingAll("\"hero\" is gone", "alive()"));
    }

    @Test
    void aCycleOfParents() {
        Actor grandchild = kineo.create().name("boot").parent(kineo.create().parent(actor));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> actor.parent(grandchild))
                .withMessageContainingAll("hero", "boot", "detach");
        assertThatIllegalArgumentException().isThrownBy(() -> actor.parent(actor));
        assertThat(actor.parent()).isEmpty();
    }

    @Test
    void aStepInsideACallbackAListenerOrASystem() {
        actor.run(sequence(delay(0.5), call(() -> kineo.step(1))));
        kineo.input().onKey((key, down) -> kineo.step(1));
        Kineo other = Kineo.builder().with(new Probe(game -> game.step(1))).build();
        List<Runnable> steps = List.of(() -> kineo.step(1), () -> kineo.input().keyDown("a"), () -> other.step(1));
        assertThat(steps)
                .allSatisfy(step -> assertThatIllegalStateException()
                        .isThrownBy(step::run)
                        .withMessageContaining("step from the game's loop"));
        kineo.step(1);
        assertThat(kineo.time()).isEqualTo(2);
    }

    @Test
    void aCallFromAnotherThread() {
        ActionHandle run = actor.run(delay(1));
        Input input = kineo.input();
        Map<String, Runnable> calls = Map.ofEntries(
                Map.entry("step", () -> kineo.step(1)),
                Map.entry("create", kineo::create),
                Map.entry("emit", () -> kineo.emit("bell")),
                Map.entry("onEmit", () -> kineo.onEmit("bell", () -> {})),
                Map.entry("onVariable", () -> kineo.onVariable("score", score -> {})),
                Map.entry("random", kineo::random),
                Map.entry("volume", () -> kineo.volume(0)),
                Map.entry("quit", kineo::quit),
                Map.entry("census", kineo::census),
                Map.entry("read", actor::x),
                Map.entry("write", () -> actor.x(1)),
                Map.entry("run", () -> actor.run(delay(1))),
                Map.entry("delete", actor::delete),
                Map.entry("stop", run::stop),
                Map.entry("keyDown", () -> input.keyDown("a")),
                Map.entry("isDown", () -> input.isDown("a")),
                Map.entry("onKey", () -> input.onKey((key, down) -> {})));
        assertThat(calls)
                .allSatisfy((name, call) -> assertThatThrownBy(
                                CompletableFuture.runAsync(call, work -> new Thread(work, "downloader").start())::join,
                                "%s",
                                name)
                        .cause()
                        .hasMessageContainingAll("downloader", "Kineo.execute"));
        assertThat(run.isDone()).isFalse();
    }

    @Test
    void aComponentWithNoPublicConstructorWithoutArguments(@TempDir Path folder) throws IOException {
        Kineo loading = Kineo.builder()
                .schema(Files.writeString(folder.resolve("schema.xml"), "<machine><add id='my-worth'/></machine>"))
                .section("my-worth", SectionReader.component(section -> new Worth(5)))
                .build();
        Path scene = Files.writeString(folder.resolve("scene.xml"), "<obj><my-worth/></obj>");
        List<Runnable> uses = List.of(() -> actor.with(new Worth(5)), () -> loading.load(scene));
        assertThat(uses)
                .allSatisfy(use -> assertThatIllegalArgumentException()
                        .isThrownBy(use::run)
                        .withMessageContaining("add public Worth() {}"));
    }

    @Test
    void aSystemInTwoGames() {
        KineoBuilder builder = Kineo.builder();
        assertThat(builder.build()).isNotSameAs(builder.build());
        Kineo first = builder.with(new TagManager()).build();

        assertThatIllegalStateException().isThrownBy(builder::build).withMessageContaining("new systems");
        assertThat(first.world().getSystem(TagManager.class)).isNotNull();
    }

    @Test
    void anUnknownKey() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> kineo.input().isDown("spcae"))
                .withMessageContaining("did you mean \"space\"");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> kineo.input().keyDown("Left"))
                .withMessageContaining("did you mean \"left\"");
    }

    @Test
    void anUnknownKindOrParameter(@TempDir Path folder) throws IOException {
        assertThatIllegalStateException()
                .isThrownBy(() -> kineo.create("bullet"))
                .withMessageContaining("Kineo.load");
        kineo.load(Files.writeString(
                folder.resolve("scene.xml"), "<scene><kind id='bullet'><param id='speed' value='1'/></kind></scene>"));
        assertThatThrownBy(() -> kineo.create("bulet")).hasMessageContaining("did you mean \"bullet\"");
        assertThatThrownBy(() -> kineo.create("bullet", Map.of("sped", 2)))
                .hasMessageContaining("did you mean \"speed\"");
        assertThat(kineo.census().entities()).isOne();
    }

    @Test
    void anUnknownState() {
        actor.machine(Machines.machine(Machines.state("walking")));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> actor.state("walkign"))
                .withMessageContaining("did you mean \"walking\"");
    }

    @Test
    void anActorOfAnotherGame() {
        Actor stranger = Kineo.builder().build().create();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> actor.parent(stranger))
                .withMessageContaining("another Kineo");
    }

    @Test
    void aFileWithSeveralFaults(@TempDir Path folder) throws IOException {
        Path scene =
                Files.writeString(folder.resolve("scene.xml"), "<scene><obj x='far'/><obj colour='#fff'/></scene>");
        assertThatThrownBy(() -> kineo.load(scene))
                .isInstanceOfSatisfying(
                        LoadException.class,
                        failure -> assertThat(failure.diagnostics()).hasSize(2));
        assertThat(kineo.find("hero")).contains(actor);
    }

    public static final class Worth extends Component {
        final int points;

        Worth(int points) {
            this.points = points;
        }
    }
}
