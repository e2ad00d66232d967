package dev.kineo.editor.document;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.internal.util.WholeFiles;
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
import java.util.Objects;
import java.util.Optional;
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
 * Keeps a copy of a game's unsaved edits outside the game, so that they outlive the process. Each editor has a file of
 * its own, and holds a lock beside it, which the system frees however the process ends.
 */
public final class Recovery implements AutoCloseable {
    private static final String DRAFTS = ".drafts";
    private static final String LOCK = ".lock";

    private final Path place;
    private final Path file;
    private final Consumer<String> warnings;
    private final AtomicReference<@Nullable List<Draft>> waiting = new AtomicReference<>();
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
        if (waiting.getAndSet(drafts) == null && !writer.isShutdown()) {
            writer.execute(() -> write(Objects.requireNonNull(waiting.getAndSet(null))));
        }
    }

    /** Waits until they are, and gives whether every copy so far could be kept. */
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
            waiting.updateAndGet(drafts -> drafts == null ? null : List.of());
            writer.execute(() -> write(List.of()));
            flush();
            writer.shutdown();
        }
    }

    private void write(List<Draft> drafts) {
        try {
            if (drafts.isEmpty()) {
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
                out.writeInt(drafts.size());
                for (Draft draft : drafts) {
                    out.writeUTF(draft.base.path().toString());
                    out.writeBoolean(draft.base.isNamed());
                    writeBytes(out, draft.base.bytes());
                    writeBytes(out, draft.text.getBytes(StandardCharsets.UTF_8));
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
            return drafts.isEmpty()
                    ? Optional.empty()
                    : Optional.of(
                            new Leftover(file, Files.getLastModifiedTime(file).toInstant(), drafts));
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

    /** The edits that one editor left, and when it last wrote them. */
    public record Leftover(Path file, Instant time, List<Draft> drafts) {
        /**
         * Brings them back as one undo. A file that has changed on disk since is left to be merged, like any that
         * another program has changed.
         */
        public void restore(Documents documents) {
            String label = "Restore Unsaved Edits";
            documents.history().change(label, () -> {
                for (Draft draft : drafts) {
                    SceneDocument document = documents.open(draft.base.path());
                    if (document.isModified()) {
                        throw new Refusal("%s has new edits. Save or undo them first, so that none is lost."
                                .formatted(document.file().name()));
                    }
                }
                drafts.forEach(draft -> documents.open(draft.base.path()).takeUp(label, draft.base, draft.text));
                return drafts;
            });
        }

        public void discard() {
            try {
                remove(file);
            } catch (IOException failure) {
                throw new Refusal("%s cannot be removed: %s.".formatted(file, WholeFiles.reason(failure)));
            }
        }
    }
}
