package dev.kineo.game.internal;

import com.artemis.World;
import dev.kineo.action.Action;
import dev.kineo.action.RunSnapshot;
import dev.kineo.action.internal.RunState;
import dev.kineo.expr.internal.Datum;
import dev.kineo.expr.internal.Variable;
import dev.kineo.expr.internal.Variables;
import dev.kineo.load.internal.Body;
import dev.kineo.load.internal.ObjectDefinition;
import dev.kineo.load.internal.Stage;
import dev.kineo.load.internal.VariableDefinition;
import dev.kineo.machine.internal.MachineControl;
import dev.kineo.machine.internal.MachineSnapshot;
import dev.kineo.scene.Property;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Target;
import dev.kineo.scene.Text;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.Node;
import dev.kineo.xml.internal.Diagnostics;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gives new objects what was saved of them, and notes what must start afresh because it has been edited. */
final class ObjectRestorer {
    private static final Map<String, Property> PROPERTIES =
            Property.BUILT_IN.stream().collect(Collectors.toUnmodifiableMap(Property::name, property -> property));

    private final List<RunState> runs = new ArrayList<>();
    private final List<Resumed> resumed = new ArrayList<>();
    private final World world;
    private final Stage stage;
    private final MachineControl machines;
    private final Variables variables;
    private final Debts debts;
    private final Scripts scripts;
    private final Function<SaveFile.Ref, @Nullable Node> refs;
    private final List<String> warnings;
    private String file = "";

    ObjectRestorer(World world, Playthrough game, Function<SaveFile.Ref, @Nullable Node> refs, List<String> warnings) {
        this.world = world;
        this.refs = refs;
        this.warnings = warnings;
        stage = world.getSystem(Stage.class);
        machines = MachineControl.of(world);
        variables = Variables.of(world);
        debts = game.debts;
        scripts = new Scripts(world, game.repertoire);
    }

    /** The nodes are all that the XML makes now, in document order. */
    void restore(SaveFile.Cast cast, List<Node> nodes, Map<String, Node> byName) {
        file = cast.file();
        IdentityHashMap<Node, SaveFile.Thing> saved = new IdentityHashMap<>(nodes.size());
        for (SaveFile.Thing thing : cast.objects()) {
            Node node = byName.get(thing.id());
            if (node != null && node.isAlive()) {
                saved.put(node, thing);
            } else {
                warn(thing.id(), "is gone, and is skipped");
            }
        }
        stage.equip(nodes);
        for (Node node : nodes) {
            Stage.Made made = node.isAlive() ? stage.madeFrom(node) : null;
            SaveFile.Thing thing = saved.get(node);
            if (made != null && thing == null) {
                warn(made.name(), "is new, and starts afresh");
                restoreVariables(made, Map.of());
                debts.add(node, made.object().body().runs(), true);
            } else if (made != null && thing != null) {
                restoreVariables(made, thing.variables());
                restoreLook(made, thing);
                restoreActivity(made, thing);
            }
        }
    }

    /** Puts all runs back in one go, which keeps their order at equal times, and then the machines that own some. */
    void finish() {
        stage.runs().restore(runs, entity -> entity);
        for (Resumed machine : resumed) {
            machines.restore(machine.node, machine.snapshot);
        }
    }

    private void restoreVariables(Stage.Made made, Map<String, Datum> values) {
        Map<String, Variable> own = variables.declaredBy(made.node());
        values.forEach((name, value) -> {
            Variable variable = own.get(name);
            if (variable == null) {
                warn(made.name(), "has no variable " + Diagnostics.quote(name) + " any more, so that is skipped");
            } else {
                variable.restore(value);
            }
        });
        for (VariableDefinition variable : made.object().body().variables()) {
            if (!values.containsKey(variable.name())) {
                Objects.requireNonNull(own.get(variable.name()))
                        .restore(variable.first(world, made.node().entity()));
            }
        }
    }

    private void restoreLook(Stage.Made made, SaveFile.Thing thing) {
        int entity = made.node().entity();
        thing.properties().forEach((name, value) -> {
            Property property = PROPERTIES.get(name);
            if (property == null) {
                throw new IllegalArgumentException("there is no property " + Diagnostics.quote(name));
            }
            property.set(world, entity, value);
        });
        if (thing.picture() != null) {
            world.getMapper(Sprite.class).create(entity).picture = scripts.picture(thing.picture(), made);
        }
        if (thing.text() != null) {
            world.getMapper(Text.class).create(entity).words = Words.of(thing.text());
        }
    }

    private void restoreActivity(Stage.Made made, SaveFile.Thing thing) {
        ObjectDefinition object = made.object();
        SaveFile.InState state = thing.state();
        Body.WrittenState written =
                state == null ? null : object.body().states().get(state.id());
        boolean goesOn =
                state != null && written != null && scripts.hash(written.hash()).equals(state.hash());
        int firstRun = runs.size();
        for (SaveFile.Run run : thing.runs()) {
            Action action = run.ofState() && !goesOn ? null : scripts.action(object, run);
            if (action != null) {
                runs.add(RunState.of(
                        snapshot(made, run, action),
                        run.ofState()
                                ? machines.roleOf(
                                        Objects.requireNonNull(object.body().machine(object.state())),
                                        Objects.requireNonNull(state).id(),
                                        action)
                                : 0));
            } else if (!run.ofState()) {
                warn(made.name(), "was running an action that has changed, so that stops");
            }
        }
        if (state != null && goesOn) {
            resumed.add(new Resumed(made.node(), snapshot(state), firstRun, runs.size()));
        } else if (state != null && written != null) {
            machines.place(made.node(), state.id(), state.entered());
            if (!state.hash().isEmpty()) {
                warn(
                        made.name(),
                        "enters its state " + Diagnostics.quote(state.id()) + " anew, since that has changed");
            }
        } else if (!object.state().isEmpty()) {
            machines.place(made.node(), object.state(), state == null ? List.of() : state.entered());
            warn(
                    made.name(),
                    "%s, so it enters %s"
                            .formatted(
                                    state == null
                                            ? "had no state"
                                            : "has no state " + Diagnostics.quote(state.id()) + " any more",
                                    Diagnostics.quote(object.state())));
        }
        debts.add(made.node(), unbegun(made, thing), !goesOn && !object.state().isEmpty());
    }

    /** The object's own runs that the save has not seen start. */
    private List<Action> unbegun(Stage.Made made, SaveFile.Thing thing) {
        Body body = made.object().body();
        List<String> hashes = scripts.ownRuns(body);
        if (hashes.equals(thing.begun())) {
            return List.of();
        }
        List<String> begun = new ArrayList<>(thing.begun());
        List<Action> owed = new ArrayList<>();
        for (int i = 0; i < hashes.size(); i++) {
            if (!begun.remove(hashes.get(i))) {
                owed.add(body.runs().get(i));
                warn(made.name(), "has a run that is new or has changed, so that starts");
            }
        }
        return owed;
    }

    private static MachineSnapshot snapshot(SaveFile.InState state) {
        List<MachineSnapshot.Timer> timers = new ArrayList<>(state.timers().size());
        for (SaveFile.Timer timer : state.timers()) {
            timers.add(new MachineSnapshot.Timer(
                    timer.length(), timer.started(), timer.arrived(), timer.due(), timer.fired()));
        }
        return new MachineSnapshot(
                state.id(), state.elapsed(), state.entered(), timers, state.retexted(), state.lettering());
    }

    private RunSnapshot snapshot(Stage.Made owner, SaveFile.Run run, Action action) {
        List<RunSnapshot.Piece> pieces = new ArrayList<>(run.parts().size());
        for (SaveFile.Piece piece : run.parts()) {
            Node target = piece.target() == null ? owner.node() : refs.apply(piece.target());
            Stage.Made made = target == null || piece.picture() == null ? null : stage.madeFrom(target);
            pieces.add(new RunSnapshot.Piece(
                    piece.action(),
                    piece.parent() - 1,
                    piece.place(),
                    piece.timeline() - 1,
                    target == null ? Target.NONE : target.entity(),
                    piece.order(),
                    piece.start(),
                    piece.numbers(),
                    made == null ? null : scripts.picture(piece.picture(), made)));
        }
        return new RunSnapshot(
                owner.node().entity(),
                action,
                run.elapsed(),
                run.speed() == null ? 1 : run.speed(),
                run.paused(),
                run.tag(),
                pieces);
    }

    private void warn(String name, String what) {
        String object = name.indexOf(Node.ANONYMOUS) < 0 ? "object " + Diagnostics.quote(name) : "an object with no id";
        warnings.add(file + ": " + object + " " + what);
    }

    private record Resumed(Node node, MachineSnapshot snapshot, int firstRun, int endOfRuns) {}
}
