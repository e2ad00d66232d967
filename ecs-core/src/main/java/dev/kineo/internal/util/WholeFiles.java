package dev.kineo.internal.util;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Files that are written whole or not at all: beside their place, and then renamed into it. */
public final class WholeFiles {
    private static final long MOST_BYTES = 1L << 30;

    private WholeFiles() {}

    public static byte[] read(Path file) throws IOException {
        if (Files.size(file) > MOST_BYTES || !Files.isRegularFile(file)) {
            throw new IOException("it is not a file of at most 1 GiB");
        }
        return Files.readAllBytes(file);
    }

    /** With {@code durable} it waits for the disk, so that a loss of power too leaves the old bytes or the new. */
    public static void write(Path target, byte[] bytes, boolean durable) throws IOException {
        // Renaming onto a link would replace the link, and leave the file that it leads to as it was.
        Path file = Files.isSymbolicLink(target) && Files.exists(target) ? target.toRealPath() : target;
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IOException("it is not a plain file");
        }
        Path folder = Objects.requireNonNull(file.toAbsolutePath().normalize().getParent());
        if (!Files.isDirectory(folder)) {
            throw new IOException("there is no such folder");
        }
        String name = String.valueOf(file.getFileName());
        Path draft = file.resolveSibling("%s.%s-%x.tmp"
                .formatted(
                        name,
                        ProcessHandle.current().pid(),
                        ThreadLocalRandom.current().nextInt()));
        removeDraftsOfTheDead(folder, name);
        try {
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                Channels.newOutputStream(channel).write(bytes);
                if (durable) {
                    channel.force(true);
                }
            }
            if (Files.exists(file) && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
            }
            BusyFiles.replace(draft, file);
        } finally {
            discard(draft);
        }
    }

    /** Says what went wrong; the message of a {@link FileSystemException} may be no more than a path. */
    public static String reason(IOException failure) {
        Optional<String> link = failure instanceof FileSystemException refused && refused.getFile() != null
                ? FileFaults.whyMissing(refused.getFile())
                : Optional.empty();
        if (link.isPresent()) {
            return link.get();
        }
        if (failure instanceof NoSuchFileException) {
            return "there is no such file";
        }
        if (failure instanceof FileSystemException refused && refused.getReason() == null) {
            return refused.getFile()
                    + (refused instanceof AccessDeniedException ? " may not be used" : " is in the way");
        }
        return String.valueOf(failure.getMessage());
    }

    private static void removeDraftsOfTheDead(Path folder, String name) throws IOException {
        Pattern draft = Pattern.compile(Pattern.quote(name) + "\\.(\\d{1,18})-\\p{XDigit}+\\.tmp");
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.tmp")) {
            for (Path file : files) {
                Matcher match = draft.matcher(String.valueOf(file.getFileName()));
                if (match.matches()
                        && ProcessHandle.of(Long.parseLong(match.group(1))).isEmpty()) {
                    discard(file);
                }
            }
        }
    }

    private static void discard(Path draft) {
        try {
            Files.deleteIfExists(draft);
        } catch (IOException busy) {
            // It is left to a later write. That is no reason to fail this one, nor to hide why this one failed.
        }
    }
}
