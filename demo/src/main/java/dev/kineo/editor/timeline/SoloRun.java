package dev.kineo.editor.timeline;

import dev.kineo.Checkpoint;
import dev.kineo.Kineo;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Markup;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.preview.Engine;
import dev.kineo.editor.preview.Focus;
import dev.kineo.internal.util.Decimals;
import dev.kineo.scene.Subscription;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.FieldType;
import dev.kineo.xml.internal.Role;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * The scene standing still, but for one run, which the game's own code plays to any moment.
 *
 * <p>An action whose length the schema cannot tell is put between two emits, and the run is played through once to time
 * it. If it is still waiting at the end, for the player or for a part of the game that stands still, a short delay takes
 * its place and the run is tried again, so that what follows can be seen.
 */
final class SoloRun {
    /** The run waits so many milliseconds, so that the checkpoint and the listener come before all of it. */
    private static final int START_DELAY = 1;

    private static final int MOST_SECONDS = 60;
    private static final int MOST_TRIES = 12;
    private static final String BEGIN = "_begin";
    private static final String END = "_end";

    /** What an action changes if it would leave the scene, or touch the saves. */
    private static final Set<String> LEFT_OUT = Set.of("scene", "saves");

    private final Engine.Game game;
    private final Checkpoint start;

    /** By the offsets of the actions. */
    private final Map<Integer, Double> begun = new HashMap<>();

    private final Map<Integer, Double> lengths = new HashMap<>();

    private SoloRun(Engine.Game game) {
        this.game = game;
        start = game.kineo().checkpoint();
    }

    /** That of the run at an offset; empty if the scene cannot be shown. It takes a while, on any thread. */
    static Optional<SoloRun> of(Engine engine, Document text, Path scene, int offset) {
        Item run = Item.tree(Objects.requireNonNull(text.root()), engine.schema()).subtree().stream()
                .filter(item -> item.element().start() == offset)
                .findFirst()
                .orElseThrow();
        Item machine = run.machine().orElseThrow();
        List<Item> measured = actionsOf(run).filter(Timing::isMeasured).toList();
        Set<Item> waiting = new HashSet<>();
        for (int tries = 1; ; tries++) {
            Focus focus = new Focus(
                    machine.element().start(),
                    run.enclosing(Tags.STATE).map(Item::id).orElse(""),
                    machine.enclosing(Tags.KIND)
                            .map(kind -> kind.element().start())
                            .orElse(-1),
                    script(run, waiting));
            Optional<SoloRun> made = engine.still(text, scene, focus).map(SoloRun::new);
            if (made.isEmpty() || measured.isEmpty()) {
                return made;
            }
            SoloRun solo = made.orElseThrow();
            solo.measure(offset, measured.size() - waiting.size());
            if (tries == MOST_TRIES
                    || !waiting.addAll(measured.stream()
                            .filter(item -> !Timing.isGroup(item) && solo.isWaiting(item))
                            .toList())) {
                return made;
            }
        }
    }

    Engine.Game game() {
        return game;
    }

    /** In milliseconds, by the offsets of the actions that have been timed. */
    Map<Integer, Double> lengths() {
        return lengths;
    }

    /** Takes the game to so many milliseconds of the run. A fault of the game is thrown. */
    void seek(double millis) {
        Kineo kineo = game.kineo();
        double time = (millis + START_DELAY) / 1000;
        if (time < kineo.time()) {
            kineo.restore(start);
        }
        kineo.step(Math.max(0, time - kineo.time()));
    }

    private boolean isWaiting(Item item) {
        return begun.containsKey(item.element().start())
                && !lengths.containsKey(item.element().start());
    }

    private void measure(int run, int count) {
        Kineo kineo = game.kineo();
        Subscription listening = kineo.onEmit((actor, name) -> {
            int offset = NumberUtils.toInt(StringUtils.substringAfterLast(name, "."), -1);
            double now = Math.rint(kineo.time() * 1e6) / 1000;
            // Played backwards, the two come the other way round.
            if ((name.startsWith(BEGIN) || name.startsWith(END)) && begun.putIfAbsent(offset, now) != null) {
                lengths.putIfAbsent(offset, now - Objects.requireNonNull(begun.get(offset)));
            }
        });
        try {
            for (int second = 0; second < MOST_SECONDS && lengths.size() < count && !begun.containsKey(run); second++) {
                kineo.step(1);
            }
        } catch (RuntimeException toldOnScrubbing) {
            begun.clear();
        }
        listening.close();
        kineo.restore(start);
    }

    private static String script(Item run, Set<Item> waiting) {
        String ease = Objects.requireNonNull(run.type()).fields().stream()
                .filter(field -> field.type() == FieldType.EASE)
                .map(field -> run.element().attribute(field.id()))
                .filter(Objects::nonNull)
                .map(written -> " " + written.source().text(written.start(), written.end()))
                .collect(Collectors.joining());
        String name = Objects.requireNonNull(run.machine().orElseThrow().type()).children().stream()
                .filter(type -> type.role() == Role.RUN)
                .findFirst()
                .orElseThrow()
                .id();
        boolean endless = actionsOf(run).anyMatch(Timing::isEndless);
        return "<%s>%s<%s%s>%s</%3$s>%s</%1$s>"
                .formatted(
                        name,
                        delay(run, START_DELAY),
                        Timing.sequenceIn(run).id(),
                        ease,
                        inside(run, waiting),
                        endless ? "" : emit(run, END, run));
    }

    /** Those that have a bar. */
    private static Stream<Item> actionsOf(Item group) {
        return group.children().stream()
                .flatMap(child ->
                        Stream.concat(Stream.of(child), Timing.isGroup(child) ? actionsOf(child) : Stream.empty()));
    }

    private static String inside(Item group, Set<Item> waiting) {
        return group.children().stream()
                .map(child -> action(group, child, waiting))
                .collect(Collectors.joining());
    }

    private static String action(Item group, Item item, Set<Item> waiting) {
        ElementType type = item.type();
        if (type == null || type.footprint().changes().stream().anyMatch(LEFT_OUT::contains)) {
            return "";
        }
        if (waiting.contains(item)) {
            return delay(group, Timing.STAND_IN);
        }
        Element element = item.element();
        String xml = Timing.isGroup(item)
                ? element.source().text(element.start(), element.contentStart())
                        + inside(item, waiting)
                        + element.source().text(element.contentEnd(), element.end())
                : element.source().text(element.start(), element.end());
        return !Timing.isMeasured(item)
                ? xml
                : "<%s>%s%s%s</%1$s>"
                        .formatted(
                                Timing.sequenceIn(group).id(), emit(group, BEGIN, item), xml, emit(group, END, item));
    }

    private static String delay(Item group, double millis) {
        return Markup.element(Timing.delayIn(group).id(), Map.of(Timing.DURATION, Decimals.plain(millis)));
    }

    private static String emit(Item group, String mark, Item item) {
        ElementType emit = Timing.emitIn(group);
        return Markup.element(
                emit.id(),
                Map.of(emit.field(0).id(), mark + "." + item.element().start()));
    }
}
