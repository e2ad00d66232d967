package dev.kineo.action;

import com.artemis.annotations.Wire;
import dev.kineo.action.internal.ActionStarter;
import dev.kineo.action.internal.ActionStopper;
import dev.kineo.action.internal.saving.RunSaving;
import dev.kineo.action.internal.task.Tasks;
import dev.kineo.scene.internal.DrawOrder;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Journal;
import dev.kineo.scene.internal.Reloads;
import dev.kineo.scene.internal.geometry.Camera;
import dev.kineo.scene.internal.geometry.Geometry;
import dev.kineo.scene.internal.geometry.Smoothing;
import dev.kineo.scene.internal.geometry.TickMoves;
import dev.kineo.sound.internal.Sounds;
import dev.kineo.text.internal.GameFonts;
import dev.kineo.time.InPhase;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Parts;
import dev.kineo.time.internal.Wiring;

/** Builds the parts that {@link ActionPlugin} brings. */
@InPhase(Wiring.ACTIONS)
final class ActionWiring extends Wiring {
    @Wire
    private Agenda agenda;

    @Wire
    private Entities entities;

    @Wire
    private Smoothing smoothing;

    @Wire
    private Interpreter interpreter;

    @Override
    protected void build(Parts parts) {
        parts.add(new GameFonts());
        Journal journal = parts.add(new Journal(agenda));
        parts.add(new Reloads());
        parts.add(new Sounds(world, agenda, entities, journal));
        parts.add(new Geometry(world, entities, smoothing));
        parts.add(new TickMoves(agenda, entities, smoothing));
        parts.add(new Camera(world, entities, smoothing));
        parts.add(new DrawOrder(world, entities));

        RunStarter starter = parts.add(ActionStarter.class, new RunStarter(world, agenda, entities, interpreter));
        parts.add(ActionStopper.class, new RunStopper(interpreter));
        parts.add(new Tasks(world, agenda, entities, new TaskRows(interpreter)));
        parts.add(RunSaving.class, new SavedRuns(entities, interpreter, starter));
    }
}
