package dev.kineo.game.internal;

import dev.kineo.expr.internal.Datum;
import dev.kineo.expr.internal.Variable;
import dev.kineo.expr.internal.Variables;
import dev.kineo.internal.util.BusyFiles;
import dev.kineo.internal.util.WholeFiles;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Appointment;
import dev.kineo.time.internal.EnginePart;
import dev.kineo.time.internal.Rank;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Where a game keeps its slots and its persistent variables: in memory, or in a folder once it is given one. */
public final class SaveStore implements EnginePart {

    private final Appointment flushing = Appointment.of(Rank.INPUT, this::flush);

    private final Agenda agenda;
    private final Variables variables;
    private final ChangeQueue changes;

    /** As text, which checkpoints share, where each would copy an array. */
    private Map<String, String> memory = new HashMap<>();

    private final transient Map<String, Instant> memoryDates = new HashMap<>();
    private transient @Nullable Function<String, Path> folders;
    private transient @Nullable String offeredGame;
    private @Nullable String game;
    private @Nullable Path folder;
    private transient @Nullable Path lastOpened;
    private final transient List<Runnable> readListeners = new ArrayList<>();
    private boolean unwritable;
    private transient DiskAccess access = DiskAccess.DIRECT;

    public SaveStore(Agenda agenda, Variables variables, ChangeQueue changes) {
        this.agenda = agenda;
        this.variables = variables;
        this.changes = changes;
        variables.listen((variable, changed) -> {
            if (folder != null && variables.unwritten().contains(variable.name())) {
                // A best score may change many times in one step.
                agenda.requestAtStepEnd(flushing);
            }
        });
    }

    /** Listens for each reading of what the folder keeps between launches. */
    public void onRead(Runnable listener) {
        readListeners.add(listener);
    }

    /** Reaches the folder through this from now on. */
    public void access(DiskAccess given) {
        access = given;
    }

    /**
     * Called after a checkpoint is restored, so that a folder that was offered since then stays in use. It reads and
     * writes nothing.
     */
    public void restored() {
        if (folder == null && folders != null) {
            game = game == null ? offeredGame : game;
            folder = game == null ? null : folders.apply(game);
        }
    }

    /** Uses one folder, whatever the game. */
    public void use(Path given) {
        folders = name -> given;
        folder = given;
    }

    /**
     * Uses the folder that a function gives for the game's name, unless there is one already. What is in memory by then
     * moves there, but replaces nothing.
     *
     * @param title names a game that has no scene file; with none, such a game stays in memory
     */
    public void offer(Function<String, Path> given, @Nullable String title) {
        if (folder != null) {
            return;
        }
        folders = folders == null ? given : folders;
        game = game == null && title != null && !title.isEmpty() ? FileNames.ofGame(title, Path.of("")) : game;
        if (game != null) {
            offeredGame = game;
            folder = folders.apply(game);
            agenda.asTurn(this::moveIn);
        }
    }

    /** Switches to the files of a game that is being launched. Returns a task that undoes this. */
    Runnable open(String id, Path firstScene) {
        String gameBefore = game;
        Path folderBefore = folder;
        game = FileNames.ofGame(id, firstScene);
        lastOpened = folders == null ? null : folders.apply(game);
        turnTo(lastOpened);
        readPersistent();
        return () -> {
            game = gameBefore;
            turnTo(folderBefore);
            readPersistent();
        };
    }

    /** The folder of the game that is played, or else of one that failed to start. Null if saves stay in memory. */
    public @Nullable Path folder() {
        return folder == null ? lastOpened : folder;
    }

    /** The slots that are kept in memory, by file. */
    public Map<String, String> inMemory() {
        return Collections.unmodifiableMap(memory);
    }

    boolean has(String file) {
        if (memory.containsKey(file) || folder == null) {
            return memory.containsKey(file);
        }
        Path path = folder.resolve(file);
        return Uncheck.get(() -> access.read("has " + path, () -> Files.isRegularFile(path)));
    }

    byte[] read(String file) throws IOException {
        String held = memory.get(file);
        if (held == null && folder == null) {
            throw new NoSuchFileException(file);
        }
        if (held != null) {
            return held.getBytes(StandardCharsets.UTF_8);
        }
        Path path = Objects.requireNonNull(folder).resolve(file);
        return access.read("read " + path, () -> WholeFiles.read(path));
    }

    void write(String file, byte[] bytes) throws IOException {
        if (folder == null) {
            memory.put(file, new String(bytes, StandardCharsets.UTF_8));
            memoryDates.put(file, Instant.now());
        } else {
            Path target = folder;
            access.write(() -> {
                Files.createDirectories(target);
                WholeFiles.write(target.resolve(file), bytes, true);
            });
            memory.remove(file);
        }
    }

    void delete(String file) throws IOException {
        memory.remove(file);
        if (folder != null) {
            Path path = folder.resolve(file);
            access.write(() -> BusyFiles.delete(path));
        }
    }

    /** For a message: nothing, or the file's path in brackets. */
    String locate(String file) {
        return folder == null ? "" : " (" + folder.resolve(file) + ")";
    }

    private void turnTo(@Nullable Path other) {
        flush();
        if (!Objects.equals(folder, other)) {
            folder = other;
            memory = new HashMap<>();
            variables.kept().clear();
            variables.unwritten().clear();
        }
    }

    private void moveIn() {
        Map<String, String> held = memory;
        memory = new HashMap<>();
        held.forEach((file, text) -> {
            try {
                if (!has(file)) {
                    write(file, text.getBytes(StandardCharsets.UTF_8));
                }
            } catch (IOException failedAgainAtTheNextSave) {
                memory.put(file, text);
            }
        });

        readPersistent();
        for (Variable variable : List.copyOf(variables.shared().values())) {
            Datum kept = variables.kept().get(variable.name());
            if (variable.isPersistent() && kept != null && !kept.equals(variable.datum()) && variable.restore(kept)) {
                variables.tell(variable, true);
            }
        }
        flush();
        variables.slotsChanged();
    }

    /** What the file holds wins over what was set in memory before there was a folder. */
    private void readPersistent() {
        if (folder != null) {
            PersistentFile file = new PersistentFile(folder, changes::warn);
            Map<String, Datum> read = Uncheck.get(() -> access.read("read " + file.path(), file::read));
            variables.kept().putAll(read);
            variables.unwritten().removeAll(read.keySet());
            readListeners.forEach(Runnable::run);
        }
    }

    private void flush() {
        if (folder == null || variables.unwritten().isEmpty()) {
            return;
        }
        PersistentFile file = new PersistentFile(folder, changes::warn);
        Map<String, Datum> changed = new HashMap<>(variables.kept());
        changed.keySet().retainAll(variables.unwritten());
        try {
            access.write(() -> file.write(changed));
            variables.unwritten().removeAll(changed.keySet());
            unwritable = false;
        } catch (IOException failed) {
            if (!unwritable) {
                changes.warn(
                        "warning: the persistent variables cannot be kept (%s): %s; check that the folder may be written, and that the disk has room"
                                .formatted(file.path(), WholeFiles.reason(failed)));
            }
            unwritable = true;
        }
    }

    /** When a slot was written; null if it is empty. */
    @Nullable
    Instant date(String file) {
        if (memory.containsKey(file) || folder == null) {
            return memory.containsKey(file) ? memoryDates.getOrDefault(file, Instant.EPOCH) : null;
        }
        Path path = folder.resolve(file);
        try {
            return access.read(
                            "date " + path,
                            () -> Files.isRegularFile(path)
                                    ? Optional.of(
                                            Files.getLastModifiedTime(path).toInstant())
                                    : Optional.<Instant>empty())
                    .orElse(null);
        } catch (IOException justDeleted) {
            return null;
        }
    }
}
