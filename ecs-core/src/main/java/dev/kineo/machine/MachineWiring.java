package dev.kineo.machine;

import com.artemis.annotations.Wire;
import dev.kineo.action.ActionManager;
import dev.kineo.action.internal.ActionStarter;
import dev.kineo.action.internal.ActionStopper;
import dev.kineo.expr.internal.Bindings;
import dev.kineo.expr.internal.RandomSource;
import dev.kineo.expr.internal.Variables;
import dev.kineo.input.Input;
import dev.kineo.input.internal.InputQueue;
import dev.kineo.input.internal.OfferedOptions;
import dev.kineo.input.internal.Picker;
import dev.kineo.machine.internal.MachineInspection;
import dev.kineo.machine.internal.MachineQueue;
import dev.kineo.machine.internal.MachineSaving;
import dev.kineo.machine.internal.ObjectMachines;
import dev.kineo.machine.internal.SectionOffers;
import dev.kineo.machine.internal.Signals;
import dev.kineo.machine.internal.TimerLength;
import dev.kineo.machine.internal.controls.LiveControls;
import dev.kineo.machine.internal.pointer.DragController;
import dev.kineo.machine.internal.pointer.Gestures;
import dev.kineo.machine.internal.pointer.Hotspots;
import dev.kineo.machine.internal.pointer.RestingPointer;
import dev.kineo.scene.internal.DrawOrder;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Journal;
import dev.kineo.scene.internal.geometry.Geometry;
import dev.kineo.time.InPhase;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Parts;
import dev.kineo.time.internal.Wiring;

/** Builds the parts that {@link MachinePlugin} brings. Each uses only those above it. */
@InPhase(Wiring.MACHINES)
final class MachineWiring extends Wiring {
    @Wire
    private Agenda agenda;

    @Wire
    private Entities entities;

    @Wire
    private ActionManager actions;

    @Wire
    private Input input;

    @Override
    protected void build(Parts parts) {
        Journal journal = Parts.get(world, Journal.class);
        Geometry geometry = Parts.get(world, Geometry.class);
        ActionStarter starter = Parts.get(world, ActionStarter.class);
        ActionStopper stopper = Parts.get(world, ActionStopper.class);

        // Input and variables.
        InputQueue inputQueue = parts.add(new InputQueue(agenda));
        Picker picker = parts.add(new Picker(world, Parts.get(world, DrawOrder.class), geometry));
        parts.add(new OfferedOptions(inputQueue));
        parts.add(new RandomSource());
        Variables variables = parts.add(new Variables(world, agenda, entities, journal));
        parts.add(new Bindings(agenda, entities, variables));

        // What a state is made of.
        MachineIndex index = parts.add(new MachineIndex());
        MachineQueue queue = parts.add(new MachineQueue(agenda));
        ConditionTests conditions = parts.add(new ConditionTests(entities, variables, index));
        Timers timers = parts.add(
                TimerLength.class, new Timers(world, agenda, entities, variables, starter, stopper, conditions));
        Waits waits = parts.add(new Waits(agenda, entities, variables, stopper, conditions));
        StateAppearance appearance = parts.add(new StateAppearance(world, actions, starter));
        Hotspots hotspots = parts.add(new Hotspots(world, agenda, entities, journal, picker, index::hasPointerSection));
        DragController drag = parts.add(new DragController(world, entities, geometry, actions, input));

        // Entering states and firing sections.
        StateEffects effects = parts.add(new StateEffects(world, agenda, entities, actions, starter));
        Transitions transitions = parts.add(new Transitions(
                agenda,
                journal,
                stopper,
                parts.add(new ChainGuard(agenda)),
                effects,
                timers,
                waits,
                appearance,
                hotspots,
                drag));
        Explanations explanations =
                parts.add(MachineInspection.class, new Explanations(agenda, entities, index, conditions));
        Sections sections = parts.add(SectionOffers.class, new Sections(index, conditions, explanations, transitions));

        // What sets sections off.
        Signals signals = parts.add(new Signals(journal, queue, sections, waits::heard));
        parts.add(new LiveControls(agenda, entities, variables, journal, input, signals));
        Gestures gestures = parts.add(new Gestures(entities, input, inputQueue, picker, sections, hotspots, drag));
        RestingPointer resting = parts.add(
                new RestingPointer(entities, input, inputQueue, picker, gestures, hotspots, index::hasHoverSection));

        parts.add(
                ObjectMachines.class,
                new MachineLifecycle(
                        world, agenda, entities, index, queue, transitions, signals, appearance, hotspots, resting));
        parts.add(
                MachineSaving.class, new SavedMachines(agenda, entities.others(), index, timers, appearance, hotspots));
        journal.alsoCount(() -> signals.listeners() + waits.listeners() + timers.listeners() + hotspots.listeners());
    }
}
