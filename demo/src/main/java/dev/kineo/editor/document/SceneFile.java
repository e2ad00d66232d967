package dev.kineo.editor.document;

import dev.kineo.internal.util.WholeFiles;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/** A file as it was last read or written: its bytes, its text, and how to turn a new text into bytes of the same sort. */
public final class SceneFile {
    private static final String EMPTY_SCENE = "<scene>\n</scene>\n";
    private static final int LONGEST_MARK = 4;

    private final Path path;
    private final boolean named;
    private final byte @Nullable [] bytes;
    private final String text;
    private final Charset charset;
    private final byte[] byteOrderMark;
    private final String whyReadOnly;

    private SceneFile(Path path, boolean named, byte @Nullable [] bytes) {
        this.path = path.toAbsolutePath().normalize();
        this.named = named;
        this.bytes = bytes;
        byte[] content = bytes == null ? EMPTY_SCENE.getBytes(StandardCharsets.UTF_8) : bytes;
        Diagnostics diagnostics = new Diagnostics();
        Document document = Document.decode(path, content, Set.of(), diagnostics);
        text = document.source().text();
        charset = Charset.forName(document.encoding());
        byte[] body = charset.canEncode() ? text.getBytes(charset) : new byte[0];
        int mark = content.length - body.length;
        boolean faithful =
                mark >= 0 && mark <= LONGEST_MARK && Arrays.equals(content, mark, content.length, body, 0, body.length);
        if (!faithful && text.isEmpty()) {
            throw cannotOpen(path, diagnostics.list().get(0).message());
        }
        if (document.root() == null && (text.indexOf(0) >= 0 || (!text.isBlank() && text.indexOf('<') < 0))) {
            throw cannotOpen(path, "it is not an XML file; choose a scene");
        }
        byteOrderMark = Arrays.copyOf(content, faithful ? mark : 0);
        whyReadOnly = faithful
                ? ""
                : "%s is read-only here: some of its bytes are not valid %s, so saving would change them. Save it as UTF-8 in a text editor, or declare its encoding."
                        .formatted(path.getFileName(), charset);
    }

    /** An empty scene that has no name yet, and finds its pictures in a folder. */
    public static SceneFile untitled(Path folder) {
        return new SceneFile(folder.resolve("untitled.xml"), false, null);
    }

    /** Reads a file. One that does not exist is an empty scene, to be saved there. */
    public static SceneFile open(Path path) {
        try {
            if (Files.isDirectory(path)) {
                throw cannotOpen(path, "it is a folder; choose a scene in it");
            }
            if (Files.exists(path) && Files.size(path) > Document.MAX_BYTES) {
                throw cannotOpen(path, "it is over the limit of 256 MiB; split it into several scenes");
            }
            return new SceneFile(path, true, Files.exists(path) ? Files.readAllBytes(path) : null);
        } catch (IOException failure) {
            throw cannotOpen(path, WholeFiles.reason(failure));
        }
    }

    public Path path() {
        return path;
    }

    public Path folder() {
        return Objects.requireNonNull(path.getParent());
    }

    public String name() {
        return String.valueOf(path.getFileName());
    }

    /** Whether its author has said where it goes. */
    public boolean isNamed() {
        return named;
    }

    public String text() {
        return text;
    }

    /** Whether it was on disk when it was read. */
    public boolean exists() {
        return bytes != null;
    }

    /** A file as it once was. With no bytes, it did not exist. */
    static SceneFile asItWas(Path path, boolean named, byte @Nullable [] bytes) {
        return new SceneFile(path, named, bytes);
    }

    byte @Nullable [] bytes() {
        return bytes;
    }

    /** The same under another name. */
    SceneFile at(Path other) {
        return new SceneFile(other, true, bytes);
    }

    /** Empty if it can be edited. */
    public String whyReadOnly() {
        return whyReadOnly;
    }

    /** Whether another program has written, made or removed the file since. */
    public boolean isChangedOnDisk() {
        try {
            return named && !Arrays.equals(bytes, Files.exists(path) ? Files.readAllBytes(path) : null);
        } catch (IOException unreadable) {
            return true;
        }
    }

    /** A text as this file would hold it. */
    public byte[] encode(String newText) {
        return ArrayUtils.addAll(byteOrderMark, newText.getBytes(charset));
    }

    /** Writes the characters that the file's encoding lacks as references. */
    String encodable(String inserted) {
        CharsetEncoder encoder = charset.newEncoder();
        return encoder.canEncode(inserted)
                ? inserted
                : inserted.codePoints()
                        .mapToObj(
                                c -> encoder.canEncode(Character.toString(c)) ? Character.toString(c) : "&#" + c + ";")
                        .collect(Collectors.joining());
    }

    /** Writes a text, whole or not at all, and gives the file as it then is. */
    SceneFile write(Path target, String newText) {
        byte[] content = encode(newText);
        if (!Document.decode(target, content, Set.of(), new Diagnostics())
                .source()
                .text()
                .equals(newText)) {
            throw new Refusal(
                    "The file is written as %s, but its first line now declares another encoding. Undo that change."
                            .formatted(charset));
        }
        SceneFile written = new SceneFile(target, true, content);
        try {
            replace(Files.exists(target) ? target.toRealPath() : target, content);
        } catch (IOException failure) {
            throw new Refusal(
                    "%s cannot be saved: %s. Your edits are still here.".formatted(target, WholeFiles.reason(failure)));
        }
        return written;
    }

    /** Replacing a file needs only its folder to be writable, so the file's own protection is looked at first. */
    static void replace(Path target, byte[] content) throws IOException {
        if (Files.exists(target) && !Files.isWritable(target)) {
            throw new IOException("it is read-only; allow writing to it");
        }
        WholeFiles.write(target, content, true);
    }

    private static Refusal cannotOpen(Path path, String cause) {
        return new Refusal(path + " cannot be opened: " + cause + ".");
    }
}
