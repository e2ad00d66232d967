package dev.kineo.guarantees;

import static org.assertj.core.api.Assertions.*;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.EntitySubscription;
import com.sun.management.ThreadMXBean;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.game.SaveException;
import dev.kineo.scene.Transform;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A load is whole or changes nothing, whatever the save holds, and its work is in proportion to the save. */
class WholeLoadsTest {
    private static final long LIMIT = 1 << 30;
    private static final String BUSY = """
            <var id="gold" shared="1"/>
            <obj id="hero">
              <run><repeatForever><spawn><moveBy tm="70" x="5"/><speed factor="2"><rotateBy tm="90" angle="9"/></speed></spawn></repeatForever></run>
              <run><reverseTime><fadeOut tm="300"/><emit name="half"/><repeat times="3" ease="bounceOut"><scaleBy tm="100" s="2"/></repeat></reverseTime></run>
              <st id="a"><timer tm="300" go="a"><move dy="9"/></timer></st>
            </obj>""";

    @TempDir
    Path folder;

    public static final class Coin extends Component {}

    @Test
    void aReaderThatThrowsLeavesTheGameAsItWas() {
        TestGame game = new TestGame(folder).load(BUSY);
        RuntimeException cause = new IllegalArgumentException("unreadable");
        game.kineo.saves().keep("first", () -> "", text -> game.kineo.create().name("remade"));
        game.kineo.saves().keep("second", () -> "", text -> {
            throw cause;
        });
        game.kineo.saves().save("slot");
        Actor hero = game.actor("hero");
        Actor own = game.kineo.create().with(new Coin());
        game.kineo.variable("gold", 7);
        game.kineo.step(0.7);

        assertThatThrownBy(() -> game.kineo.saves().load("slot"))
                .isInstanceOf(SaveException.class)
                .hasRootCause(cause);

        game.kineo.step(0.7);
        assertThat(hero.x()).isCloseTo(100, within(1e-9));
        assertThat(own.has(Coin.class)).isTrue();
        assertThat(game.kineo.variable("gold")).isEqualTo(7);
        assertThat(game.kineo.find("remade")).isEmpty();
    }

    @AtEveryStep
    void soDoesOneInALoadThatXmlAsksForInMidStep(double step) {
        TestGame game = new TestGame(folder).load(BUSY + "<obj><run><delay tm='701'/><load slot='slot'/></run></obj>");
        game.kineo.saves().keep("data", () -> "three", text -> game.kineo.variable("gold", Integer.parseInt(text)));
        game.kineo.saves().save("slot");
        Actor hero = game.actor("hero");

        game.play(2, step);

        assertThat(hero.x()).isCloseTo(2000 / 14.0, within(1e-9));
        assertThat(game.emitted).containsOnlyOnce("load-failed@701");
        assertThat(game.warnings).singleElement().asString().contains("three");
    }

    @Test
    void writersAndReadersSeeTheEntitiesOfThatMomentInSubscriptions() {
        TestGame game = new TestGame(folder).load("<obj id='hero'/>");
        EntitySubscription coins =
                game.kineo.world().getAspectSubscriptionManager().get(Aspect.all(Coin.class));
        EntitySubscription placed =
                game.kineo.world().getAspectSubscriptionManager().get(Aspect.all(Transform.class));
        List<String> seen = new ArrayList<>();
        game.kineo.saves().keep("coins", () -> coins.getEntities().size() + " coins", text -> {
            seen.add(text);
            seen.add(coins.getEntities().size() + " coins");
            seen.add("hero " + placed.getEntities().contains(game.actor("hero").id()));
        });
        Actor spent = game.kineo.create().with(new Coin());
        game.kineo.step(0);
        spent.delete();
        game.kineo.create().with(new Coin());
        game.kineo.create().with(new Coin());

        game.saveAndLoad();

        assertThat(seen).containsExactly("2 coins", "0 coins", "hero true");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "1", "-1", "2", "1e-300", "9007199254740992", "1e300"})
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aSaveWithAnyOneNumberChangedIsRefusedOrPlaysAndSavesAgain(String number) throws IOException {
        TestGame game = new TestGame(folder, Kineo.builder().saveFolder(folder)).load(BUSY);
        game.kineo.step(0.16);
        game.kineo.saves().save("good");
        String good = Files.readString(folder.resolve("good.save.json"));
        List<MatchResult> numbers = Pattern.compile("(?<=[\\s:,\\[])-?\\d[\\d.eE+-]*(?=[\\s,\\]}])")
                .matcher(good)
                .results()
                .toList();
        assertThat(numbers).hasSizeGreaterThan(30);

        for (MatchResult found : numbers) {
            String edited = good.substring(0, found.start()) + number + good.substring(found.end());
            Files.writeString(folder.resolve("edited.save.json"), edited);
            game.kineo.saves().load("good");
            Actor before = game.actor("hero");
            Throwable refusal = catchThrowable(() -> game.kineo.saves().load("edited"));
            String where = good.substring(Math.max(0, found.start() - 200), found.end()) + " <- " + number;
            if (refusal != null) {
                assertThat(refusal).as(where).isInstanceOf(SaveException.class);
                assertThat(before.alive()).as(where).isTrue();
            }
            assertThatCode(() -> {
                        game.kineo.step(0.5);
                        game.saveAndLoad();
                    })
                    .as(where)
                    .doesNotThrowAnyException();
        }
    }

    /** Memory that is allocated stands for work here, since unlike time it does not depend on the machine. */
    @Test
    void loadingManyScenesAndVariablesIsNoMoreWorkThanVisitingThem() {
        int rooms = 30;
        TestGame game = new TestGame(folder, Kineo.builder().saveFolder(folder));
        game.write(
                "flags.xml",
                IntStream.range(0, 1000)
                        .mapToObj("<var id='v%s' value='1'/>"::formatted)
                        .collect(Collectors.joining()));
        String room = "<include src='flags.xml' shared='1'/>";
        IntStream.range(0, rooms).forEach(i -> game.write(i + ".xml", room));
        long visiting = allocatedBy(() -> {
            game.load(room);
            IntStream.range(0, rooms).forEach(i -> game.kineo.scenes().goTo(i + ".xml"));
        });
        game.kineo.saves().save("slot");
        Kineo next = new TestGame(folder, Kineo.builder().saveFolder(folder)).load(room).kineo;

        long loading = allocatedBy(() -> next.saves().load("slot"));

        assertThat(next.scenes().shown()).containsExactly(rooms - 1 + ".xml");
        assertThat(loading).isLessThan(2 * visiting);
    }

    /** A search for each variable among all the others allocates nothing, and at this size would seem never to end. */
    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aSaveOfVeryManyVariablesLoads() {
        int rooms = 4;
        TestGame game = new TestGame(folder, Kineo.builder().saveFolder(folder));
        game.write(
                "flags.xml",
                IntStream.range(0, 80_000)
                        .mapToObj("<var id='v%s' value='1'/>"::formatted)
                        .collect(Collectors.joining()));
        String room = "<include src='flags.xml' shared='1'/>";
        IntStream.range(0, rooms).forEach(i -> game.write(i + ".xml", room));
        game.load(room);
        IntStream.range(0, rooms).forEach(i -> game.kineo.scenes().goTo(i + ".xml"));
        game.kineo.variable("v79999", 7);
        game.kineo.saves().save("slot");
        game.kineo.variable("v79999", 8);

        game.kineo.saves().load("slot");

        assertThat(game.kineo.variable("v79999")).isEqualTo(7);
    }

    @Test
    void aSaveOverTheLimitIsRefusedUnread() throws IOException {
        Kineo kineo = new TestGame(folder, Kineo.builder().saveFolder(folder)).load("").kineo;
        try (RandomAccessFile sparse =
                new RandomAccessFile(folder.resolve("huge.save.json").toFile(), "rw")) {
            sparse.setLength(LIMIT + 1);
        }

        long reading = allocatedBy(() -> assertThatThrownBy(() -> kineo.saves().load("huge"))
                .isInstanceOf(SaveException.class)
                .hasMessageContaining("1 GiB"));

        assertThat(reading).isLessThan(LIMIT / 4);
    }

    private static long allocatedBy(Runnable work) {
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        long before = threads.getCurrentThreadAllocatedBytes();
        work.run();
        return threads.getCurrentThreadAllocatedBytes() - before;
    }
}
