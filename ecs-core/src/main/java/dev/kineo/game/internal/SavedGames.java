package dev.kineo.game.internal;

import com.artemis.annotations.Wire;
import dev.kineo.expr.internal.Chance;
import dev.kineo.expr.internal.Variables;
import dev.kineo.game.SaveException;
import dev.kineo.input.Button;
import dev.kineo.input.Input;
import dev.kineo.load.internal.Stage;
import dev.kineo.machine.internal.MachineControl;
import dev.kineo.scene.Subscription;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Sounds;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Service;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.LoadException;
import dev.kineo.xml.internal.Diagnostics;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** Saves, loads and reloads the game. All three go through one {@link SaveFile}. */
public final class SavedGames extends Service {
    private static final int MOST_WARNINGS = 100;

    private final KeptData kept = new KeptData();

    @Wire
    private Agenda agenda;

    @Wire
    private Variables variables;

    @Wire
    private Input input;

    @Wire
    private Stage stage;

    @Wire
    private Director director;

    @Wire
    private Changes changes;

    @Wire
    private Shelf shelf;

    @Wire
    private Sounds sounds;

    public Subscription keep(String name, Supplier<String> writer, Consumer<String> reader) {
        return kept.add(name, writer, reader);
    }

    public boolean exists(String slot) {
        return shelf.has(FileNames.ofSlot(slot));
    }

    /** Queues a save. The place is where XML asks for it, or an empty string. */
    public void save(String slot, String place) {
        String file = FileNames.ofSlot(slot);
        changes.requestBetweenInputs("save " + Diagnostics.quote(slot), place, "save-failed", () -> {
            store(describe(slot), null, bytes -> shelf.write(file, bytes));
            variables.slotsChanged();
        });
    }

    public void write(Path file) {
        changes.requestBetweenInputs(
                "save " + file,
                "",
                "",
                () -> store(
                        file.toString(),
                        new SaveFile.Held(input.x(), input.y(), input.isDown(Button.MAIN), input.keysDown()),
                        bytes -> WholeFiles.write(file, bytes, true)));
    }

    public void delete(String slot) {
        try {
            shelf.delete(FileNames.ofSlot(slot));
        } catch (IOException failed) {
            throw new SaveException("cannot delete " + describe(slot) + ": " + WholeFiles.reason(failed), failed);
        }
        variables.slotsChanged();
    }

    /** Queues a load. The place is where XML asks for it, or an empty string. */
    public void load(String slot, String place) {
        String file = FileNames.ofSlot(slot);
        changes.requestBetweenInputs("load " + Diagnostics.quote(slot), place, "load-failed", () -> {
            String source = describe(slot);
            if (!shelf.has(file)) {
                throw refusal(source, "nothing is saved there", null);
            }
            SaveFile save = fetch(source, () -> shelf.read(file));
            Playthrough game = director.game();
            check(source, save, game == null ? null : game.repertoire);
            if (game == null) {
                sounds.stopEarlier();
                SharedVariables.restore(world, save, null);
                Chance.of(world).seed(HexFormat.fromHexDigitsToLong(save.random()));
                variables.tellAll();
                warn(kept.giveBack(save.data(), agenda));
            } else {
                Restorer restorer = new Restorer(world, save, game.repertoire);
                refusing(
                        source,
                        () -> director.replace(restorer.game, restorer::build).run());
                sounds.stopEarlier();
                goOn(save, restorer);
                MachineControl.of(world).leaveWhatIsNotUnderThePointer();
            }
        });
    }

    /** Launches a game from a save, whose clock, pointer and keys go on. */
    public void resume(Path scene, Path file) {
        if (agenda.isBusy() || director.game() != null) {
            throw new IllegalStateException(
                    "resume takes the place of the first load, outside any step; during play, load a slot");
        }
        String source = file.toString();
        SaveFile save = fetch(source, () -> WholeFiles.read(file));
        Repertoire repertoire = new Repertoire(stage, stage.read(scene));
        check(source, save, repertoire);
        SaveFile.Held held = save.pointer() == null ? null : save.pointer().held();
        if (held != null) {
            input.move(held.x(), held.y());
            input.button(Button.MAIN, held.button());
            held.keys().forEach(input::keyDown);
        }
        Restorer restorer = new Restorer(world, save, repertoire);
        agenda.asTurn(() -> {
            long before = agenda.now();
            agenda.jumpTo(Math.max(before, save.time()));
            try {
                refusing(source, () -> director.launch(restorer.game, restorer::build));
            } catch (SaveException refused) {
                agenda.jumpTo(before);
                input.button(Button.MAIN, false);
                input.releaseKeys();
                throw refused;
            }
            goOn(save, restorer);
        });
    }

    /**
     * Reads all scene files and pictures anew, and carries the running game over to them as a save and a load would.
     * Entities that were composed in Java move over as they are, unless the game keeps data of its own to make them
     * from. Call it between steps.
     *
     * @throws LoadException if a file is faulty; nothing has changed then
     */
    public void reload() {

        if (agenda.isInCallback()) {
            throw new IllegalStateException("a reload cannot start inside a callback; call it between steps");
        }
        if (director.game() == null) {
            return;
        }
        agenda.asTurn(() -> {
            agenda.settle();
            Playthrough game = Objects.requireNonNull(director.game());
            SaveFile save = record(null, true);
            Restorer restorer = new Restorer(world, save, game.repertoire.forReload());
            Runnable closeOld;
            try {
                closeOld = director.replace(restorer.game, restorer::build);
            } catch (ArithmeticException | IllegalArgumentException failed) {
                Path file = game.current().scene().file();
                throw new LoadException(List.of(
                        new Diagnostic(file, 1, 1, Diagnostic.Severity.ERROR, String.valueOf(failed.getMessage()))));
            }
            if (kept.isEmpty()) {
                Strays.carryOver(world, game, restorer);
            }
            closeOld.run();
            goOn(save, restorer);
        });
    }

    /** Every file of the scenes that have been read: their own, their includes, pictures, sounds and fonts. */
    public Set<Path> files() {
        Playthrough game = director.game();
        Set<Path> files = new LinkedHashSet<>();
        if (game != null) {
            game.repertoire.scenes().values().forEach(scene -> files.addAll(scene.files()));
        }
        return files;
    }

    private SaveFile record(SaveFile.@Nullable Held held, boolean forEdit) {
        Entities.of(world).reap();
        Playthrough game = director.game();
        Recorder recorder = game == null ? null : new Recorder(world, game, forEdit);
        Map<String, String> data = kept.collect();
        return new SaveFile(
                SaveFormat.VERSION,
                game == null ? "" : game.repertoire.id(),
                game == null ? "" : game.repertoire.first(),
                agenda.now(),
                HexFormat.of().toHexDigits(Chance.of(world).state()),
                SharedVariables.record(world, forEdit && game != null ? game.repertoire : null),
                SharedVariables.persistent(world),
                director.shown(),
                recorder == null ? List.of() : recorder.scenes(),
                recorder == null ? List.of() : recorder.shared(),
                recorder == null ? null : recorder.pointer(held),
                data);
    }

    private void store(String target, SaveFile.@Nullable Held held, IOConsumer<byte[]> writer) {
        try {
            writer.accept(SaveFormat.write(record(held, false)));
        } catch (IOException failed) {
            throw new SaveException(
                    "cannot save to %s: %s; check that it may be written, and that the disk has room"
                            .formatted(target, WholeFiles.reason(failed)),
                    failed);
        }
    }

    private static SaveFile fetch(String source, IOSupplier<byte[]> reader) {
        try {
            return SaveFormat.read(reader.get(), SaveFile.class);
        } catch (IOException failed) {
            throw refusal(source, WholeFiles.reason(failed), failed);
        }
    }

    private static void check(String source, SaveFile save, @Nullable Repertoire repertoire) {
        if (save.scenes().isEmpty() != (repertoire == null)) {
            throw refusal(
                    source,
                    repertoire == null
                            ? "it has scenes; load the game's first scene before it"
                            : "it has no scenes, so it is another game's",
                    null);
        }
        if (repertoire != null
                && !save.game().isEmpty()
                && !repertoire.id().isEmpty()
                && !save.game().equals(repertoire.id())) {
            throw refusal(
                    source,
                    "it is a save of the game %s, not of %s"
                            .formatted(Diagnostics.quote(save.game()), Diagnostics.quote(repertoire.id())),
                    null);
        }
    }

    private static void refusing(String source, Runnable restoring) {
        try {
            restoring.run();
        } catch (LoadException | ArithmeticException faulty) {
            throw refusal(source, "a scene of it is faulty\n" + faulty.getMessage(), faulty);
        } catch (IllegalArgumentException damage) {
            throw refusal(source, "it is damaged (" + damage.getMessage() + ")", damage);
        }
    }

    /** Lets a restored game play on. The one that it replaces must be gone. */
    private void goOn(SaveFile save, Restorer restorer) {
        restorer.restoreGesture();
        restorer.warnings.addAll(kept.giveBack(save.data(), agenda));
        warn(restorer.warnings);
        restorer.game.debts.pay();
    }

    private void warn(List<String> warnings) {
        List<String> distinct = warnings.stream().distinct().toList();
        distinct.stream().limit(MOST_WARNINGS).forEach(warning -> changes.warn("warning: " + warning));
        if (distinct.size() > MOST_WARNINGS) {
            changes.warn("warning: and " + (distinct.size() - MOST_WARNINGS) + " more");
        }
    }

    private String describe(String slot) {
        return "the slot " + Diagnostics.quote(slot) + shelf.locate(FileNames.ofSlot(slot));
    }

    private static SaveException refusal(String source, String reason, @Nullable Throwable cause) {
        return new SaveException("cannot load " + source + ": " + reason, cause);
    }
}
