package dev.kineo.editor.preview;

import dev.kineo.Actor;
import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.input.Button;
import dev.kineo.internal.history.PlayerInput;
import dev.kineo.internal.history.ScriptWriter;
import dev.kineo.internal.history.Transport;
import dev.kineo.internal.tools.Inspection;
import dev.kineo.internal.tools.LiveValues;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * Writes what has been played as a test script, which ends by expecting what that play brought about. It names the
 * objects that were clicked and dragged, so that the test outlives a change of their places. If the game does not then
 * come to the same end, the script has every move of the pointer instead.
 */
public final class PlayedScript {
    /** A press and a release that are no further apart than this, in scene pixels, are a click. */
    private static final double CLICK_REACH = 6;

    private static final Pattern PLAIN_NAME = Pattern.compile("[\\p{L}\\p{N}_.-]+");

    private final Kineo game;
    private final Inspection inspection;
    private final List<String> lines = new ArrayList<>();
    private final Map<Actor, Integer> entries = new HashMap<>();
    private final Vector2d pointer = new Vector2d();
    private final Vector2d pressedAt = new Vector2d();
    private String pressed = "";

    private PlayedScript(Kineo game) {
        this.game = game;
        inspection = new Inspection(game);
        game.onWarning(toldInPlay -> {});
        game.onState((actor, state) -> entries.merge(actor, 1, Integer::sum));
    }

    /** Plays the frames again on a new game, and gives the script. Any thread may ask. */
    public static String of(Engine engine, Path first, long seed, List<Transport.PlayedFrame> frames) {
        PlayedScript played = new PlayedScript(engine.game(seed));
        StringWriter exact = new StringWriter();
        ScriptWriter writer = new ScriptWriter(played.game.world(), exact);
        played.game.load(first);
        Set<String> atFirst = played.variables().collect(Collectors.toSet());
        frames.forEach(played::play);
        try {
            writer.flush();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        String ending = played.ending(atFirst);
        String named = Stream.concat(Stream.of("0 seed " + seed), played.lines.stream())
                        .collect(Collectors.joining("\n", "", "\n"))
                + ending;
        return passes(named, engine.game(seed), first) ? named : exact + ending;
    }

    private void play(Transport.PlayedFrame frame) {
        for (PlayerInput input : frame.inputs()) {
            note(input);
            input.applyTo(game.input());
        }
        game.step(frame.seconds());
    }

    private void note(PlayerInput input) {
        if (input instanceof PlayerInput.Move move) {
            pointer.set(move.x(), move.y());
        } else if (input instanceof PlayerInput.Key key && game.input().isDown(key.name()) != key.down()) {
            add((key.down() ? "keydown " : "keyup ") + key.name());
        } else if (input instanceof PlayerInput.Press press && press.button() != Button.MAIN) {
            add((press.down() ? "down " : "up ") + place(inspection.clickable(pointer.x, pointer.y)) + " "
                    + press.button().name().toLowerCase(Locale.ROOT));
        } else if (input instanceof PlayerInput.Press press && press.down()) {
            pressed = place(inspection.clickable(pointer.x, pointer.y));
            pressedAt.set(pointer);
        } else if (input instanceof PlayerInput.Press && !pressed.isEmpty()) {
            add(
                    pointer.distance(pressedAt) <= CLICK_REACH
                            ? "click " + pressed
                            : "drag " + pressed + " " + place(dropTarget()));
            pressed = "";
        }
    }

    /** The topmost named object under the pointer, other than the dragged one and its children. */
    private @Nullable Actor dropTarget() {
        return inspection.drawn().stream()
                .filter(actor -> !actor.name().isEmpty()
                        && inspection.isVisible(actor)
                        && inspection.isInBox(actor, pointer.x, pointer.y))
                .filter(actor -> Preview.lineage(actor).noneMatch(link -> pressed.equals("@" + link.name())))
                .reduce((lower, upper) -> upper)
                .orElse(null);
    }

    private String place(@Nullable Actor actor) {
        return actor != null && isNamed(actor)
                ? "@" + actor.name()
                : Math.round(pointer.x) + " " + Math.round(pointer.y);
    }

    private boolean isNamed(Actor actor) {
        return PLAIN_NAME.matcher(actor.name()).matches()
                && game.find(actor.name()).equals(Optional.of(actor));
    }

    private void add(String input) {
        lines.add(now() + " " + input);
    }

    private long now() {
        return (long) Math.ceil(game.time() * 1000);
    }

    /** The checks that end the script. A state that a timer is about to end says little, and is left out. */
    private String ending(Set<String> variablesAtFirst) {
        List<String> shown = game.scenes().shown();
        Stream<String> states = inspection
                .objects()
                .filter(actor -> entries.getOrDefault(actor, 0) > 1
                        && isNamed(actor)
                        && PLAIN_NAME.matcher(actor.state()).matches()
                        && inspection.timers(actor).isEmpty())
                .map(actor -> "state:" + actor.name() + "=" + actor.state());
        return now() + " expect scene:" + shown.get(shown.size() - 1) + "\n"
                + Stream.concat(states, variables().filter(test -> !variablesAtFirst.contains(test)))
                        .map(condition -> "then expect " + condition + "\n")
                        .collect(Collectors.joining());
    }

    /** Whole numbers only: a fraction is mostly a time or a place, which the least edit would change. */
    private Stream<String> variables() {
        return new LiveValues(game)
                .entries().stream()
                        .filter(entry -> entry.actor() == null
                                && entry.sort() == LiveValues.Sort.NUMBER
                                && entry.value().matches("-?\\d+"))
                        .filter(entry -> game.variable(entry.name()) == Double.parseDouble(entry.value()))
                        .map(entry -> "test:" + entry.name() + " == " + entry.value())
                        .distinct();
    }

    private static boolean passes(String script, Kineo game, Path first) {
        try {
            game.onWarning(toldInPlay -> {});
            game.load(first);
            game.test(InputScript.parse(script));
            return true;
        } catch (AssertionError | RuntimeException endsOtherwise) {
            return false;
        }
    }
}
