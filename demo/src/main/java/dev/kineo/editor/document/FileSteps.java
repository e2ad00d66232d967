package dev.kineo.editor.document;

import dev.kineo.internal.util.WholeFiles;
import dev.kineo.xml.internal.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The steps of a change that happen on disk. */
final class FileSteps {
    private FileSteps() {}

    sealed interface FileStep extends History.Step {}

    /** Swaps a file's content, or its absence, with what is kept here. So an undo keeps what it takes away. */
    static final class Writing implements FileStep {
        private final Documents documents;
        private final Path file;
        private final byte @Nullable [] content;
        private byte @Nullable [] other;
        private @Nullable SceneDocument document;

        Writing(Documents documents, Path file, byte @Nullable [] content) {
            this.documents = documents;
            this.file = file;
            this.content = content;
            other = content;
        }

        @Override
        public void redo() {
            try {
                byte[] present = Files.exists(file) ? WholeFiles.read(file) : null;
                if (other == null) {
                    Files.deleteIfExists(file);
                    document = documents.known(file).orElse(null);
                    documents.known(file).ifPresent(documents::forget);
                } else {
                    Files.createDirectories(Folder.of(file).root());
                    SceneFile.replace(file, other);
                    // Later changes that are redone belong to this very document.
                    Optional.ofNullable(document).ifPresent(documents::keep);
                }
                other = present;
            } catch (IOException failure) {
                throw new Refusal("%s cannot be written: %s.".formatted(file, WholeFiles.reason(failure)));
            }
        }

        @Override
        public void undo() {
            boolean removes = other == null;
            redo();
            if (removes && other != null && !Arrays.equals(other, content)) {
                documents.removedByUndo(file, other);
            }
        }
    }

    /** A writing after which the scenes of the same change are saved. */
    record WithScenes(Writing writing) implements FileStep {
        @Override
        public void redo() {
            writing.redo();
        }

        @Override
        public void undo() {
            writing.undo();
        }
    }

    record Moving(Documents documents, Path from, Path to) implements FileStep {
        @Override
        public void redo() {
            move(from, to);
        }

        @Override
        public void undo() {
            move(to, from);
        }

        private void move(Path source, Path target) {
            try {
                Files.createDirectories(Folder.of(target).root());
                Files.move(source, target);
            } catch (IOException failure) {
                throw new Refusal("%s cannot be renamed to %s: %s."
                        .formatted(source.getFileName(), target.getFileName(), WholeFiles.reason(failure)));
            }
            documents.known(source).ifPresent(document -> document.movedTo(target));
        }
    }
}
