package dev.kineo.game;

import static dev.kineo.action.Actions.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.*;
import dev.kineo.game.internal.save.record.GameHash;
import dev.kineo.input.Button;
import dev.kineo.scene.Blend;
import dev.kineo.scene.internal.Entities;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import org.apache.commons.io.file.PathUtils;

/** What holds of checkpoints and their hashes in random games, in Java and in XML. */
class CheckpointLawsTest {
    private static final int STEPS = 24;
    private static final double STEP = 0.237;

    private Path folder;

    @BeforeProperty
    void makeFolder() throws IOException {
        folder = Files.createTempDirectory("kineo");
    }

    @AfterProperty
    void deleteFolder() throws IOException {
        PathUtils.deleteDirectory(folder);
    }

    @Property(tries = 30, seed = "1", shrinking = ShrinkingMode.OFF)
    void fromCheckpointsInAnyOrderEveryStepHasTheHashOfAPlayThatTookNone(@ForAll long seed, @ForAll boolean inJava)
            throws IOException {
        RandomPlay play = new RandomPlay(folder, seed, inJava);
        Kineo plain = play.start();
        Kineo game = play.start();
        List<Long> hashes = new ArrayList<>();
        List<Checkpoint> checkpoints = new ArrayList<>();
        for (int step = 0; step < STEPS; step++) {
            hashes.add(GameHash.of(plain.world()));
            checkpoints.add(game.checkpoint());
            plain.step(STEP);
            game.step(STEP);
        }

        Random random = new Random(seed);
        for (int round = 0; round < 6; round++) {
            int from = random.nextInt(STEPS);
            game.restore(checkpoints.get(from));
            for (int step = from; step < Math.min(STEPS, from + 8); step++) {
                int other = random.nextInt(STEPS);
                assertThat(checkpoints.get(other).hash())
                        .as("checkpoint %s", other)
                        .isEqualTo(hashes.get(other));
                assertThat(GameHash.of(game.world()))
                        .as("step %s, from %s", step, from)
                        .isEqualTo(hashes.get(step));
                checkpoints.set(step, random.nextBoolean() ? game.checkpoint() : checkpoints.get(step));
                game.step(STEP);
            }
        }
        assertThat(hashes).doesNotHaveDuplicates();
    }

    @Property(tries = 30, seed = "2", shrinking = ShrinkingMode.OFF)
    void theHashDoesNotDependOnHowTimeWasCutIntoSteps(@ForAll long seed, @ForAll boolean inJava) throws IOException {
        RandomPlay play = new RandomPlay(folder, seed, inJava);
        Kineo coarse = play.start();
        Kineo fine = play.start();
        int frames = List.of(7, 30, 144).get(Math.floorMod(seed, 3));

        for (int second = 1; second <= 5; second++) {
            coarse.step(1);
            IntStream.range(0, frames).forEach(frame -> fine.step(1.0 / frames));
            assertThat(fine.checkpoint().hash())
                    .as(() -> difference(fine, coarse))
                    .isEqualTo(coarse.checkpoint().hash());
        }
    }

    @Property(tries = 30, seed = "4", shrinking = ShrinkingMode.OFF)
    void aResumedSavePlaysOnToTheSameValues(@ForAll long seed, @ForAll boolean inJava) throws IOException {
        RandomPlay play = new RandomPlay(folder, seed, inJava);
        Kineo unbroken = saved(play);
        Kineo resumed = play.resume();

        for (int step = 0; step < 8; step++) {
            assertThat(resumed.checkpoint().hash())
                    .as(() -> difference(resumed, unbroken))
                    .isEqualTo(unbroken.checkpoint().hash());
            resumed.step(STEP);
            unbroken.step(STEP);
        }
    }

    @Example
    void soDoesOneThatIsResumedInANewProcess() throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                RandomPlay.class.getName(),
                folder.toString()));
        List<String> wanted = new ArrayList<>();
        for (long seed = 0; seed < 8; seed++) {
            command.add(Long.toString(seed));
            for (boolean inJava : List.of(false, true)) {
                RandomPlay play = new RandomPlay(folder, seed, inJava);
                wanted.add(play.hashesOf(saved(play)));
            }
        }

        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();

        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                        .lines()
                        .filter(line -> !line.startsWith("Picked up")))
                .containsExactlyElementsOf(wanted);
        assertThat(process.waitFor()).isZero();
    }

    @Property(tries = 10, seed = "3", shrinking = ShrinkingMode.OFF)
    void changingAnyOneValueChangesTheHash(@ForAll long seed, @ForAll boolean inJava) throws IOException {
        Kineo game = new RandomPlay(folder, seed, inJava).start();
        game.step(2.5);
        Checkpoint unchanged = game.checkpoint();
        List<Actor> actors = Entities.of(game.world())
                .nodes()
                .filter(node -> node.isAlive() && !node.isBare())
                .map(node -> game.actor(node.entity()))
                .toList();
        Map<String, Runnable> changes = changesOf(game, inJava);
        Random random = new Random(seed);
        for (int i = 0; i < 2; i++) {
            changes.putAll(changesOf(actors.get(random.nextInt(actors.size()))));
        }

        List<String> unnoticed = new ArrayList<>();
        changes.forEach((name, change) -> {
            change.run();
            if (game.checkpoint().hash() == unchanged.hash()) {
                unnoticed.add(name);
            }
            game.restore(unchanged);
        });

        assertThat(unnoticed).isEmpty();
        assertThat(game.checkpoint().hash()).isEqualTo(unchanged.hash());
    }

    private static Kineo saved(RandomPlay play) throws IOException {
        Kineo game = play.start();
        game.step(new Random(play.seed()).nextInt(4000) / 1000.0);

        game.saves().write(play.save());
        return game;
    }

    private static Map<String, Runnable> changesOf(Kineo game, boolean inJava) {
        Map<String, Runnable> changes = new LinkedHashMap<>();
        changes.put("the time", () -> game.step(inJava ? 0.02 : 1e-6));
        changes.put("the time scale", () -> game.timeScale(2));
        changes.put("the dice", () -> game.random().next());
        changes.put("a variable", () -> game.variable("n", Math.nextUp(game.variable("n"))));
        changes.put("a key", () -> game.input().keyDown("z"));
        changes.put("the pointer", () -> game.input().move(-900, -900));
        changes.put("a button", () -> game.input().button(Button.SECONDARY, true));
        changes.put("the volume", () -> game.volume(0.5));
        changes.put("a slot", () -> game.saves().save("slot"));
        changes.put("an entity", game::create);
        changes.put("a run of the game", () -> game.run(delay(1)));
        if (inJava) {
            changes.put("a system's field", () -> game.world().getSystem(RandomJavaGame.class).turns++);
        }
        return changes;
    }

    private static Map<String, Runnable> changesOf(Actor actor) {
        Map<String, Runnable> changes = new LinkedHashMap<>();
        for (var property : dev.kineo.scene.Property.BUILT_IN) {
            double now = actor.get(property);
            double next = Stream.of("col", "row", "flip", "visible").anyMatch(property.name()::startsWith)
                    ? (now == 0 ? 1 : 0)
                    : now > 0.5 ? now - 1e-9 : now + 1e-9;
            changes.put(actor + " " + property.name(), () -> actor.set(property, next));
        }
        changes.put(actor + " life", actor::delete);
        changes.put(actor + " name", () -> actor.name("renamed"));
        changes.put(actor + " text", () -> actor.text("other"));
        changes.put(actor + " blend", () -> actor.blend(Blend.ADD));
        changes.put(actor + " hit", () -> actor.hit(dev.kineo.input.Hit.NONE));
        changes.put(actor + " pause", () -> actor.paused(!actor.paused()));
        changes.put(actor + " timed scale", () -> actor.timeScaleFor(1, 3));
        changes.put(actor + " variable", () -> actor.declare("fresh", 0));
        changes.put(actor + " run", () -> actor.run(delay(1)));
        changes.put(actor + " component", () -> actor.add(CheckpointSystemsTest.Lingering.class));
        if (actor.actions().count() > 0) {
            changes.put(actor + " runs", () -> actor.actions().stop());
        }
        if (!actor.state().isEmpty()) {
            changes.put(actor + " state", () -> actor.state(actor.state().equals("p") ? "q" : "p"));
        }
        if (actor.has(RandomJavaGame.Drift.class)) {
            RandomJavaGame.Drift drift = actor.get(RandomJavaGame.Drift.class);
            changes.put(actor + " number", () -> drift.travelled = Math.nextUp(drift.travelled));
            changes.put(actor + " vector", () -> drift.speed.y = Math.nextUp(drift.speed.y));
            changes.put(actor + " list", () -> drift.endings.add(""));
            changes.put(actor + " actor", () -> drift.friend = actor.equals(drift.friend) ? null : actor);
            changes.put(actor + " handle", () -> drift.run = null);
            if (!drift.run.isDone()) {
                changes.put(actor + " speed", () -> drift.run.speed(7));
                changes.put(actor + " tag", () -> drift.run.tag("other"));
            }
        }
        return changes;
    }

    /** Where the hashed values of two games part. */
    private static String difference(Kineo first, Kineo second) {
        List<String> values = Stream.of(first, second)
                .map(game -> GameHash.values(game.world()).toString())
                .toList();
        int at = Arrays.mismatch(values.get(0).toCharArray(), values.get(1).toCharArray());
        return values.stream()
                .map(all -> all.substring(Math.max(0, at - 150), Math.min(all.length(), at + 80)))
                .collect(Collectors.joining("\n", "at " + first.time() + " s:\n", "\n"));
    }
}
