package dev.kineo.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.kineo.Checkpoint;
import dev.kineo.Kineo;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.*;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.*;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Fails if Kineo gains state that a checkpoint misses. A plain field is copied with no more ado, so state can be missed
 * only in a transient field, a description, a lambda's captures, or a class that checkpoints do not look into.
 */
class CheckpointCoverageTest {
    /** Each transient field is listed here, under the reason why a game plays the same whatever it holds. */
    private static final Set<String> TRANSIENT = fields(
            // Scratch, which holds nothing between steps, and fresh objects that wait to be used.
            "Failures first; DueQueue counts; Hooks spare; Prefetcher sink; KnownLeaves from; Sampler block; Wheel upcoming; Entities allocator",
            "Chases goal; Geometry inherited",
            "StateMachine entrySerial; Instantiator ids",
            "Camera own whole chain link middle reach; Cameras focus goal; DrawnCameras space point",
            "Smoothing scratch steppedScratch replayed",
            // Caches, and what is set once.
            "Smoothing subscription; Ticks gameSystems",
            "Dice generator generatorState; GameLoader emptyScene emptySceneVariables; Hotspots hoverChanged; Kineo queries actors; Entities era moves touches; DrawOrder raising",
            "DrawOrder ofRoots ofEntities indexes newcomers sorter flat parents stack transformStore revision sorted",
            "OrderChanges listener; FreeIds parts; Geometry above point ancestor middle; Node actor; ChannelAccess numbers accesses last lastNumber",
            "Lanes straightMasks; Interpreter groups; TableSystem store; Wheel keys; ComponentRemovals listenedFor",
            "Prefetcher components; SectionComponents byBody scratch; Kineo pictures settings; Agenda parts",
            "Arrangements busy; DrawOrder onShow; SavedGames infos",
            // Counters that never go back.
            "OrderChanges revision; RunTable history page; Director launchCounter",
            // The listeners of the whole game, and what else it has registered.
            "Journal readers others; Variables listeners; Explanations witnesses; ChangeQueue warned failures; Kineo stepListeners",
            "Input keyListeners typedListeners buttonListeners moveListeners wheelListeners repeatListeners; Pads listeners plugListeners; LiveControls listeners; Director defined",
            "Registrations components componentNames states things names strict lenient actors actorType",
            "Registrations moduleComponents recipes restoreListeners; ModuleStates first; Paintings all overlays; TickMoves placeListeners; Picker shapes; Kineo modules services",
            "Messages compiled listeners language library translations refusals; SaveStore readListeners",
            "GameFonts fonts; OfferedOptions sources; ScriptPlayer listening tests",
            "Arrangements arrangers hasActions; InputFilters filters",
            "ConditionTests observer; SavedGames insteadOfLoading",
            // What belongs to the host: threads, the speaker and the disk.
            "Agenda owner; Kineo handedOver; Sounds speaker sceneVolumes durations durationsReadAt; Reloads latest; SaveStore folders offeredGame lastOpened access",
            "WindowLink newlyCopied fullScreen wanted; SavedGames pictures; SaveStore memoryDates",
            "Checkpoints scratch walker checked systems copier changes restores restoring failure");

    /** What descriptions work out when it is first needed, and what tells how a run ended in each play. */
    private static final Set<String> DERIVED = fields(
            "Action program; Ease profile; EaseProfile mirror; SceneDefinition compilation",
            "Compilation checker objects; OutcomePage history latest tagged");

    @TempDir
    Path folder;

    @Test
    void noFieldIsTransientWithNoReason() {
        Set<String> found = new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages("dev.kineo").stream()
                        .filter(type -> !type.getPackageName().startsWith("dev.kineo.kit"))
                        .flatMap(type -> type.getFields().stream())
                        .filter(field -> field.getModifiers().contains(JavaModifier.TRANSIENT))
                        .map(field -> HeapImage.nameOf(field.reflect()))
                        .collect(Collectors.toSet());

        assertThat(found.stream().filter(field -> !TRANSIENT.contains(field)))
                .as("checkpoints skip these; list each under its reason, or drop its transient")
                .isEmpty();
        assertThat(TRANSIENT.stream().filter(field -> !found.contains(field)))
                .as("listed, but not transient")
                .isEmpty();
    }

    @Test
    void aRestorePutsBackEveryOtherValueThatTheWorldLeadsTo() throws IOException {
        Set<String> ignored = new HashSet<>(TRANSIENT);
        ignored.addAll(DERIVED);
        Set<String> changedByPlay = new TreeSet<>();
        Set<String> missed = new TreeSet<>();
        for (int seed = 0; seed < 12; seed++) {
            Kineo game = new RandomPlay(folder, seed, seed % 2 == 0).start();
            game.step(0.3 * seed);
            Checkpoint before = game.checkpoint();
            HeapImage image = new HeapImage(game.world(), ignored);
            game.input().down(5, 5);
            game.step(1);
            game.saves().save("slot");
            game.step(2);
            changedByPlay.addAll(image.changed());
            game.saves().load("slot");
            game.step(1);

            game.restore(before);

            missed.addAll(image.changed());
        }

        assertThat(changedByPlay)
                .contains("Transform.x", "Node.alive", "Rows.cells", "Variable.value", "StateMachine.state");
        assertThat(missed).isEmpty();
    }

    @Test
    void aRestoreAllocatesNothingWhileNoCollectionHasChanged() {
        Rig rig = new Rig(folder)
                .play(IntStream.range(0, 50)
                        .mapToObj(
                                "<obj id='o%d'><var id='v'/><st id='a'><timer tm='900' go='a'><move dx='9'/></timer></st></obj>"
                                        ::formatted)
                        .collect(Collectors.joining()));
        Checkpoint early = rig.kineo.checkpoint();
        rig.kineo.step(0.5);
        Checkpoint late = rig.kineo.checkpoint();
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();

        // The JVM itself allocates while it links and compiles, so the best round counts.
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 200; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            rig.kineo.restore(early);
            rig.kineo.restore(late);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(least).isZero();
    }

    @Test
    void checkpointsShareTheSlotsThatAreKeptInMemory() {
        Rig rig = new Rig(folder).play("<obj id='note'/>");
        rig.kineo.find("note").orElseThrow().text("x".repeat(100_000));
        IntStream.range(0, 20).forEach(slot -> rig.kineo.saves().save("slot " + slot));
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();

        long least = Long.MAX_VALUE;
        for (int round = 0; round < 5; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            rig.kineo.checkpoint();
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(least).as("twenty slots hold 2 MB").isLessThan(500_000);
    }

    /** Reads lines such as {@code Class field field; Class field}. */
    private static Set<String> fields(String... lines) {
        return Stream.of(String.join("; ", lines).split("; ", -1))
                .map(entry -> List.of(entry.split(" ", -1)))
                .flatMap(words -> words.stream().skip(1).map(field -> words.get(0) + "." + field))
                .collect(Collectors.toSet());
    }
}
