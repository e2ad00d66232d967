package dev.kineo.game.internal;

import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.kineo.action.Action;
import dev.kineo.action.ActionHandle;
import dev.kineo.action.ActionManager;
import dev.kineo.action.RunSnapshot;
import dev.kineo.action.internal.RunControl;
import dev.kineo.action.internal.RunState;
import dev.kineo.expr.Expression;
import dev.kineo.expr.internal.Datum;
import dev.kineo.expr.internal.Variable;
import dev.kineo.expr.internal.Variables;
import dev.kineo.load.internal.Body;
import dev.kineo.load.internal.SceneDefinition;
import dev.kineo.load.internal.Script;
import dev.kineo.load.internal.Stage;
import dev.kineo.load.internal.VariableDefinition;
import dev.kineo.machine.StateMachine;
import dev.kineo.machine.internal.MachineControl;
import dev.kineo.machine.internal.MachineSnapshot;
import dev.kineo.scene.Property;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.FixedWords;
import dev.kineo.scene.internal.Node;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Copies objects out as plain data. */
final class ObjectRecorder {
    private final double[] given = new double[Property.BUILT_IN.size()];
    private final Map<SceneDefinition, String> sceneNames = new HashMap<>();
    private final World world;
    private final Entities entities;
    private final Stage stage;
    private final ActionManager actions;
    private final MachineControl machines;
    private final Variables variables;
    private final ComponentMapper<Sprite> sprites;
    private final ComponentMapper<StateMachine> components;
    private final Debts debts;
    private final Scripts scripts;
    private final Function<Node, SaveFile.Ref> refs;
    private final boolean forEdit;

    ObjectRecorder(World world, Playthrough game, Function<Node, SaveFile.Ref> refs, boolean forEdit) {
        this.world = world;
        this.refs = refs;
        this.forEdit = forEdit;
        entities = Entities.of(world);
        stage = world.getSystem(Stage.class);
        actions = world.getSystem(ActionManager.class);
        machines = MachineControl.of(world);
        variables = Variables.of(world);
        sprites = world.getMapper(Sprite.class);
        components = world.getMapper(StateMachine.class);
        debts = game.debts;
        scripts = new Scripts(world, game.repertoire);
        game.repertoire.scenes().forEach((name, scene) -> sceneNames.put(scene, name));
    }

    SaveFile.Thing record(Stage.Made made) {
        Node node = made.node();
        Body body = made.object().body();
        entities.bringUp(node);
        SaveFile.InState state = state(made);
        Sprite sprite = sprites.get(node.entity());
        Words words = machines.ownWords(node);
        return new SaveFile.Thing(
                made.savedName(),
                instance(made),
                parent(made),
                properties(made),
                scripts.nameOf(sprite == null ? null : sprite.picture, made),
                words instanceof FixedWords fixed && !fixed.equals(made.object().words()) ? fixed.text() : null,
                variables(node, body.variables()),
                state,
                begun(node, body),
                runs(made, state == null ? "" : state.id()));
    }

    /** The variables of an object or a layer's root. */
    Map<String, Datum> variables(Node scope, Collection<VariableDefinition> declared) {
        if (declared.isEmpty()) {
            return Map.of();
        }
        Map<String, Datum> values = new LinkedHashMap<>();
        for (VariableDefinition definition : declared) {
            Variable variable =
                    definition.shared() ? null : variables.declaredBy(scope).get(definition.name());
            if (variable != null && !(forEdit && definition.startsAs(variable.datum()))) {
                values.put(variable.name(), variable.datum());
            }
        }
        return values;
    }

    private SaveFile.@Nullable Instance instance(Stage.Made made) {
        Stage.Instance instance = made.instance();
        if (instance == null) {
            return null;
        }
        Map<String, Double> numbers = new TreeMap<>();
        Map<String, String> texts = new TreeMap<>();
        Map<String, String> words = new TreeMap<>();
        instance.attributes().forEach((name, value) -> {
            if (value instanceof Number number) {
                numbers.put(name, number.doubleValue());
            } else if (value instanceof Expression expression) {
                texts.put(name, expression.source());
            } else {
                words.put(name, String.valueOf(value));
            }
        });
        return new SaveFile.Instance(instance.kind(), sceneNames.getOrDefault(made.scene(), ""), numbers, texts, words);
    }

    /** Null if it stands where it was written, or was created at the top. One that Java composed is passed over. */
    private @Nullable String parent(Stage.Made made) {
        Node above = made.node().parent();
        while (above != null && stage.madeFrom(above) == null) {
            above = above.parent();
        }
        Stage.Made parent = above == null ? null : stage.madeFrom(above);
        return above == made.node().home() ? null : parent == null ? "" : parent.savedName();
    }

    private Map<String, Double> properties(Stage.Made made) {
        int entity = made.node().entity();
        made.object().properties(world, entity, given);
        Map<String, Double> changed = new LinkedHashMap<>(4);
        for (int i = 0; i < given.length; i++) {
            Property property = Property.BUILT_IN.get(i);
            double value = property.get(world, entity);
            if (value != given[i]) {
                changed.put(property.name(), value);
            }
        }
        return changed;
    }

    private SaveFile.@Nullable InState state(Stage.Made made) {
        Body body = made.object().body();
        StateMachine component = components.get(made.node().entity());
        MachineSnapshot machine = component != null
                        && component.machine() == body.machine(made.object().state())
                ? machines.snapshot(made.node())
                : null;
        Body.WrittenState written = machine == null ? null : body.states().get(machine.state());
        if (machine == null || written == null) {
            return null;
        }
        List<SaveFile.Timer> timers = new ArrayList<>(machine.timers().size());
        for (MachineSnapshot.Timer timer : machine.timers()) {
            timers.add(new SaveFile.Timer(
                    timer.length(), timer.motionsStarted(), timer.motionsArrived(), timer.due(), timer.fired()));
        }
        boolean entered = !debts.of(made.node()).entry();
        return new SaveFile.InState(
                machine.state(),
                entered ? scripts.hash(written.hash()) : "",
                machine.elapsed(),
                machine.entered(),
                timers,
                machine.retexted(),
                machine.lettering());
    }

    private List<String> begun(Node node, Body body) {
        List<String> all = scripts.ownRuns(body);
        List<Action> owed = debts.of(node).runs();
        return owed.isEmpty()
                ? all
                : IntStream.range(0, all.size())
                        .filter(i -> !owed.contains(body.runs().get(i)))
                        .mapToObj(all::get)
                        .toList();
    }

    /** What Java has run is left out. */
    @SuppressWarnings("ReferenceEquality") // An action is known by its identity.
    private List<SaveFile.Run> runs(Stage.Made made, String state) {
        List<SaveFile.Run> runs = new ArrayList<>(1);
        List<RunState> states =
                world.getSystem(Stage.class).runs().states(made.node().entity());
        int index = 0;
        for (ActionHandle handle : actions.of(made.node().entity()).handles()) {
            int role = states.get(index++).role();
            Action action = handle.action();
            Script script = Scripts.of(made.object().body(), action);
            String builtIn = script != null
                    ? ""
                    : action == machines.glide()
                            ? SaveFile.Run.GLIDE
                            : action == scripts.draw(made.object(), state) ? SaveFile.Run.DRAW : null;
            if (builtIn != null) {
                RunSnapshot run = handle.snapshot();
                List<SaveFile.Piece> pieces = new ArrayList<>(run.parts().size());
                run.parts().forEach(piece -> pieces.add(piece(piece, made)));
                runs.add(new SaveFile.Run(
                        builtIn,
                        script == null ? state : script.state(),
                        script == null ? 0 : script.place(),
                        script == null ? "" : scripts.hash(script.hash()),
                        role >= RunControl.OF_STATE,
                        run.elapsedMicros(),
                        run.speed() == 1 ? null : run.speed(),
                        run.paused(),
                        run.tag(),
                        pieces));
            }
        }
        return runs;
    }

    private SaveFile.Piece piece(RunSnapshot.Piece piece, Stage.Made owner) {
        Node target = piece.target() == owner.node().entity() ? owner.node() : entities.node(piece.target());
        Stage.Made made = target.isAlive() ? stage.madeFrom(target) : null;
        return new SaveFile.Piece(
                piece.action(),
                piece.parent() + 1,
                piece.place(),
                piece.timeline() + 1,
                target == owner.node() ? null : refs.apply(target),
                piece.order(),
                piece.startMicros(),
                piece.numbers(),
                piece.picture() == null || made == null
                        ? null
                        : Objects.requireNonNullElse(scripts.nameOf(piece.picture(), made), Scripts.OWN));
    }
}
