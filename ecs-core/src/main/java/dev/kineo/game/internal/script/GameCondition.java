package dev.kineo.game.internal.script;

import com.artemis.World;
import dev.kineo.expr.AccessLevel;
import dev.kineo.expr.internal.ExpressionFault;
import dev.kineo.expr.internal.Expressions;
import dev.kineo.expr.internal.NameResolver;
import dev.kineo.expr.internal.Variable;
import dev.kineo.expr.internal.VariableUse;
import dev.kineo.expr.internal.Variables;
import dev.kineo.game.internal.Director;
import dev.kineo.game.internal.SceneCache;
import dev.kineo.internal.util.Decimals;
import dev.kineo.load.internal.GameLoader;
import dev.kineo.machine.StateMachine;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Journal;
import dev.kineo.scene.internal.Layer;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.value.ObjectReference;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.internal.Diagnostics;
import java.nio.file.Files;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.EnumUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Something that a script waits for or expects, or that the solver seeks: {@code scene:ending.xml}, {@code state:door=open},
 * {@code emit:won} or {@code test:coins ge 3}.
 *
 * @param sort which of those
 * @param subject the scene, the object, the name or the expression
 * @param state empty unless it is about one
 */
public record GameCondition(Sort sort, String subject, String state) {
    private static final String CURE = "write scene:FILE, state:OBJECT=STATE, emit:NAME or test:EXPRESSION";

    /** Throws an {@link IllegalArgumentException} that says what is wrong. */
    public static GameCondition parse(String text) {
        String word = StringUtils.substringBefore(text, ":").strip().toLowerCase(Locale.ROOT);
        String rest = StringUtils.substringAfter(text, ":").strip();
        Sort sort = EnumUtils.getEnumIgnoreCase(Sort.class, word);
        if (sort == null || rest.isEmpty()) {
            String cure = sort == null
                    ? new Diagnostics()
                            .suggest(
                                    word,
                                    Stream.of(Sort.values()).map(Sort::word).toList(),
                                    CURE)
                    : CURE;
            throw new IllegalArgumentException(Diagnostics.quote(text) + " is no condition; " + cure);
        }
        if (sort != Sort.STATE) {
            return new GameCondition(sort, rest, "");
        }
        String object =
                StringUtils.removeStart(StringUtils.substringBefore(rest, "=").strip(), '@');
        String state = StringUtils.substringAfter(rest, "=").strip();
        if (object.isEmpty() || state.isEmpty()) {
            throw new IllegalArgumentException(
                    Diagnostics.quote(text) + " needs an object and a state; write it as state:door=open");
        }
        return new GameCondition(sort, object, state);
    }

    /** It in one game. An expression that cannot be read is refused with an {@link IllegalArgumentException}. */
    public Test in(World world) {
        return switch (sort) {
            case SCENE -> new InScene(Parts.get(world, Director.class), sceneName(world));
            case STATE -> new InState(world, subject, state);
            case EMIT -> new Emitted(Parts.get(world, Journal.class), subject);
            case TEST -> new IsTrue(world, subject);
        };
    }

    /** The scene that it names, as the game calls it. */
    public String sceneName(World world) {
        Director director = Parts.get(world, Director.class);
        SceneCache scenes = director.game().sceneCache;
        return director.defines(subject) || !scenes.hasFiles() ? subject : scenes.nameOf(scenes.fileOf(subject));
    }

    @Override
    public String toString() {
        return sort.word() + ":" + subject + (state.isEmpty() ? "" : "=" + state);
    }

    /** What a condition can be about. */
    public enum Sort {
        SCENE,
        STATE,
        EMIT,
        TEST;

        String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A condition in one game. */
    public interface Test {
        boolean holds();

        /** What there is instead, as a clause. */
        String found();

        /** Whether it can change with no event, as a property does. */
        default boolean isPolled() {
            return false;
        }
    }

    private record InScene(Director director, String name) implements Test {
        @Override
        public boolean holds() {
            return director.game().current().name().equals(name);
        }

        @Override
        public String found() {
            SceneCache scenes = director.game().sceneCache;
            boolean exists = director.defines(name) || (scenes.hasFiles() && Files.isRegularFile(scenes.fileOf(name)));
            return "the scene is " + Diagnostics.quote(director.game().current().name())
                    + (exists ? "" : ", and the game has no scene " + Diagnostics.quote(name));
        }
    }

    private record InState(World world, String object, String state) implements Test {
        @Override
        public boolean holds() {
            StateMachine machine = machine();
            return machine != null && machine.state().equals(state);
        }

        @Override
        public String found() {
            Layer scene = Entities.of(world).current();
            StateMachine machine = machine();
            if (scene.find(object) == null) {
                return "there is no object " + Diagnostics.quote(object) + guess(object, scene.names());
            }
            List<String> states =
                    machine == null ? List.of() : machine.machine().stateNames();
            return machine == null || states.isEmpty()
                    ? Diagnostics.quote(object) + " has no states"
                    : Diagnostics.quote(object) + " is in " + Diagnostics.quote(machine.state())
                            + (states.contains(state)
                                    ? ""
                                    : ", and has no state " + Diagnostics.quote(state) + guess(state, states));
        }

        private @Nullable StateMachine machine() {
            Node node = Entities.of(world).current().find(object);
            return node == null ? null : world.getMapper(StateMachine.class).get(node.entity());
        }

        private static String guess(String name, Collection<String> known) {
            String guess = new Diagnostics().suggest(name, known, "");
            return guess.isEmpty() ? "" : "; " + guess;
        }
    }

    private record Emitted(Journal journal, String name) implements Test {
        @Override
        public boolean holds() {
            return journal.hasEmitted(name);
        }

        @Override
        public String found() {
            return Diagnostics.quote(name) + " has not been emitted";
        }
    }

    /** It is false in a scene that lacks one of its variables. */
    private static final class IsTrue implements Test, NameResolver {
        private final Set<String> names = new LinkedHashSet<>();
        private final World world;
        private final Variables variables;
        private final String text;
        private final Value value;
        private boolean polled;

        IsTrue(World world, String text) {
            this.world = world;
            this.text = text;
            variables = Variables.of(world);
            try {
                value = new Expressions(
                                Parts.get(world, GameLoader.class).loader().vocabulary().library,
                                this,
                                AccessLevel.WORLD)
                        .number(text);
            } catch (ExpressionFault fault) {
                throw new IllegalArgumentException("in test:" + text + ", " + fault.fault(), fault);
            }
        }

        @Override
        public boolean holds() {
            for (String name : names) {
                if (variables.find(Target.NONE, name) == null) {
                    return false;
                }
            }
            return Decimals.isTrue(value.get(world, Target.NONE));
        }

        @Override
        public String found() {
            return names.isEmpty()
                    ? "it is 0"
                    : names.stream().map(this::describe).collect(Collectors.joining(", and "));
        }

        private String describe(String name) {
            Variable variable = variables.find(Target.NONE, name);
            List<String> known = Stream.concat(
                            variables.shared().keySet().stream(),
                            variables.declaredBy(Entities.of(world).current().root()).keySet().stream())
                    .toList();
            return variable == null
                    ? "there is no variable " + Diagnostics.quote(name) + InState.guess(name, known)
                    : name + " is " + variable.datum().shown();
        }

        @Override
        public boolean isPolled() {
            return polled;
        }

        @Override
        public void use(String name, VariableUse use, int offset) {
            names.add(name);
        }

        @Override
        public void item(String list, Value index, int offset) {}

        @Override
        public void reach(AccessLevel reach) {
            polled |= reach == AccessLevel.WORLD;
        }

        @Override
        public ObjectReference object(String name, int offset) {
            return new ObjectReference(ObjectReference.SCENE_WIDE, name);
        }

        @Override
        public String place(int offset) {
            return "test:" + text;
        }
    }
}
