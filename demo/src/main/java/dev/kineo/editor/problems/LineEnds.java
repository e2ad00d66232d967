package dev.kineo.editor.problems;

import dev.kineo.editor.document.Markup;
import dev.kineo.editor.document.Splice;

/** Offsets between a file's text and the same text with {@code \n} for every line end, which is all that a text area knows. */
record LineEnds(String text) {
    String plain() {
        return text.replace("\r\n", "\n").replace('\r', '\n');
    }

    int toPlain(int offset) {
        int plain = offset;
        for (int at = text.indexOf("\r\n"); at >= 0 && at < offset; at = text.indexOf("\r\n", at + 2)) {
            plain--;
        }
        return plain;
    }

    int fromPlain(int plain) {
        int offset = plain;
        for (int at = text.indexOf("\r\n"); at >= 0 && at < offset; at = text.indexOf("\r\n", at + 2)) {
            offset++;
        }
        return offset;
    }

    /** What turns the text into an edited plain one. New lines end as the file's do, and the others stay as they are. */
    Splice spliceTo(String edited) {
        Splice plain = Splice.between(plain(), edited);
        String end = text.contains("\r\n") ? "\r\n" : text.contains("\r") ? "\r" : "\n";
        return new Markup(text)
                .replace(
                        fromPlain(plain.start()),
                        fromPlain(plain.end()),
                        plain.inserted().replace("\r\n", "\n").replace("\n", end));
    }
}
