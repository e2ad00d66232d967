package dev.kineo.kit.adventures;

import com.artemis.World;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.ModuleContext;
import dev.kineo.action.Task;
import dev.kineo.action.TaskRun;
import dev.kineo.input.Options;
import dev.kineo.kit.adventures.Components.SpeechLayer;
import dev.kineo.kit.adventures.Components.Spoken;
import dev.kineo.scene.Frozen;
import dev.kineo.scene.Target;
import dev.kineo.sound.Bus;
import dev.kineo.sound.PlayOptions;
import dev.kineo.time.Ticker;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Plays the lines and choices of one game. They take turns in the order in which their tasks started. The tasks are the truth, and
 * {@link #refresh} makes what is on show in the current scene agree with them.
 */
final class Talking implements Ticker, Options {
    static final String TALKING = "talking";

    /** In seconds. A voice that is cut dead clicks. */
    private static final double VOICE_FADE = 0.05;

    final TalkState state;
    final SpeechLayout layout;

    private final ModuleContext context;
    private final Kineo game;

    /** Entering a state may start another line in the middle of a refresh. */
    private boolean refreshing;

    private boolean stale;

    Talking(ModuleContext context, TalkState state) {
        this.context = context;
        this.state = state;
        game = context.game();
        layout = new SpeechLayout(game);
        context.addTicker(this);
        context.offer(this);
        game.onClick(this::clicked);
    }

    static Talking of(World world) {
        return Kineo.of(world).service(Talking.class);
    }

    /** A bubble keeps up with its speaker, and with a change of language. */
    @Override
    public boolean isWatching() {
        return !state.layers.isEmpty();
    }

    @Override
    public boolean needsTicks() {
        return isWatching() && first(Say.class) != null;
    }

    @Override
    public void tick() {
        refresh();
    }

    @Override
    public boolean isForShow() {
        return true;
    }

    void refresh() {
        stale = true;
        if (!refreshing) {
            refreshing = true;
            try {
                while (stale) {
                    stale = false;
                    update();
                }
            } finally {
                refreshing = false;
            }
        }
    }

    /** A line that is skipped before its turn still leaves what its speaker's state does on entry. */
    void lineEnded(TaskRun line) {
        Actor speaker = game.actor(((Say) line.task()).speakerOf(line));
        if (line.numbers().length == 0 && speaker.alive() && !speaker.state().equals(TALKING)) {
            context.visit(speaker, TALKING);
            context.endVisit(speaker, TALKING, "");
        }
        refresh();
    }

    void endLine() {
        TaskRun line = first(Say.class);
        if (line != null) {
            line.end();
            refresh();
        }
    }

    @Override
    public List<String> shown() {
        TaskRun choice = first(Choice.class);
        return choice == null
                ? List.of()
                : IntStream.range(0, choice.numbers().length)
                        .mapToObj(index -> offerOf(choice, index).text().read(game.world(), choice.owner()))
                        .toList();
    }

    /** Picks one of those, if there are so many. */
    @Override
    public void choose(int index) {
        TaskRun choice = first(Choice.class);
        if (choice != null && index >= 0 && index < choice.numbers().length) {
            Choice.Offer offer = offerOf(choice, index);
            Actor owner = game.actor(choice.owner());
            context.trace(owner, "choose", () -> offer.text().read(game.world(), owner.id()));
            if (offer.once() != null) {
                owner.add(Spoken.class)
                        .options
                        .put(offer.once().text(), offer.once().rest());
            }
            state.answer = (int) choice.numbers()[index] + 1;
            choice.end();
            refresh();
        }
    }

    /** What the bubble or the option says that an entity is, or is inside. */
    void write(int entity, StringBuilder out) {
        Actor part = partOf(game.actor(entity));
        SpeechLayer layer = part == null ? null : part.parent().orElseThrow().get(SpeechLayer.class);
        int index = layer == null ? -1 : layer.options.indexOf(part);
        TaskRun run = layer == null
                ? null
                : index < 0 ? showing(Say.class, layer.saying) : showing(Choice.class, layer.asking);
        if (run != null && index < run.numbers().length) {
            (index < 0 ? ((Say) run.task()).text() : offerOf(run, index).text()).write(game.world(), run.owner(), out);
        }
    }

    private void clicked(Actor actor) {
        Actor part = state.layers.isEmpty() ? null : partOf(actor);
        if (part != null) {
            choose(part.parent().orElseThrow().get(SpeechLayer.class).options.indexOf(part));
        }
    }

    private void update() {
        state.layers.removeIf(layer -> !layer.alive());
        // A speaker of a shared include may have gone on to another scene.
        for (Actor left : List.copyOf(state.layers)) {
            Actor speaker = left.has(Frozen.class) ? left.get(SpeechLayer.class).speaker : null;
            if (speaker != null && speaker.alive() && !speaker.has(Frozen.class)) {
                closeLine(left.get(SpeechLayer.class));
            }
        }

        TaskRun line = first(Say.class);
        TaskRun choice = first(Choice.class);
        Actor actor = state.layers.stream()
                .filter(layer -> !layer.has(Frozen.class))
                .findFirst()
                .orElse(null);
        if (actor == null && (line != null || choice != null)) {
            actor = game.create("speech-layer")
                    .saved(true)
                    .size(game.width(), game.height())
                    .with(new SpeechLayer());
            state.layers.add(actor);
            context.wakeTicks();
        }
        if (actor != null) {
            updateChoice(actor, choice);
            updateLine(actor, line);
        }
        if (actor != null && line == null && choice == null && !stale) {
            state.layers.remove(actor);
            context.discard(actor);
        }
    }

    private void updateLine(Actor actor, @Nullable TaskRun line) {
        SpeechLayer layer = actor.get(SpeechLayer.class);
        if (layer.bubble != null && (line == null || line.numbers().length == 0)) {
            closeLine(layer);
            stale = true;
        } else if (line != null && layer.bubble == null) {
            Say say = (Say) line.task();
            layer.saying = game.actor(line.owner());
            if (line.numbers().length == 0) {
                line.numbers(1);
                line.endAfter(line.elapsed() + say.secondsOf(line, context));
                if (!line.isSkipped()) {
                    context.trace(layer.saying, "say", () -> say.text().read(game.world(), line.owner()));
                }
                layer.voice = say.voice() == null || line.isSkipped()
                        ? null
                        : game.audio().play(say.voice(), PlayOptions.DEFAULT.withBus(Bus.VOICE));
            }
            Actor speaker = game.actor(say.speakerOf(line));
            layer.speaker = speaker.alive() ? speaker : null;
            layer.bubble = actor.create("speech-bubble").saved(true);
            context.visit(speaker, TALKING);
            context.wakeTicks();
        }
        if (layer.bubble != null && layer.bubble.alive()) {
            layout.placeBubble(layer.bubble, layer.speaker);
        }
    }

    private void closeLine(SpeechLayer layer) {
        Actor speaker = layer.speaker;
        Optional.ofNullable(layer.bubble).ifPresent(context::discard);
        Optional.ofNullable(layer.voice).ifPresent(voice -> voice.stop(VOICE_FADE));
        layer.bubble = null;
        layer.speaker = null;
        layer.saying = null;
        layer.voice = null;
        if (speaker != null) {
            context.endVisit(speaker, TALKING, "");
        }
    }

    private void updateChoice(Actor actor, @Nullable TaskRun choice) {
        SpeechLayer layer = actor.get(SpeechLayer.class);
        if (choice == null || choice.numbers().length == 0) {
            layer.options.forEach(context::discard);
            layer.options.clear();
            layer.asking = null;
        }
        if (choice != null && choice.numbers().length == 0) {
            List<Choice.Offer> offers = ((Choice) choice.task()).offers();
            choice.numbers(IntStream.range(0, offers.size())
                    .filter(i -> offers.get(i).isOpen(game.world(), choice.owner(), offers))
                    .asDoubleStream()
                    .toArray());
            if (choice.numbers().length == 0) {
                // What it had to offer has gone while it waited for its turn.
                choice.end();
                stale = true;
            }
        }
        while (choice != null && layer.options.size() < choice.numbers().length) {
            layer.asking = game.actor(choice.owner());
            layer.options.add(actor.create("speech-option").saved(true).blocksPointer(true));
        }
        layout.placeOptions(layer.options);
    }

    /** The one whose turn it is in the current scene. */
    private @Nullable TaskRun first(Class<? extends Task> type) {
        return find(type, run -> !game.actor(run.owner()).has(Frozen.class));
    }

    private @Nullable TaskRun showing(Class<? extends Task> type, @Nullable Actor owner) {
        return find(type, run -> game.actor(run.owner()).equals(owner) && run.numbers().length > 0);
    }

    private @Nullable TaskRun find(Class<? extends Task> type, Predicate<TaskRun> wanted) {
        return context.tasks(type).stream()
                .filter(run -> !run.isOver() && run.owner() != Target.NONE && wanted.test(run))
                .findFirst()
                .orElse(null);
    }

    /** The child of a speech layer that an entity is, or is inside. */
    private static @Nullable Actor partOf(Actor actor) {
        Actor parent = actor.alive() ? actor.parent().orElse(null) : null;
        return parent == null ? null : parent.has(SpeechLayer.class) ? actor : partOf(parent);
    }

    private static Choice.Offer offerOf(TaskRun choice, int index) {
        return ((Choice) choice.task()).offers().get((int) choice.numbers()[index]);
    }
}
