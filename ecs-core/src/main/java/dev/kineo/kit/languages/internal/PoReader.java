package dev.kineo.kit.languages.internal;

import dev.kineo.xml.LoadException;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the entries of a PO file, line by line. It stops at the first fault, which it throws as a {@link LoadException}. */
final class PoReader {
    private static final Pattern KEYWORD =
            Pattern.compile("(msgctxt|msgid_plural|msgid|msgstr)(?:\\s*\\[\\s*(\\d{1,3})\\s*])?(?!\\w)");
    private static final Pattern BYTE = Pattern.compile("\\\\(?:([0-7]{1,3})|x(\\p{XDigit}{1,2}))");
    private static final Pattern FUZZY = Pattern.compile("#[,!](.*[\\s,])?fuzzy([\\s,].*)?");
    private static final String ESCAPES = "ntrabfv\\\"";
    private static final String ESCAPED = "\n\t\r\007\b\f\013\\\"";

    private final PoText source;

    /** The keywords, each with the words that follow it. */
    private final List<Part> parts = new ArrayList<>();

    private boolean fuzzy;
    private String line = "";
    private int number;
    private int at;
    private int next;

    private PoReader(PoText source) {
        this.source = source;
    }

    static List<PoEntry> read(Path file) {
        PoReader reader = new PoReader(PoText.read(file));
        reader.source.text().lines().forEach(reader::scan);
        List<PoEntry> entries = new ArrayList<>();
        while (reader.next < reader.parts.size()) {
            entries.add(reader.entry());
        }
        return entries;
    }

    private void scan(String text) {
        line = text;
        number++;
        for (at = 0; at < line.length(); ) {
            char c = line.charAt(at);
            if (Character.isWhitespace(c)) {
                at++;
            } else if (c == '#') {
                // The flags above an obsolete entry are that one's.
                fuzzy = !line.startsWith("#~", at)
                        && (fuzzy || FUZZY.matcher(line.substring(at)).matches());
                return;
            } else if (c == '"') {
                words();
            } else {
                keyword();
            }
        }
    }

    private void keyword() {
        Matcher keyword = KEYWORD.matcher(line).region(at, line.length());
        if (!keyword.lookingAt()) {
            throw here(
                    line.substring(0, at).endsWith("\"")
                            ? "the words have ended before this; write \\\" for a quote inside them"
                            : line.startsWith("<<<<<<<")
                                    ? "a merge has left this conflict; keep one side of it"
                                    : "this is neither a keyword nor words in straight quotes; write msgid, msgstr or \"...\", or begin a comment with #");
        }
        String name =
                keyword.group(1) + (keyword.group(2) == null ? "" : "[" + Integer.parseInt(keyword.group(2)) + "]");
        parts.add(new Part(name, number, fuzzy));
        fuzzy = false;
        at = keyword.end();
    }

    private void words() {
        if (parts.isEmpty()) {
            throw here("these words belong to no entry; put msgid before them");
        }
        Part part = parts.get(parts.size() - 1);
        part.quoted = true;
        int start = at++;
        while (at < line.length() && line.charAt(at) != '"') {
            if (line.charAt(at) == '\\' && at + 1 < line.length()) {
                escape(part.text);
            } else {
                part.text.append(line.charAt(at++));
            }
        }
        if (at++ == line.length()) {
            at = start;
            throw here("these words do not end on their line; close them with \"");
        }
    }

    /** Numbered escapes are bytes, of which several may make one letter. */
    private void escape(StringBuilder text) {
        int known = ESCAPES.indexOf(line.charAt(at + 1));
        if (known >= 0) {
            text.append(ESCAPED.charAt(known));
            at += 2;
            return;
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (Matcher code = BYTE.matcher(line); code.region(at, line.length()).lookingAt(); at = code.end()) {
            bytes.write(
                    code.group(1) == null ? Integer.parseInt(code.group(2), 16) : Integer.parseInt(code.group(1), 8));
        }
        if (bytes.size() == 0) {
            throw here("a PO file has no escape \\%s; write \\\\ for a backslash".formatted(line.charAt(at + 1)));
        }
        text.append(bytes.toString(source.charset()));
    }

    private PoEntry entry() {
        boolean marked = parts.get(next).fuzzy;
        String context = comes("msgctxt") ? take("msgctxt").text.toString() : null;
        Part id = take("msgid");
        String plural = comes("msgid_plural") ? take("msgid_plural").text.toString() : null;
        Part first = take(plural == null ? "msgstr" : "msgstr[0]");
        List<String> forms = new ArrayList<>(List.of(first.text.toString()));
        while (plural != null && next < parts.size() && parts.get(next).name.startsWith("msgstr")) {
            forms.add(take("msgstr[" + forms.size() + "]").text.toString());
        }
        return new PoEntry(context, id.text.toString(), plural, forms, marked || id.fuzzy, id.line, first.line);
    }

    private boolean comes(String name) {
        return next < parts.size() && parts.get(next).name.equals(name);
    }

    private Part take(String name) {
        if (!comes(name)) {
            boolean lacking = next == parts.size()
                    || (name.startsWith("msgstr") && !parts.get(next).name.startsWith("msgstr"));
            Part blamed = parts.get(lacking ? next - 1 : next);
            throw PoText.fault(
                    source.file(),
                    blamed.line,
                    1,
                    lacking
                            ? "this %s has no %s after it; add one".formatted(blamed.name, name)
                            : "%s stands where %s should be; write that in its place, or before it"
                                    .formatted(blamed.name, name));
        }
        Part part = parts.get(next++);
        if (!part.quoted) {
            throw PoText.fault(
                    source.file(),
                    part.line,
                    1,
                    "%s has no words; write \"\" after it if there are none".formatted(name));
        }
        return part;
    }

    private LoadException here(String message) {
        return PoText.fault(source.file(), number, at + 1, message);
    }

    private static final class Part {
        final StringBuilder text = new StringBuilder();
        final String name;
        final int line;
        final boolean fuzzy;
        boolean quoted;

        Part(String name, int line, boolean fuzzy) {
            this.name = name;
            this.line = line;
            this.fuzzy = fuzzy;
        }
    }
}
