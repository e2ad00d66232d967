package dev.kineo.internal.tools;

import com.artemis.World;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.expr.internal.Variable;
import dev.kineo.expr.internal.Variables;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.machine.StateMachine;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Folder;
import dev.kineo.xml.internal.Literals;
import dev.kineo.xml.internal.SourceLocation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lists the states and variables of a running game, and changes them as an author asks. Call it between steps. */
public final class LiveValues {
    private final Kineo game;
    private final World world;
    private final Inspection inspection;

    public LiveValues(Kineo game) {
        this.game = game;
        world = game.world();
        inspection = new Inspection(game);
    }

    /** The shared variables, those of the current scene, and then the state and the variables of each of its objects. */
    public List<Entry> entries() {
        List<Entry> entries = new ArrayList<>();
        Variables variables = Variables.of(world);
        variables.shared().values().forEach(variable -> entries.add(entry(Holder.GAME, null, variable)));
        variables
                .declaredBy(Entities.of(world).current().root())
                .values()
                .forEach(variable -> entries.add(entry(Holder.SCENE, null, variable)));
        inspection.objects().filter(actor -> !inspection.isBuiltInPart(actor)).forEach(actor -> {
            StateMachine machine = world.getMapper(StateMachine.class).get(actor.id());
            if (machine != null && !machine.state().isEmpty()) {
                entries.add(new Entry(Holder.OBJECT, actor, Sort.STATE, "", machine.state()));
            }
            variables
                    .declaredBy(node(actor))
                    .values()
                    .forEach(variable -> entries.add(entry(Holder.OBJECT, actor, variable)));
        });
        return entries;
    }

    /** The states that an object can be in. */
    public List<String> states(Actor actor) {
        return actor.alive() && actor.has(StateMachine.class)
                ? actor.get(StateMachine.class).machine().stateNames()
                : List.of();
    }

    /**
     * Gives a state or a variable a value, written as {@link Entry#value} is. The game follows, as after a {@code set}.
     *
     * @throws IllegalArgumentException if it cannot hold that, or is gone; nothing has changed then
     */
    public void set(Entry entry, String value) {
        Actor actor = entry.actor();
        if (actor != null && !actor.alive()) {
            throw new IllegalArgumentException("that object is gone");
        }
        if (entry.sort() == Sort.STATE) {
            Objects.requireNonNull(actor).state(value);
            return;
        }
        Variables variables = Variables.of(world);
        Variable variable = (entry.holder() == Holder.GAME
                        ? variables.shared()
                        : variables.declaredBy(
                                actor == null ? Entities.of(world).current().root() : node(actor)))
                .get(entry.name());
        if (variable == null) {
            throw new IllegalArgumentException("the variable " + Diagnostics.quote(entry.name()) + " is gone");
        }
        if (variable.isNumber()) {
            variables.write(variable, numbers(value, 1)[0], null);
        } else if (variable.isList()) {
            double[] items = numbers(value, variable.items().length);
            for (int i = 0; i < items.length; i++) {
                variables.writeItem(variable, i, items[i], null);
            }
        } else {
            variables.writeText(variable, value, null);
        }
    }

    /** Something that is another object whenever the game is in another scene, or has made this one anew. */
    public Object currentScene() {
        return Entities.of(world).current();
    }

    /** The full names of the current scene's objects that are written in a file, by their offsets there. */
    public Map<Integer, String> namesIn(Path file) {
        Map<Integer, String> names = new HashMap<>();
        Map<Path, Boolean> same = new HashMap<>();
        Instantiator instantiator = Parts.get(world, Instantiator.class);
        inspection.objects().forEach(actor -> {
            Instantiator.Made made = instantiator.madeFrom(node(actor));
            SourceLocation spot = made == null ? null : made.object().spot();
            if (spot != null
                    && !spot.source().isBuiltIn()
                    && same.computeIfAbsent(
                            spot.source().file(),
                            other -> Folder.identity(other).equals(file))) {
                names.putIfAbsent(spot.offset(), inspection.fullName(actor));
            }
        });
        return names;
    }

    private Node node(Actor actor) {
        return Entities.of(game.world()).node(actor.id());
    }

    private static Entry entry(Holder holder, @Nullable Actor actor, Variable variable) {
        return new Entry(
                holder,
                actor,
                variable.isNumber() ? Sort.NUMBER : variable.isList() ? Sort.LIST : Sort.TEXT,
                variable.name(),
                variable.datum().shown());
    }

    private static double[] numbers(String text, int count) {
        String refusal = Diagnostics.quote(text)
                + (count == 1 ? " is not a number" : " is not " + count + " numbers with spaces between them");
        double[] numbers;
        try {
            numbers = Literals.numbers(text);
        } catch (IllegalArgumentException other) {
            throw new IllegalArgumentException(refusal, other);
        }
        if (numbers.length != count) {
            throw new IllegalArgumentException(refusal);
        }
        return numbers;
    }

    /** Whose an entry is. */
    public enum Holder {
        GAME,
        SCENE,
        OBJECT
    }

    /** What an entry holds. */
    public enum Sort {
        STATE,
        NUMBER,
        TEXT,
        LIST
    }

    /**
     * A state or a variable, at one moment.
     *
     * @param actor null unless an object holds it
     * @param name the variable's; empty for a state
     * @param value as a trace shows it
     */
    public record Entry(Holder holder, @Nullable Actor actor, Sort sort, String name, String value) {}
}
