package dev.kineo.kit.languages.internal;

import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.LoadException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;

/** A PO file's characters, in the encoding that its byte order mark or its header gives. */
record PoText(Path file, String text, Charset charset) {
    private static final int MOST_BYTES = 64 << 20;

    /** The header is the first entry, and only comments stand before it. */
    private static final Pattern CHARSET = Pattern.compile(
            "^[ \\t]*+(?:msgstr[ \\t]*+)?\"[^\\r\\n]*?Content-Type:[^\\r\\n]*?charset=([^\\s\\\\\";]++)",
            Pattern.MULTILINE | Pattern.CASE_INSENSITIVE);

    static PoText read(Path file) {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(MOST_BYTES + 1);
        } catch (IOException unreadable) {
            throw fault(file, 1, 1, "the file cannot be read; check its permissions");
        }
        if (bytes.length > MOST_BYTES) {
            throw fault(file, 1, 1, "the file is over the limit of 64 MiB; make it smaller");
        }
        for (ByteOrderMark mark : List.of(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)) {
            if (bytes.length >= mark.length()
                    && Arrays.equals(bytes, 0, mark.length(), mark.getBytes(), 0, mark.length())) {
                return decode(
                        file, ByteBuffer.wrap(bytes).position(mark.length()), Charset.forName(mark.getCharsetName()));
            }
        }
        return decode(file, ByteBuffer.wrap(bytes), declared(file, new String(bytes, StandardCharsets.ISO_8859_1)));
    }

    static LoadException fault(Path file, int line, int column, String message) {
        return new LoadException(List.of(new Diagnostic(file, line, column, Diagnostic.Severity.ERROR, message)));
    }

    /** A template says {@code CHARSET}, and what is made from one by hand may still. */
    private static Charset declared(Path file, String bytes) {
        Matcher header = CHARSET.matcher(bytes);
        if (!header.find() || header.group(1).equals("CHARSET")) {
            return StandardCharsets.UTF_8;
        }
        try {
            return Charset.forName(header.group(1));
        } catch (IllegalArgumentException unknown) {
            throw fault(
                    file,
                    lineAfter(bytes.substring(0, header.start())),
                    1,
                    "there is no encoding \"%s\"; save the file as UTF-8, with charset=UTF-8"
                            .formatted(header.group(1)));
        }
    }

    private static PoText decode(Path file, ByteBuffer bytes, Charset charset) {
        CharsetDecoder decoder = charset.newDecoder();
        CharBuffer text = CharBuffer.allocate((int) (bytes.remaining() * (double) decoder.maxCharsPerByte()) + 1);
        boolean failed = decoder.decode(bytes, text, true).isError();
        String decoded = text.flip().toString();
        if (failed) {
            throw fault(
                    file,
                    lineAfter(decoded),
                    1,
                    "this line is not in the file's encoding, %s; save the file as UTF-8, with charset=UTF-8"
                            .formatted(charset));
        }
        return new PoText(file, decoded, charset);
    }

    private static int lineAfter(String text) {
        return (int) (text + ' ').lines().count();
    }
}
