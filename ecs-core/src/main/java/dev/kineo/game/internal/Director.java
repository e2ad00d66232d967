package dev.kineo.game.internal;

import com.artemis.annotations.Wire;
import dev.kineo.expr.internal.Chance;
import dev.kineo.expr.internal.Datum;
import dev.kineo.expr.internal.Variable;
import dev.kineo.expr.internal.Variables;
import dev.kineo.game.Reset;
import dev.kineo.load.internal.Stage;
import dev.kineo.machine.internal.MachineControl;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Happening;
import dev.kineo.scene.internal.Journal;
import dev.kineo.scene.internal.Layer;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.Sounds;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Service;
import dev.kineo.xml.internal.Diagnostics;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Holds the game that is being played, and changes its scenes. */
public final class Director extends Service {
    /** The variables that Java has declared, with the values that a new game gives them. */
    private final Map<String, Datum> declared = new HashMap<>();

    @Wire
    private Agenda agenda;

    @Wire
    private Entities entities;

    @Wire
    private Journal journal;

    @Wire
    private Variables variables;

    @Wire
    private Stage stage;

    @Wire
    private Changes changes;

    @Wire
    private Shelf shelf;

    @Wire
    private Sounds sounds;

    private @Nullable Playthrough game;
    /** The number of the present launch, from a counter that a restored checkpoint does not turn back. */
    private long launches;

    private transient long launchCounter;

    /** Starts a game at its first scene, in place of the one before. */
    public void launch(Path file) {
        Playthrough first = new Playthrough(world, new Repertoire(stage, stage.read(file)));
        agenda.asTurn(() -> {
            List<Node> nodes = new ArrayList<>();
            launch(first, () -> first.enter(first.repertoire.first(), true, false, nodes));
            stage.start(nodes);
            announce("scene-entered");
        });
    }

    /** The current scene, as it is after any reset or load. Once another game is launched, it stays empty. */
    public Supplier<Layer> track() {
        long launch = launches;
        String name = requireGame().current().name();
        Layer gone = new Layer(entities.current().backdrop());
        return () -> {
            Room room = launch == launches ? requireGame().rooms.get(name) : null;
            return room == null ? gone : room.layer();
        };
    }

    /** The file of the current scene. */
    public Optional<Path> currentFile() {
        return Optional.ofNullable(game)
                .map(playing -> playing.current().scene().file());
    }

    public List<String> shown() {
        return game == null ? List.of() : game.shown().stream().map(Room::name).toList();
    }

    /** The file of a scene that is named from the first scene's folder. */
    public Path fileOf(String scene) {
        return requireGame().repertoire.fileOf(scene);
    }

    public void declare(String name, Datum value) {
        declared.putIfAbsent(name, value);
        variables.declareShared(name, value, false);
    }

    /** Queues a change of scene. The place is where XML asks for it, or an empty string. */
    public void goTo(Path file, Reset reset, boolean over, String place) {
        String name = requireGame().repertoire.nameOf(file);
        changes.request("goto " + Diagnostics.quote(name), place, () -> {
            Playthrough next = reset == Reset.ALL
                    ? new Playthrough(world, requireGame().repertoire.unread())
                    : null;
            // A scene that cannot be read is refused before this one hears that it is left.
            (next == null ? requireGame() : next)
                    .repertoire.get(name, variables.shared().keySet());
            leave(() -> {
                List<Node> nodes = new ArrayList<>();
                if (next == null) {
                    attempt(() -> requireGame().enter(name, reset == Reset.SCENE, over, nodes), () -> {});
                } else {
                    replace(next, () -> {
                                forgetVariables();
                                next.enter(name, true, false, nodes);
                            })
                            .run();
                    sounds.stopEarlier();
                }
                arrive(nodes);
            });
        });
    }

    public void back() {
        changes.request("back", "", () -> {
            if (game != null && game.shown().size() > 1) {
                leave(() -> {
                    List<Room> shown = requireGame().shown();
                    requireGame().show(shown.subList(0, shown.size() - 1));
                    arrive(List.of());
                });
            }
        });
    }

    @Nullable
    Playthrough game() {
        return game;
    }

    /** Builds the first playthrough of a game. Entities that were made before any was launched join it. */
    void launch(Playthrough first, Runnable building) {
        Repertoire repertoire = first.repertoire;
        Layer before = game == null ? entities.current() : null;
        long firstPlace = entities.reservePlaces(entities.count());
        Runnable reopen = shelf.open(repertoire.id(), repertoire.fileOf(repertoire.first()));
        Runnable closeOld;
        try {
            closeOld = replace(first, building);
        } catch (RuntimeException failed) {
            reopen.run();
            throw failed;
        }
        launches = ++launchCounter;
        stage.confine(repertoire.folder());
        if (before != null) {
            stage.carryOver(before, entities.current(), firstPlace);
            stage.close(before);
        } else {
            sounds.stopEarlier();
        }
        closeOld.run();
    }

    /** Builds a playthrough to take the place of the present one, and returns what throws that away. */
    Runnable replace(Playthrough next, Runnable building) {
        Playthrough old = game;
        attempt(building, next::close);
        game = next;
        return old == null ? () -> {} : old::close;
    }

    /** Leaves the game only its persistent variables, and those that Java declared, as it declared them. */
    void forgetVariables() {
        variables
                .shared()
                .values()
                .removeIf(variable -> !variable.isPersistent() && !declared.containsKey(variable.name()));
        declared.forEach((name, value) -> {
            Variable variable = variables.shared().get(name);
            if (variable != null && !variable.isPersistent()) {
                variable.restore(value);
            }
        });
    }

    /** If the change fails, puts back the scenes that are shown, the shared variables and the dice. */
    private void attempt(Runnable change, Runnable undo) {
        entities.adoptStrays();
        List<Layer> shown = entities.shown();
        long dice = Chance.of(world).state();
        Map<Variable, Datum> shared = new LinkedHashMap<>();
        variables.shared().values().forEach(variable -> shared.put(variable, variable.datum()));
        try {
            change.run();
        } catch (RuntimeException failed) {
            undo.run();
            entities.show(shown);
            Chance.of(world).seed(dice);
            variables.shared().clear();
            shared.forEach((variable, value) -> {
                variables.shared().put(variable.name(), variable);
                variable.restore(value);
            });
            throw failed;
        }
    }

    /** Tells the current scene that it is left, and makes the change once all that follows from that has happened. */
    private void leave(Runnable change) {
        MachineControl.of(world).leaveWhatIsHovered();
        announce("scene-left");
        changes.afterwards(change);
    }

    /** A game that emits this name itself, as one of 1.0 may, hears only its own. */
    private void announce(String name) {
        if (requireGame().repertoire.scenes().values().stream().noneMatch(scene -> scene.emits(name))) {
            MachineControl.of(world).announce(name);
        }
    }

    private void arrive(List<Node> fresh) {
        Playthrough playing = requireGame();
        journal.record(Happening.SCENE, null, playing.current().name());
        stage.start(fresh);
        playing.debts.pay();
        announce("scene-entered");
    }

    private Playthrough requireGame() {
        if (game == null) {
            throw new IllegalStateException(
                    "scenes are named from the first one, and none is loaded; call Kineo.load first");
        }
        return game;
    }
}
