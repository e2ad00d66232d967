package dev.kineo.soak;

import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Actor;
import dev.kineo.Census;
import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.demo.Demo;
import dev.kineo.game.Reset;
import dev.kineo.input.Input;
import dev.kineo.scene.Bounds;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One game that is never loaded or begun anew holds no more at the end than at the start. {@code -Dkineo.soak.hours=24} plays a day. */
class EscapeSoakTest {
    private static final double HOURS = Double.parseDouble(System.getProperty("kineo.soak.hours", "0.5"));
    private static final int ROUNDS = 12;
    private static final long HEAP_SLACK = 1 << 19;

    /** The chest listens to one more dial for each that stands right. */
    private static final int DIALS = 3;

    /** The seconds of the game's own script that visit every room. */
    private static final double TO_THE_LAMP = 14.2;

    private final Random random = new Random(1);
    private final Map<String, Integer> happened = new TreeMap<>();
    private final List<String> warnings = new ArrayList<>();
    private final Kineo kineo = Demo.ESCAPE.start(Kineo.builder().seed(1));

    private final RandomPlayer player = new RandomPlayer(kineo, 1);

    @TempDir
    Path folder;

    @BeforeEach
    void listen() {
        kineo.onWarning(warnings::add);
        kineo.scenes().onChange(this::count);
        kineo.saves()
                .keep(
                        "soak",
                        () -> {
                            count("save");
                            return "";
                        },
                        unused -> count("load"));
    }

    @Test
    void oneLongGameDoesNotGrow() throws IOException {
        startAnew(TO_THE_LAMP);
        // With no matches the game cannot be won, which would end it.
        kineo.find("matches").orElseThrow().delete();
        improvise(600, Set.of("menu/leave", "menu/load", "menu/quit"));
        happened.clear();
        List<Holdings> rounds =
                play(() -> improvise(120, Set.of("menu/leave", "menu/load", "menu/quit")), this::comeToRest);

        assertThat(happened).containsKeys("save", "kitchen.xml", "study.xml").doesNotContainKeys("load", "escape.xml");
        assertFlat(rounds);
    }

    private void assertFlat(List<Holdings> rounds) {
        Holdings first = rounds.get(0);
        assertThat(warnings).isEmpty();
        assertThat(rounds).allSatisfy(round -> {
            assertThat(round.census.entities()).isEqualTo(first.census.entities());
            assertThat(round.census.appointments()).isEqualTo(first.census.appointments());
            assertThat(round.census.listeners()).isCloseTo(first.census.listeners(), within(DIALS));
            assertThat(round.saveBytes).isLessThan(first.saveBytes * 11 / 10);
            assertThat(round.heapBytes).isLessThan(first.heapBytes + HEAP_SLACK);
        });
    }

    /** Plays sittings for the whole time, and after each round of them brings the game to one and the same point, and measures. */
    private List<Holdings> play(Runnable sitting, Runnable settling) throws IOException {
        List<Holdings> rounds = new ArrayList<>();
        double start = kineo.time();
        for (int round = 1; round <= ROUNDS; round++) {
            do {
                sitting.run();
            } while (kineo.time() - start < HOURS * 3600 * round / ROUNDS);
            settling.run();
            rounds.add(measure());
            System.out.printf(Locale.ROOT, "%6.2f h %s%n", (kineo.time() - start) / 3600, rounds.get(round - 1));
        }
        System.out.println(happened);
        return rounds;
    }

    private Holdings measure() throws IOException {
        Path save = folder.resolve("save.json");
        kineo.saves().write(save);
        System.gc();
        return new Holdings(
                kineo.census(),
                Files.size(save),
                ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
    }

    /** Random input would seldom open the chest, so a new game begins with part of the solution. */
    private void startAnew(double seconds) {
        kineo.scenes().goTo("escape.xml", Reset.ALL);
        double start = kineo.time() * 1000;
        kineo.replay(InputScript.parse(solution()
                .map(line -> line.split(" ", 2))
                .filter(line -> Double.parseDouble(line[0]) < seconds * 1000)
                .map(line -> (Math.ceil(start) + Double.parseDouble(line[0])) + " " + line[1])
                .collect(Collectors.joining("\n"))));
        pass(seconds + 0.1);
    }

    /** Lets all that passes end in each room. */
    private void comeToRest() {
        for (String room : List.of("lamp-room.xml", "study.xml", "kitchen.xml")) {
            kineo.scenes().goTo(room);
            kineo.input().move(-1, -1);
            pass(10);
        }
    }

    private static Stream<String> solution() {
        try {
            return Files.readAllLines(Demo.file("escape/play.txt")).stream().filter(line -> !line.startsWith("#"));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** Clicks, drags and presses keys, but never over the objects that it is to shun. */
    private void improvise(double seconds, Set<String> shunned) {
        Input input = kineo.input();
        for (double end = kineo.time() + seconds; kineo.time() < end; pass(random.nextDouble(0.5))) {
            Vector2d point = player.somewhere();
            if (shunned.stream().flatMap(id -> kineo.find(id).stream()).anyMatch(actor -> covers(actor, point))) {
                continue;
            }
            count("input");
            switch (random.nextInt(20)) {
                case 0 -> input.key(random.nextBoolean() ? "p" : "space");
                case 1, 2, 3 -> input.move(point.x, point.y);
                case 4, 5, 6, 7 -> input.down(point.x, point.y);
                case 8, 9, 10, 11 -> input.up(point.x, point.y);
                default -> input.click(point.x, point.y);
            }
        }
        input.up(-1, -1);
    }

    private static boolean covers(Actor actor, Vector2d point) {
        Bounds box = actor.bounds(new Bounds());
        return point.x >= box.left && point.x <= box.right && point.y >= box.top && point.y <= box.bottom;
    }

    private void pass(double seconds) {
        for (double end = kineo.time() + seconds; kineo.time() < end; ) {
            kineo.step(1 / 60.0);
        }
    }

    private void count(String what) {
        happened.merge(what, 1, Integer::sum);
    }

    private record Holdings(Census census, long saveBytes, long heapBytes) {}
}
