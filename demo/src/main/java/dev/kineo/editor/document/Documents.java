package dev.kineo.editor.document;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.xml.internal.Folder;
import dev.kineo.xml.internal.Schema;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The scene files of one game, as they are being edited. Each is read when it is first asked for. */
public final class Documents {
    private static final int MOST_SCENES = 1000;

    private final Schema schema;
    private final History history = new History(this);
    private final Map<Path, SceneDocument> byPath = new TreeMap<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private final List<Runnable> fileListeners = new ArrayList<>();
    private final List<Consumer<UnaryOperator<String>>> renameListeners = new ArrayList<>();
    private final List<Item> builtInKinds;
    private final Map<Path, byte[]> removedByUndo = new TreeMap<>();
    private long revision;

    public Documents(Schema schema) {
        this.schema = schema;
        builtInKinds = schema.kinds().stream()
                .map(file -> Item.tree(Objects.requireNonNull(file.root()), schema))
                .toList();
    }

    /** The roots of the files of kinds that Kineo and its modules bring. */
    public List<Item> builtInKinds() {
        return builtInKinds;
    }

    public History history() {
        return history;
    }

    /** All that have been read, in the order of their paths. */
    public List<SceneDocument> all() {
        return List.copyOf(byPath.values());
    }

    /** The document of a file; empty if there is no such file, or it cannot be read as a scene. */
    public Optional<SceneDocument> find(Path file) {
        try {
            return byPath.containsKey(Folder.identity(file)) || Files.isRegularFile(file)
                    ? Optional.of(open(file))
                    : Optional.empty();
        } catch (Refusal listedAsAProblem) {
            return Optional.empty();
        }
    }

    /** The same, where a file that does not exist is an empty scene, and one that cannot be read is refused. */
    @CanIgnoreReturnValue
    public SceneDocument open(Path file) {
        SceneDocument known = byPath.get(Folder.identity(file));
        return known != null ? known : new SceneDocument(schema, SceneFile.open(file), this);
    }

    /** Reads the scenes of a folder that are not known yet. */
    public void findAllIn(Path folder) {
        GameFolder.files(folder).stream()
                .filter(file -> byPath.containsKey(file) || GameFolder.isScene(file))
                .limit(MOST_SCENES)
                .forEach(this::find);
    }

    /** The document that an item is in; empty for one of the built-in kinds. */
    public Optional<SceneDocument> of(Item item) {
        return Optional.ofNullable(byPath.get(item.element().source().file()));
    }

    public boolean contains(SceneDocument document) {
        return byPath.get(document.file().path()) == document;
    }

    /** The texts that are not on disk, by the paths of their files. */
    public Map<Path, String> drafts() {
        return byPath.values().stream()
                .filter(document -> document.isModified() || !document.file().exists())
                .collect(
                        Collectors.toUnmodifiableMap(document -> document.file().path(), SceneDocument::text));
    }

    /** Those with unsaved edits. */
    public List<SceneDocument> modified() {
        return byPath.values().stream().filter(SceneDocument::isModified).toList();
    }

    /** Rises with every change of any of them, and when one comes or goes. */
    public long revision() {
        return revision;
    }

    /** Called after each change, undo, redo and save. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Called when a change, an undo or a redo has made, moved or replaced a file. */
    public void onFiles(Runnable listener) {
        fileListeners.add(listener);
    }

    /**
     * Called when a name changes, by an undo or a redo too, with what that does to a condition of a test script or the
     * solver, such as {@code state:door=open}.
     */
    public void onRename(Consumer<UnaryOperator<String>> listener) {
        renameListeners.add(listener);
    }

    /** Tells those listeners, as a step of the open change. */
    public void renamed(UnaryOperator<String> forth, UnaryOperator<String> back) {
        history.take(new History.Notifying(
                () -> renameListeners.forEach(listener -> listener.accept(forth)),
                () -> renameListeners.forEach(listener -> listener.accept(back))));
    }

    /** Makes or replaces any file of the game on disk at once: a change of its own, or a step of the open one. */
    public void write(String label, Path file, byte[] content) {
        take(label, new FileSteps.Writing(this, Folder.identity(file), content));
    }

    /** The same for a file that must agree with the scenes on disk, so the scenes of the same change are saved with it. */
    public void writeWithScenes(String label, Path file, byte[] content) {
        take(label, new FileSteps.WithScenes(new FileSteps.Writing(this, Folder.identity(file), content)));
    }

    /** Removes any file of the game from disk at once, in the same way. */
    public void delete(String label, Path file) {
        take(label, new FileSteps.Writing(this, Folder.identity(file), null));
    }

    /** Renames any file of the game on disk at once, in the same way. Its uses are the caller's to change. */
    public void move(String label, Path from, Path to) {
        take(label, new FileSteps.Moving(this, Folder.identity(from), Folder.identity(to)));
    }

    /** Writes each of some documents whole or not at all, and goes on past one that fails. */
    public SaveReport save(Collection<SceneDocument> documents) {
        SaveReport report = writeAll(documents);
        if (report.isWhole()) {
            removedByUndo.clear();
        }
        changed(false);
        return report;
    }

    /** The files that were made here, saved with more in them, and then removed by an undo since the last save. */
    public List<Path> unsavedRemovals() {
        return removedByUndo.keySet().stream().filter(Files::notExists).toList();
    }

    /** Puts those back, for an author who leaves without saving and so expects the game as it was saved. */
    public void restoreRemovals() {
        unsavedRemovals().forEach(file -> new FileSteps.Writing(this, file, removedByUndo.get(file)).redo());
    }

    /** What each of those held. */
    Map<Path, byte[]> removedContents() {
        Map<Path, byte[]> contents = new TreeMap<>(removedByUndo);
        contents.keySet().retainAll(unsavedRemovals());
        return contents;
    }

    void removedByUndo(Path file, byte[] saved) {
        removedByUndo.put(file, saved);
    }

    /** Drops a document, whose file has gone. */
    public void forget(SceneDocument document) {
        byPath.remove(document.file().path(), document);
        revision++;
    }

    @CanIgnoreReturnValue
    SaveReport writeAll(Collection<SceneDocument> documents) {
        List<String> written = new ArrayList<>();
        Map<SceneDocument, String> failures = new LinkedHashMap<>();
        for (SceneDocument document : documents) {
            SceneFile file = document.file();
            try {
                if (!file.isNamed()) {
                    throw new Refusal(
                            "The new scene is not saved, since it has no name yet; choose Save As in its tab.");
                }
                if (Files.exists(file.path()) && file.isChangedOnDisk()) {
                    throw new Refusal(file.name() + " is not saved, since another program has changed it.");
                }
                document.write(file.path());
                written.add(file.name());
            } catch (Refusal refusal) {
                failures.put(document, refusal.getMessage());
            }
        }
        return new SaveReport(written, failures);
    }

    Optional<SceneDocument> known(Path file) {
        return Optional.ofNullable(byPath.get(file));
    }

    /** Lists a document under its present path. */
    void keep(SceneDocument document) {
        byPath.values().remove(document);
        byPath.put(document.file().path(), document);
        revision++;
    }

    void revised() {
        revision++;
    }

    void changed(boolean onDisk) {
        if (onDisk) {
            List.copyOf(fileListeners).forEach(Runnable::run);
        }
        List.copyOf(listeners).forEach(Runnable::run);
    }

    private void take(String label, History.Step step) {
        history.change(label, () -> {
            history.take(step);
            return step;
        });
    }
}
