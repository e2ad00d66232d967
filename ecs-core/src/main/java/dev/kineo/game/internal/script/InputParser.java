package dev.kineo.game.internal.script;

import com.artemis.World;
import dev.kineo.input.Button;
import dev.kineo.input.Input;
import dev.kineo.input.Keys;
import dev.kineo.input.Options;
import dev.kineo.input.Pads;
import dev.kineo.input.internal.OfferedOptions;
import dev.kineo.scene.internal.EventKind;
import dev.kineo.scene.internal.Journal;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.LoadException;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Literals;
import dev.kineo.xml.internal.Source;
import dev.kineo.xml.internal.SourceLocation;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/** Reads the verb and the arguments of a script's line as the input that they stand for. */
final class InputParser {
    private static final List<String> VERBS = List.of(
            "click",
            "drag",
            "choose",
            "wait",
            "expect",
            "down",
            "up",
            "move",
            "key",
            "keydown",
            "keyup",
            "keyrepeat",
            "pad",
            "plug",
            "unplug",
            "wheel",
            "type",
            "emit",
            "seed");

    private final Source source;
    private final Diagnostics diagnostics;

    InputParser(Source source, Diagnostics diagnostics) {
        this.source = source;
        this.diagnostics = diagnostics;
    }

    /** Null if the line is faulty, which has then been reported. */
    @Nullable
    Consumer<World> input(MatchResult word, List<MatchResult> rest) {
        String verb = word.group().toLowerCase(Locale.ROOT);
        return switch (verb) {
            case "click" -> button(word, rest, true, false);
            case "drag" -> drag(word, rest);
            case "choose" -> choose(word, rest);
            case "down" -> button(word, rest, true);
            case "up" -> button(word, rest, false);
            case "move" -> pointer(word, rest, (input, at) -> input.move(at.x(), at.y()));
            case "key" -> key(word, rest, Input::key);
            case "keydown" -> key(word, rest, Input::keyDown);
            case "keyup" -> key(word, rest, Input::keyUp);
            case "keyrepeat" -> key(word, rest, Input::keyRepeat);
            case "pad" -> pad(word, rest);
            case "plug" -> plug(word, rest, Pads::plug);
            case "unplug" -> plug(word, rest, Pads::unplug);
            case "wheel" -> wheel(word, rest);
            case "type" -> type(word, rest);
            case "emit" -> emit(word, rest);
            default -> {
                diagnostics.unknown(
                        source.at(word.start()),
                        "there is no input " + Diagnostics.quote(word.group()),
                        verb,
                        VERBS,
                        "use one of: " + String.join(", ", VERBS));
                yield null;
            }
        };
    }

    private @Nullable Consumer<World> pointer(
            MatchResult verb, List<MatchResult> rest, BiConsumer<Input, Vector2dc> act) {
        Function<World, Vector2dc> place = place(verb, rest);
        return place == null ? null : world -> act.accept(world.getSystem(Input.class), place.apply(world));
    }

    private @Nullable Function<World, Vector2dc> place(MatchResult verb, List<MatchResult> rest) {
        if (rest.size() == 1 && rest.get(0).group().startsWith("@")) {
            String id = rest.get(0).group().substring(1);
            SourceLocation spot = source.at(rest.get(0).start());
            return world -> new HitPoints(world).at(id, spot);
        }
        if (rest.size() != 2) {
            error(verb, "%s needs a place; write x and y with a space between them, or @id".formatted(verb.group()));
            return null;
        }
        Vector2dc point = new Vector2d(number(rest.get(0), "x"), number(rest.get(1), "y"));
        return world -> point;
    }

    private @Nullable Consumer<World> drag(MatchResult verb, List<MatchResult> rest) {
        int split = !rest.isEmpty() && rest.get(0).group().startsWith("@") ? 1 : 2;
        if (rest.size() <= split) {
            error(verb, "drag needs two places, as in: drag @key @lock");
            return null;
        }
        Function<World, Vector2dc> from = place(verb, rest.subList(0, split));
        Function<World, Vector2dc> to = place(verb, rest.subList(split, rest.size()));
        return from == null || to == null
                ? null
                : world -> {
                    Input input = world.getSystem(Input.class);
                    HitPoints.beginDrag(input, from.apply(world));
                    Vector2dc end = to.apply(world);
                    input.up(end.x(), end.y());
                };
    }

    private @Nullable Consumer<World> choose(MatchResult verb, List<MatchResult> rest) {
        if (rest.size() != 1 || !rest.get(0).group().matches("0*[1-9]\\d{0,5}")) {
            error(verb, "choose needs the number of an option on show, from 1");
            return null;
        }
        int number = Integer.parseInt(rest.get(0).group());
        SourceLocation spot = source.at(rest.get(0).start());
        return world -> {
            Options options = Parts.get(world, OfferedOptions.class);
            int shown = options.shown().size();
            if (number > shown) {
                throw new LoadException(List.of(spot.diagnostic(
                        Diagnostic.Severity.ERROR,
                        shown == 0
                                ? "no options are on show just then; give what comes before them more time"
                                : "there is no option %s just then; choose from 1 to %s".formatted(number, shown))));
            }
            options.choose(number - 1);
        };
    }

    private @Nullable Consumer<World> button(MatchResult verb, List<MatchResult> rest, Boolean... downs) {
        String last = rest.isEmpty() ? "" : rest.get(rest.size() - 1).group();
        Optional<Button> named = Stream.of(Button.values())
                .filter(button -> button.name().equalsIgnoreCase(last))
                .findFirst();
        return pointer(verb, named.isPresent() ? rest.subList(0, rest.size() - 1) : rest, (input, at) -> {
            if (downs.length > 1 && named.orElse(Button.MAIN) == Button.MAIN) {
                input.click(at.x(), at.y());
                return;
            }
            input.move(at.x(), at.y());
            Stream.of(downs).forEach(down -> input.button(named.orElse(Button.MAIN), down));
        });
    }

    private @Nullable Consumer<World> pad(MatchResult verb, List<MatchResult> rest) {
        if (rest.size() != 2 && rest.size() != 3) {
            error(
                    verb,
                    "pad needs a button or an axis and its value, and may have the pad's number, as in: pad leftx -0.5");
            return null;
        }
        String name = rest.get(0).group().toLowerCase(Locale.ROOT);
        double value = number(rest.get(1), "the value");
        int pad = rest.size() == 3 ? padNumber(rest.get(2)) : 1;
        try {
            Pads.check(pad, name, value);
        } catch (IllegalArgumentException refused) {
            error(rest.get(0), String.valueOf(refused.getMessage()));
        }
        return world -> world.getSystem(Input.class).pads().set(pad, name, value);
    }

    private @Nullable Consumer<World> plug(MatchResult verb, List<MatchResult> rest, ObjIntConsumer<Pads> act) {
        if (rest.size() > 1) {
            error(verb, "%s takes only the number of a pad".formatted(verb.group()));
            return null;
        }
        int pad = rest.isEmpty() ? 1 : padNumber(rest.get(0));
        return world -> act.accept(world.getSystem(Input.class).pads(), pad);
    }

    private int padNumber(MatchResult word) {
        int pad = word.group().matches("\\d{1,2}") ? Integer.parseInt(word.group()) : 0;
        if (pad < 1 || pad > Pads.MOST) {
            error(
                    word,
                    "%s is not the number of a pad; give one from 1 to %s"
                            .formatted(Diagnostics.quote(word.group()), Pads.MOST));
            return 1;
        }
        return pad;
    }

    private @Nullable Consumer<World> wheel(MatchResult verb, List<MatchResult> rest) {
        if (rest.size() != 2) {
            error(verb, "wheel needs its notches sideways and forwards, as in: wheel 0 -1");
            return null;
        }
        double x = number(rest.get(0), "x");
        double y = number(rest.get(1), "y");
        return world -> world.getSystem(Input.class).wheel(x, y);
    }

    private @Nullable Consumer<World> type(MatchResult verb, List<MatchResult> rest) {
        if (rest.size() != 1) {
            error(verb, "type needs one word, or one character by its code, such as U+0020 for a space");
            return null;
        }
        String word = rest.get(0).group();
        String text = word.matches("U\\+(10|\\p{XDigit})?\\p{XDigit}{4}")
                ? Character.toString(Integer.parseInt(word.substring(2), 16))
                : word;
        return world -> world.getSystem(Input.class).type(text);
    }

    private @Nullable Consumer<World> key(MatchResult verb, List<MatchResult> rest, BiConsumer<Input, String> act) {
        if (rest.size() != 1) {
            error(verb, "%s needs the name of one key, such as space".formatted(verb.group()));
            return null;
        }
        try {
            String key = Keys.check(rest.get(0).group().toLowerCase(Locale.ROOT));
            return world -> act.accept(world.getSystem(Input.class), key);
        } catch (IllegalArgumentException unknown) {
            error(rest.get(0), String.valueOf(unknown.getMessage()));
            return null;
        }
    }

    private @Nullable Consumer<World> emit(MatchResult verb, List<MatchResult> rest) {
        String name = rest.isEmpty()
                ? ""
                : source.text(rest.get(0).start(), rest.get(rest.size() - 1).end());
        if (name.isEmpty() || name.indexOf('\ufffd') >= 0) {
            error(
                    verb,
                    name.isEmpty()
                            ? "emit needs a name"
                            : "the name is not valid in the file's encoding; save the file as UTF-8");
            return null;
        }
        return world -> world.getSystem(Agenda.class)
                .asTurn(() -> Parts.get(world, Journal.class).record(EventKind.EMIT, null, name));
    }

    double number(MatchResult word, String what) {
        try {
            return Literals.number(word.group());
        } catch (IllegalArgumentException refused) {
            error(word, what + " " + Diagnostics.quote(word.group()) + " " + refused.getMessage());
            return 0;
        }
    }

    void error(MatchResult word, String message) {
        diagnostics.error(source.at(word.start()), message);
    }
}
