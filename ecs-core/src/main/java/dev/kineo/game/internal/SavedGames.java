package dev.kineo.game.internal;

import com.artemis.World;
import dev.kineo.expr.internal.Variables;
import dev.kineo.game.SaveException;
import dev.kineo.game.SlotInfo;
import dev.kineo.game.internal.checkpoint.Checkpoints;
import dev.kineo.game.internal.format1.Format1;
import dev.kineo.game.internal.save.Purpose;
import dev.kineo.game.internal.save.SaveFile;
import dev.kineo.game.internal.save.SaveFormat;
import dev.kineo.game.internal.save.Thumbnail;
import dev.kineo.game.internal.save.record.Recorder;
import dev.kineo.game.internal.save.restore.Restorer;
import dev.kineo.game.internal.state.Registrations;
import dev.kineo.input.Button;
import dev.kineo.input.Input;
import dev.kineo.internal.util.WholeFiles;
import dev.kineo.load.internal.GameLoader;
import dev.kineo.machine.internal.pointer.Gestures;
import dev.kineo.scene.Bitmap;
import dev.kineo.scene.Subscription;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Layer;
import dev.kineo.scene.internal.Reloads;
import dev.kineo.scene.internal.artemis.ArtemisAccess;
import dev.kineo.sound.internal.Sounds;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.EnginePart;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.LoadException;
import dev.kineo.xml.internal.Diagnostics;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** Saves, loads and reloads the game. All three go through one {@link SaveFile}. */
public final class SavedGames implements EnginePart {
    private static final int MOST_WARNINGS = 100;

    private final CustomSaveData kept = new CustomSaveData();

    private transient @Nullable Runnable insteadOfLoading;
    private final transient SlotInfos infos = new SlotInfos();
    private transient @Nullable Supplier<Bitmap> pictures;
    private final World world;
    private final Agenda agenda;
    private final Variables variables;
    private final Input input;
    private final GameLoader gameLoader;
    private final Director director;
    private final ChangeQueue changes;
    private final SaveStore saveStore;
    private final Sounds sounds;
    private final Entities entities;
    private final Registrations registrations;
    private final Checkpoints checkpoints;
    private final Gestures gestures;

    public SavedGames(
            World world,
            Agenda agenda,
            Variables variables,
            Input input,
            GameLoader gameLoader,
            Director director,
            ChangeQueue changes,
            SaveStore saveStore,
            Sounds sounds,
            Entities entities,
            Registrations registrations,
            Checkpoints checkpoints,
            Gestures gestures) {
        this.world = world;
        this.agenda = agenda;
        this.variables = variables;
        this.input = input;
        this.gameLoader = gameLoader;
        this.director = director;
        this.changes = changes;
        this.saveStore = saveStore;
        this.sounds = sounds;
        this.entities = entities;
        this.registrations = registrations;
        this.checkpoints = checkpoints;
        this.gestures = gestures;
    }

    public Subscription keep(String name, Supplier<String> writer, Consumer<String> reader) {
        return kept.add(name, writer, reader);
    }

    public Optional<SlotInfo> info(String slot) {
        variables.readSlots();
        return FileNames.isSlot(slot) ? infos.of(slot, saveStore) : Optional.empty();
    }

    public Subscription takePicturesWith(Supplier<Bitmap> given) {
        pictures = given;
        return () -> pictures = given.equals(pictures) ? null : pictures;
    }

    public boolean exists(String slot) {
        return saveStore.has(FileNames.ofSlot(slot));
    }

    /** Queues a save. The place is where XML asks for it, or an empty string. */
    public void save(String slot, String place) {
        Supplier<String> file = fileOf(slot, place);
        if (insteadOfLoading != null) {
            return;
        }
        changes.requestBetweenInputs("save " + Diagnostics.quote(slot), place, "save-failed", () -> {
            String target = file.get();
            store(describe(slot), null, takePicture(), bytes -> saveStore.write(target, bytes));
            infos.forget(slot);
            variables.slotsChanged();
            director.announce("save-done");
        });
    }

    public void write(Path file) {
        changes.requestBetweenInputs(
                "save " + file,
                "",
                "",
                () -> store(
                        file.toString(), SaveFile.Held.of(world), null, bytes -> WholeFiles.write(file, bytes, true)));
    }

    public void delete(String slot) {
        try {
            saveStore.delete(FileNames.ofSlot(slot));
        } catch (IOException failed) {
            throw new SaveException("cannot delete " + describe(slot) + ": " + WholeFiles.reason(failed), failed);
        }
        variables.slotsChanged();
    }

    /** Queues a load. The place is where XML asks for it, or an empty string. */
    public void load(String slot, String place) {
        Supplier<String> named = fileOf(slot, place);
        if (insteadOfLoading != null) {
            insteadOfLoading.run();
            return;
        }
        changes.requestBetweenInputs("load " + Diagnostics.quote(slot), place, "load-failed", () -> {
            String file = named.get();
            String source = describe(slot);
            if (!saveStore.has(file)) {
                throw refusal(source, "nothing is saved there", null);
            }
            SaveFile save = fetch(source, () -> saveStore.read(file));
            SceneCache sceneCache = director.game().sceneCache;
            check(source, save, sceneCache);
            Restorer restorer = Restorer.of(world, save, sceneCache);
            wholeOrNothing(source, () -> {
                director.replace(restorer.game, restorer::build).run();
                finishLoad(save, restorer);
            });
            sounds.stopEarlier();
            if (!sceneCache.hasFiles()) {
                // Entities that are not saved have lived on, and may wait for a variable.
                variables.tellAll();
            }
            playOn(restorer);
            gestures.checkHovered();
        });
    }

    /** Launches a game from a save, whose clock, pointer and keys go on. */
    public void resume(Path scene, Path file) {
        if (agenda.isBusy() || director.game().sceneCache.hasFiles()) {
            throw new IllegalStateException(
                    "resume takes the place of the first load, outside any step; during play, load a slot");
        }
        String source = file.toString();
        SaveFile save = fetch(source, () -> WholeFiles.read(file));
        SceneCache sceneCache = new SceneCache(gameLoader, gameLoader.read(scene));
        check(source, save, sceneCache);
        SaveFile.Held held = save.pointer() == null ? null : save.pointer().held();
        if (held != null) {
            if (!held.unmoved()) {
                input.move(held.x(), held.y());
            }
            input.button(Button.MAIN, held.button());
            held.keys().forEach(input::keyDown);
            held.pads().forEach(pad -> input.pads().set(pad.pad(), pad.name(), pad.value()));
        }
        Restorer restorer = Restorer.of(world, save, sceneCache);
        agenda.asTurn(() -> {
            long before = agenda.now();
            agenda.jumpTo(Math.max(before, save.time()));
            try {
                wholeOrNothing(source, () -> {
                    director.launch(restorer.game, restorer::build);
                    finishLoad(save, restorer);
                });
            } catch (SaveException refused) {
                agenda.jumpTo(before);
                input.button(Button.MAIN, false);
                input.releaseKeys();
                input.pads().plugged().forEach(input.pads()::unplug);
                throw refused;
            }
            playOn(restorer);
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
        Parts.get(world, Reloads.class).announce();
        if (!director.game().sceneCache.hasFiles()) {
            return;
        }
        agenda.asTurn(() -> {
            agenda.settle();
            carryOver();
        });
    }

    /** Queues a reload, as a load is queued. */
    public void reloadInTurn() {
        changes.requestBetweenInputs("reload", "", "", () -> {
            if (director.game().sceneCache.hasFiles()) {
                carryOver();
            }
        });
    }

    private void carryOver() {
        SceneCache sceneCache = director.game().sceneCache;
        gameLoader.openTranslations(sceneCache.fileOf(sceneCache.first()));
        try {
            Recorder recorder = new Recorder(world, Purpose.RELOAD);
            SaveFile save = record(recorder, null);
            Restorer restorer = Restorer.reloading(world, save, recorder);
            checkpoints.attempt(() -> {
                director.replace(restorer.game, restorer::build).run();
                finishLoad(save, restorer);
            });
            playOn(restorer);
        } catch (ArithmeticException | IllegalArgumentException | CustomSaveData.Refusal failed) {
            Path file = director.currentFile().orElseGet(() -> sceneCache.fileOf(sceneCache.first()));
            throw new LoadException(List.of(
                    new Diagnostic(file, 1, 1, Diagnostic.Severity.ERROR, String.valueOf(failed.getMessage()))));
        }
    }

    /** Artemis's subscriptions are updated first, so that a game's {@code keep} writers see every entity. */
    private SaveFile record(Recorder recorder, SaveFile.@Nullable Held held) {
        catchUp();
        Map<String, String> data = kept.collect();
        return recorder.record(held, data);
    }

    private void catchUp() {
        ArtemisAccess.updateSubscriptions(world);
        entities.reap();
    }

    /** A picture that cannot be taken must not cost the player the save. */
    private @Nullable Thumbnail takePicture() {
        try {
            return pictures == null ? null : Thumbnail.of(pictures.get());
        } catch (RuntimeException failed) {
            changes.warn("warning: the save has no picture: " + failed.getMessage());
            return null;
        }
    }

    private void store(
            String target, SaveFile.@Nullable Held held, @Nullable Thumbnail picture, IOConsumer<byte[]> writer) {
        Recorder recorder = new Recorder(world, Purpose.SAVE);
        recorder.picture = picture;
        try {
            writer.accept(SaveFormat.write(record(recorder, held)));
        } catch (IOException failed) {
            throw new SaveException(
                    "cannot save to %s: %s; check that it may be written, and that the disk has room"
                            .formatted(target, WholeFiles.reason(failed)),
                    failed);
        } catch (ArithmeticException unfit) {
            throw new SaveException("cannot save to %s: %s".formatted(target, unfit.getMessage()), unfit);
        }
        warn(recorder.warnings());
    }

    private static SaveFile fetch(String source, IOSupplier<byte[]> reader) {
        try {
            return SaveFormat.read(
                    reader.get(), List.of(Format1::read, bytes -> SaveFormat.parse(bytes, SaveFile.class)));
        } catch (IOException failed) {
            throw refusal(source, WholeFiles.reason(failed), failed);
        }
    }

    private static void check(String source, SaveFile save, SceneCache sceneCache) {
        if (save.first().isEmpty() == sceneCache.hasFiles()) {
            throw refusal(
                    source,
                    sceneCache.hasFiles()
                            ? "it has no scenes, so it is another game's"
                            : "it has scenes; load the game's first scene before it",
                    null);
        }
        if (!save.game().isEmpty() && !sceneCache.id().isEmpty() && !save.game().equals(sceneCache.id())) {
            throw refusal(
                    source,
                    "it is a save of the game %s, not of %s"
                            .formatted(Diagnostics.quote(save.game()), Diagnostics.quote(sceneCache.id())),
                    null);
        }
    }

    private void wholeOrNothing(String source, Runnable restoring) {
        try {
            checkpoints.attempt(restoring);
        } catch (LoadException | ArithmeticException faulty) {
            throw refusal(source, "a scene of it is faulty\n" + faulty.getMessage(), faulty);
        } catch (IllegalArgumentException damage) {
            throw refusal(source, "it is damaged (" + damage.getMessage() + ")", damage);
        } catch (CustomSaveData.Refusal thrown) {
            throw refusal(source, String.valueOf(thrown.getMessage()), thrown.getCause());
        } catch (RuntimeException thrown) {
            throw refusal(source, Objects.requireNonNullElse(thrown.getMessage(), thrown.toString()), thrown);
        }
    }

    /** Finishes a load once the game that it replaces is gone: Artemis hears of it, and the game's own code gets its data. */
    private void finishLoad(SaveFile save, Restorer restorer) {
        restorer.game.begun = agenda.now() - save.played();
        catchUp();
        restorer.restoreState();
        registrations.tellRestored();
        List<Layer> shown = entities.shown();
        // In a game that saves its entities, what a reader makes must not land in a dialog that lies over it.
        entities.show(registrations.components().isEmpty() ? shown : shown.subList(0, 1));
        restorer.warnings.addAll(kept.giveBack(save.data()));
        if (!kept.isEmpty()) {
            entities.adoptJavaEntities();
        }
        entities.show(shown);
    }

    /** Lets a restored game play on. */
    private void playOn(Restorer restorer) {
        warn(restorer.warnings);
        restorer.game.pendingStarts.startAll();
    }

    private void warn(List<String> warnings) {
        List<String> distinct = warnings.stream().distinct().toList();
        distinct.stream().limit(MOST_WARNINGS).forEach(warning -> changes.warn("warning: " + warning));
        if (distinct.size() > MOST_WARNINGS) {
            changes.warn("warning: and " + (distinct.size() - MOST_WARNINGS) + " more");
        }
    }

    /** Java's bad name is refused at once. One that XML has worked out may be what a player typed, so it only fails its save or load. */
    private static Supplier<String> fileOf(String slot, String place) {
        try {
            String file = FileNames.ofSlot(slot);
            return () -> file;
        } catch (IllegalArgumentException refused) {
            if (place.isEmpty()) {
                throw refused;
            }
            return () -> {
                throw new SaveException(String.valueOf(refused.getMessage()), refused);
            };
        }
    }

    private String describe(String slot) {
        return "the slot " + Diagnostics.quote(slot) + saveStore.locate(FileNames.ofSlot(slot));
    }

    private static SaveException refusal(String source, String reason, @Nullable Throwable cause) {
        return new SaveException("cannot load " + source + ": " + reason, cause);
    }

    /** From now on a save to a slot does nothing, and a load from one only tells a listener. The solver plays so. */
    public void disable(Runnable onLoad) {
        insteadOfLoading = onLoad;
    }
}
