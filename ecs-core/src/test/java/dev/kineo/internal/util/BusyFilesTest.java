package dev.kineo.internal.util;

import static org.assertj.core.api.Assertions.*;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.*;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BusyFilesTest {
    @TempDir
    Path folder;

    private long waited;
    private boolean changed;

    /** What the JDK's WindowsException makes of ERROR_ACCESS_DENIED and of ERROR_SHARING_VIOLATION. */
    static Stream<IOException> refusalsOfWindows() {
        return Stream.of(
                new AccessDeniedException("draft", "save", null),
                new FileSystemException(
                        "draft",
                        "save",
                        "The process cannot access the file because it is being used by another process"));
    }

    @ParameterizedTest
    @MethodSource("refusalsOfWindows")
    void aChangeIsMadeOnceTheScannerLetsGo(IOException refusal) throws IOException {
        changeAFileThatIsBusyFor(700, refusal);
        assertThat(changed).isTrue();
    }

    @ParameterizedTest
    @MethodSource("refusalsOfWindows")
    void aRefusalThatLastsIsReportedAfterTwoSeconds(IOException refusal) {
        assertThatThrownBy(() -> changeAFileThatIsBusyFor(60_000, refusal)).isSameAs(refusal);
        assertThat(waited).isBetween(2000L, 2100L);
    }

    @Test
    void whatWaitingCannotMendIsReportedAtOnce() {
        assertThatThrownBy(() -> changeAFileThatIsBusyFor(5, new NoSuchFileException("draft")))
                .isInstanceOf(NoSuchFileException.class);
        assertThat(waited).isZero();
    }

    /** Only Windows refuses this at first. */
    @Test
    void aFileIsWrittenWhileAnotherReadsIt() throws IOException {
        Path file = Files.writeString(folder.resolve("save.json"), "old");
        try (RandomAccessFile scanner = new RandomAccessFile(file.toFile(), "r")) {
            CompletableFuture.delayedExecutor(300, TimeUnit.MILLISECONDS).execute(() -> IOUtils.closeQuietly(scanner));
            WholeFiles.write(file, new byte[] {'n'}, false);
        }
        assertThat(file).hasContent("n");
    }

    private void changeAFileThatIsBusyFor(long millis, IOException refusal) throws IOException {
        BusyFiles.retry(
                () -> {
                    if (waited < millis) {
                        throw refusal;
                    }
                    changed = true;
                },
                slept -> waited += slept);
    }
}
