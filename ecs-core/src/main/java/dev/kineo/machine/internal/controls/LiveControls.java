package dev.kineo.machine.internal.controls;

import com.artemis.World;
import dev.kineo.expr.Dependency;
import dev.kineo.expr.internal.Variables;
import dev.kineo.input.Button;
import dev.kineo.input.Control;
import dev.kineo.input.Controls;
import dev.kineo.input.Input;
import dev.kineo.input.InputFilter;
import dev.kineo.machine.internal.Signals;
import dev.kineo.machine.internal.Trigger;
import dev.kineo.scene.Subscription;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Journal;
import dev.kineo.scene.internal.Layer;
import dev.kineo.scene.internal.Listeners;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.EnginePart;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.internal.Diagnostics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Works out the controls from the keys and the pads, after each piece of input. They hold nothing that a save needs: after a
 * load they are as the player's hands have them. Those of scenes that are left go on following, so they are right on return.
 */
public final class LiveControls implements Controls, EnginePart {
    /** A stick goes down at this much of its way, and comes up at a little less, so that its noise does not chatter. */
    static final double DOWN = 0.5;

    static final double UP = 0.4;
    private static final List<Button> BUTTONS = List.of(Button.values());

    private final Map<String, State> ofGame = new LinkedHashMap<>();
    private final Map<Layer, Map<String, State>> ofScenes = new LinkedHashMap<>();
    private final Map<String, Dependency> dependencies = new HashMap<>();
    /** The keys and the parts of pads that a rebinding has taken, until they are let go. */
    private final Set<String> taken = new HashSet<>();

    private final transient Listeners<Listener> listeners = new Listeners<>();
    private final Agenda agenda;
    private final Entities entities;
    private final Variables variables;
    private final Input input;
    private final Signals signals;
    private final PlayerBindings choices;
    private final InputFilters filters = new InputFilters();

    private @Nullable Control rebinding;
    private boolean rebindsLess;

    public LiveControls(
            Agenda agenda, Entities entities, Variables variables, Journal journal, Input input, Signals signals) {
        this.agenda = agenda;
        this.entities = entities;
        this.variables = variables;
        this.input = input;
        this.signals = signals;
        choices = new PlayerBindings(variables);
        input.onKey((key, down) -> heard(key, down, true));
        input.onButton((button, down) -> heard(nameOf(button), down, false));
        input.pads().onChange(this::heardPad);
        input.onKeyRepeat(filters::keyRepeat);
        entities.listen(node -> {
            if (node.isRoot()) {
                ofScenes.remove(node.layer());
            }
        });
        journal.alsoCount(listeners);
    }

    public static LiveControls of(World world) {
        return Parts.get(world, LiveControls.class);
    }

    /** The names that Java has defined. */
    public Set<String> gameNames() {
        return ofGame.keySet();
    }

    public void addFilter(InputFilter filter) {
        filters.add(filter);
    }

    public boolean isEnteringText() {
        return filters.isEnteringText();
    }

    @Override
    public List<String> names() {
        agenda.checkThread();
        return Stream.concat(
                        ofScenes.getOrDefault(entities.current(), Map.of()).keySet().stream(), ofGame.keySet().stream())
                .distinct()
                .toList();
    }

    /** Adds a control to the current scene. */
    public void declare(Control control) {
        add(ofScenes.computeIfAbsent(entities.current(), unused -> new LinkedHashMap<>()), control);
    }

    /** A control's value in an entity's scene, for an expression. It is 0 while that scene is still being made. */
    public double read(int owner, String name) {
        dependency(name).read();
        State state = find(entities.layerOf(owner), name);
        return state == null ? 0 : state.value;
    }

    /** A control of an entity's scene, with the player's choices. */
    public Control get(int owner, String name) {
        return choices.applyTo(require(entities.layerOf(owner), name).written);
    }

    /** The same as {@link #isRebinding}, for an expression. */
    public boolean readRebinding(String name) {
        dependency(name).read();
        return rebinding != null && rebinding.name().equals(name);
    }

    @Override
    public void define(Control control) {
        agenda.checkThread();
        add(ofGame, control);
    }

    @Override
    public Control get(String name) {
        return choices.applyTo(require(name).written);
    }

    @Override
    public double value(String name) {
        State state = require(name);
        dependency(name).read();
        return state.value;
    }

    @Override
    public boolean isHeld(String name) {
        State state = require(name);
        dependency(name).read();
        return state.held != 0;
    }

    @Override
    public boolean wentDown(String name) {
        return require(name).downBefore == agenda.steps();
    }

    @Override
    public boolean wentUp(String name) {
        return require(name).upBefore == agenda.steps();
    }

    @Override
    public Subscription onChange(Listener listener) {
        agenda.checkThread();
        return listeners.add(listener);
    }

    @Override
    public void rebind(String name) {
        await(require(name).written);
        rebindsLess = false;
    }

    @Override
    public void rebindLess(String name) {
        await(require(name).written.withLess());
        rebindsLess = true;
    }

    @Override
    public boolean isRebinding(String name) {
        return readRebinding(require(name).written.name());
    }

    @Override
    public void reset(String name) {
        if (isRebinding(name)) {
            await(null);
        }
        choices.forget(name);
        agenda.asTurn(() -> update(new ArrayList<>()));
    }

    private void add(Map<String, State> scope, Control control) {
        State state = new State(control);
        measure(state);
        scope.put(control.name(), state);
        if (state.value != 0) {
            dependency(control.name()).changed();
        }
    }

    private void await(@Nullable Control control) {
        Control before = rebinding;
        rebinding = control;
        Stream.of(before, control)
                .filter(Objects::nonNull)
                .forEach(changed -> dependency(changed.name()).changed());
    }

    private void heard(String key, boolean down, boolean isKey) {
        Control waiting = down ? rebinding : null;
        boolean silent = !down && taken.remove(key);
        if (waiting != null) {
            silent = !key.equals(nameOf(Button.MAIN))
                    || waiting.moreKeys().contains(key)
                    || waiting.lessKeys().contains(key);
            if (silent) {
                taken.add(key);
                choices.choose(waiting.name(), rebindsLess, false, key);
            }
            await(null);
        } else if (isKey && !down) {
            filters.keyUp(key);
        } else if (isKey && filters.keyDown(key)) {
            silent = true;
            taken.add(key);
        }
        List<Signals.Signal> events = new ArrayList<>();
        if (isKey && !silent) {
            events.add(new Signals.Signal(down ? Trigger.KEY_DOWN : Trigger.KEY_UP, key));
        }
        update(events);
    }

    private void heardPad(int pad, String part, double value) {
        Control waiting = rebinding;
        if (Math.abs(value) < UP) {
            taken.remove(pad + part);
        } else if (waiting != null && Math.abs(value) >= DOWN && (waiting.player() == 0 || waiting.player() == pad)) {
            taken.add(pad + part);
            choices.choose(waiting.name(), rebindsLess, true, value < 0 ? "-" + part : part);
            await(null);
        }
        boolean entering = filters.isEnteringText();
        filters.pad(pad, part, value, taken.contains(pad + part));
        if (entering && Math.abs(value) >= UP) {
            taken.add(pad + part);
        }
        update(new ArrayList<>());
    }

    /** All values are brought up to date before any section or listener hears of one. */
    private void update(List<Signals.Signal> events) {
        Set<String> changed = new TreeSet<>();
        ofScenes.values().forEach(scope -> scope.values().forEach(state -> update(state, changed, events)));
        ofGame.values().forEach(state -> update(state, changed, events));
        changed.forEach(name -> dependency(name).changed());
        signals.broadcast(events);
        for (Signals.Signal event : events) {
            if (event.trigger() == Trigger.CONTROL_DOWN || event.trigger() == Trigger.CONTROL_UP) {
                listeners.tell(
                        agenda, listener -> listener.changed(event.name(), event.trigger() == Trigger.CONTROL_DOWN));
            }
        }
    }

    private void update(State state, Set<String> changed, List<Signals.Signal> events) {
        String name = state.written.name();
        double value = state.value;
        double held = state.held;
        measure(state);
        if (state.value != value || state.held != held) {
            changed.add(name);
        }
        if (state.held != held && find(entities.current(), name) == state) {
            if (held != 0) {
                state.upBefore = agenda.steps();
                events.add(new Signals.Signal(Trigger.CONTROL_UP, name));
            }
            if (state.held != 0) {
                state.downBefore = agenda.steps();
                events.add(new Signals.Signal(Trigger.CONTROL_DOWN, name));
            }
        }
    }

    /** The strongest pull one way less the strongest the other way, of the keys and all pads. */
    private void measure(State state) {
        Control control = choices.applyTo(state.written);
        double more = control.moreKeys().stream().anyMatch(this::isDown) ? 1 : 0;
        double less = control.lessKeys().stream().anyMatch(this::isDown) ? 1 : 0;
        for (int pad : input.pads().plugged()) {
            for (String part :
                    control.player() == 0 || control.player() == pad ? control.padParts() : List.<String>of()) {
                String name = part.startsWith("-") ? part.substring(1) : part;
                double pull = taken.contains(pad + name) || filters.isEnteringText()
                        ? 0
                        : input.pads().value(pad, name) * (part.startsWith("-") ? -1 : 1);
                more = Math.max(more, pull);
                less = control.isAxis() ? Math.max(less, -pull) : 0;
            }
        }
        double pull = more - less;
        state.held = Math.abs(pull) >= (Math.signum(pull) == state.held ? UP : DOWN) ? Math.signum(pull) : 0;
        state.value =
                control.isAxis() ? beyond(control.deadZone(), more) - beyond(control.deadZone(), less) : state.held;
    }

    private static double beyond(double deadZone, double pull) {
        return Math.max(0, pull - deadZone) / (1 - deadZone);
    }

    private boolean isDown(String key) {
        int button = Control.POINTER_BUTTONS.indexOf(key);
        return !taken.contains(key) && (button < 0 ? input.isDown(key) : input.isDown(BUTTONS.get(button)));
    }

    private static String nameOf(Button button) {
        return Control.POINTER_BUTTONS.get(BUTTONS.indexOf(button));
    }

    private Dependency dependency(String name) {
        Dependency known = dependencies.get(name);
        return known != null ? known : dependencies.computeIfAbsent(name, unused -> variables.dependency());
    }

    private @Nullable State find(Layer scene, String name) {
        State own = ofScenes.getOrDefault(scene, Map.of()).get(name);
        return own == null ? ofGame.get(name) : own;
    }

    private State require(String name) {
        agenda.checkThread();
        return require(entities.current(), name);
    }

    private State require(Layer scene, String name) {
        State state = find(scene, name);
        if (state == null) {
            List<String> known = Stream.concat(
                            ofScenes.getOrDefault(scene, Map.of()).keySet().stream(), ofGame.keySet().stream())
                    .toList();
            throw new IllegalArgumentException("there is no control \"%s\"; %s"
                    .formatted(
                            name,
                            known.isEmpty()
                                    ? "declare it with <control>, or define it"
                                    : Diagnostics.cure(name, known)));
        }
        return state;
    }

    private static final class State {
        final Control written;
        double value;
        /** The way in which it is down, as 1 or -1, or else 0. */
        double held;
        /** How many steps had ended when it last went down, and when it last came up. */
        long downBefore = -1;

        long upBefore = -1;

        State(Control written) {
            this.written = written;
        }
    }
}
