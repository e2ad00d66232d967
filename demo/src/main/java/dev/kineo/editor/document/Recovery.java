package dev.kineo.editor.document;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.internal.util.WholeFiles;
import dev.kineo.xml.internal.Folder;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a copy of a game's unsaved edits outside the game, so that they outlive the process. It also keeps the saved
 * files that an undo has removed. Each editor has a file of its own, and holds a lock beside it, which the system frees
 * however the process ends.
 */
public final class Recovery implements AutoCloseable {
    private static final String DRAFTS = ".drafts";
    private static final String LOCK = ".lock";

    private final Path place;
    private final Path file;
    private final Consumer<String> warnings;
    private final AtomicReference<@Nullable Unsaved> waiting = new AtomicReference<>();
    private final ExecutorService writer = Executors.newSingleThreadExecutor(BasicThreadFactory.builder()
            .namingPattern("kineo-editor-recovery")
            .daemon(true)
            .build());
    private @Nullable FileChannel lock;
    private boolean warned;

    /**
     * @param place the folder that all editors of this user share
     * @param warnings is told once, on another thread, if no copy can be kept
     */
    public Recovery(Path place, Consumer<String> warnings) {
        this.place = place;
        this.warnings = warnings;
        file = place.resolve(UUID.randomUUID() + DRAFTS);
    }

    /** Has the present edits written in the background. */
    public void keep(Documents documents) {
        List<Draft> drafts = documents.modified().stream()
                .map(document -> new Draft(document.file(), document.text()))
                .toList();
        if (waiting.getAndSet(new Unsaved(drafts, documents.removedContents())) == null && !writer.isShutdown()) {
            writer.execute(() -> write(Objects.requireNonNull(waiting.getAndSet(null))));
        }
    }

    /** Waits until the latest edits are written, and gives whether every copy so far could be kept. */
    @CanIgnoreReturnValue
    public boolean flush() {
        return CompletableFuture.supplyAsync(() -> !warned, writer).join();
    }

    /** What editors that have ended left unsaved, the latest first. */
    public List<Leftover> leftovers() {
        try (Stream<Path> files = Files.list(place)) {
            return files.filter(other -> other.toString().endsWith(DRAFTS) && !other.equals(file) && !isHeld(other))
                    .flatMap(other -> read(other).stream())
                    .sorted(Comparator.comparing(Leftover::time).reversed())
                    .toList();
        } catch (IOException | UncheckedIOException noneYet) {
            return List.of();
        }
    }

    /** The author has saved the edits, or let them go. */
    @Override
    public void close() {
        if (!writer.isShutdown()) {
            waiting.updateAndGet(unsaved -> unsaved == null ? null : Unsaved.NOTHING);
            writer.execute(() -> write(Unsaved.NOTHING));
            flush();
            writer.shutdown();
        }
    }

    private void write(Unsaved unsaved) {
        try {
            if (unsaved.isEmpty()) {
                if (lock != null) {
                    lock.close();
                    lock = null;
                    remove(file);
                }
                return;
            }
            if (lock == null) {
                Files.createDirectories(place);
                lock = FileChannel.open(lockOf(file), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                FileLock unused = lock.lock();
            }
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (DataOutputStream out = new DataOutputStream(bytes)) {
                out.writeInt(unsaved.drafts.size());
                for (Draft draft : unsaved.drafts) {
                    out.writeUTF(draft.base.path().toString());
                    out.writeBoolean(draft.base.isNamed());
                    writeBytes(out, draft.base.bytes());
                    writeBytes(out, draft.text.getBytes(StandardCharsets.UTF_8));
                }
                out.writeInt(unsaved.removed.size());
                for (Map.Entry<Path, byte[]> removed : unsaved.removed.entrySet()) {
                    out.writeUTF(removed.getKey().toString());
                    writeBytes(out, removed.getValue());
                }
            }
            WholeFiles.write(file, bytes.toByteArray(), true);
        } catch (IOException failure) {
            if (!warned) {
                warned = true;
                warnings.accept("No copy of your unsaved edits can be kept in %s: %s. Save often."
                        .formatted(place, WholeFiles.reason(failure)));
            }
        }
    }

    private static Optional<Leftover> read(Path file) {
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            List<Draft> drafts = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                SceneFile base = SceneFile.asItWas(Path.of(in.readUTF()), in.readBoolean(), readBytes(in));
                drafts.add(new Draft(
                        base,
                        new String(Objects.requireNonNullElse(readBytes(in), new byte[0]), StandardCharsets.UTF_8)));
            }
            Map<Path, byte[]> removed = new TreeMap<>();
            for (int left = in.readInt(); left > 0; left--) {
                removed.put(Path.of(in.readUTF()), Objects.requireNonNullElse(readBytes(in), new byte[0]));
            }
            Unsaved unsaved = new Unsaved(drafts, removed);
            return unsaved.isEmpty()
                    ? Optional.empty()
                    : Optional.of(
                            new Leftover(file, Files.getLastModifiedTime(file).toInstant(), unsaved));
        } catch (IOException | InvalidPathException | Refusal damaged) {
            return Optional.empty();
        }
    }

    private static void writeBytes(DataOutputStream out, byte @Nullable [] bytes) throws IOException {
        out.writeInt(bytes == null ? -1 : bytes.length);
        out.write(bytes == null ? new byte[0] : bytes);
    }

    private static byte @Nullable [] readBytes(DataInputStream in) throws IOException {
        int length = in.readInt();
        byte[] bytes = in.readNBytes(Math.max(0, length));
        if (bytes.length < length) {
            throw new EOFException();
        }
        return length < 0 ? null : bytes;
    }

    private static boolean isHeld(Path drafts) {
        try (FileChannel channel = FileChannel.open(lockOf(drafts), StandardOpenOption.WRITE)) {
            return channel.tryLock() == null;
        } catch (OverlappingFileLockException byThisProcess) {
            return true;
        } catch (IOException noLock) {
            return false;
        }
    }

    private static Path lockOf(Path drafts) {
        return drafts.resolveSibling(drafts.getFileName() + LOCK);
    }

    private static void remove(Path drafts) throws IOException {
        Files.deleteIfExists(drafts);
        Files.deleteIfExists(lockOf(drafts));
    }

    /** An unsaved text, and its file as it was when that text was begun. */
    public record Draft(SceneFile base, String text) {}

    /**
     * All that would be lost with the process.
     *
     * @param removed the saved files that an undo has removed, with what each held
     */
    public record Unsaved(List<Draft> drafts, Map<Path, byte[]> removed) {
        static final Unsaved NOTHING = new Unsaved(List.of(), Map.of());

        boolean isEmpty() {
            return drafts.isEmpty() && removed.isEmpty();
        }
    }

    /** What one editor left, and when it last wrote that. */
    public record Leftover(Path file, Instant time, Unsaved unsaved) {
        /** The files that it concerns, those with edits first. */
        public List<SceneFile> files() {
            return Stream.concat(
                            unsaved.drafts.stream().map(Draft::base),
                            unsaved.removed.keySet().stream().map(path -> SceneFile.asItWas(path, true, null)))
                    .toList();
        }

        /**
         * Brings the edits back as one undo, and the removed files with them. A file that has changed on disk since is
         * left to be merged, like any that another program has changed.
         */
        public void restore(Documents documents) {
            List<Draft> drafts = unsaved.drafts;
            String label = "Restore Unsaved Edits";
            documents.history().change(label, () -> {
                for (Draft draft : drafts) {
                    SceneDocument document = documents.open(draft.base.path());
                    if (document.isModified()) {
                        throw new Refusal("%s has new edits. Save or undo them first, so that none is lost."
                                .formatted(document.file().name()));
                    }
                }
                drafts.forEach(draft -> documents.open(draft.base.path()).reload(label, draft.base, draft.text));
                return drafts;
            });
            putBackRemoved();
        }

        /** Leaves the game as it was last saved, and so with the files that an undo had removed. */
        public void discard() {
            putBackRemoved();
            try {
                remove(file);
            } catch (IOException failure) {
                throw new Refusal("%s cannot be removed: %s.".formatted(file, WholeFiles.reason(failure)));
            }
        }

        /** A newer file of the same name stays, and a game that has been deleted is not made again. */
        private void putBackRemoved() {
            unsaved.removed.forEach((path, content) -> {
                try {
                    if (Files.notExists(path)
                            && Files.isDirectory(Folder.of(path).root())) {
                        SceneFile.replace(path, content);
                    }
                } catch (IOException failure) {
                    throw new Refusal("%s cannot be written: %s.".formatted(path, WholeFiles.reason(failure)));
                }
            });
        }
    }
}
