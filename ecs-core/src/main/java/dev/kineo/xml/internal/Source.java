package dev.kineo.xml.internal;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The text of one file. Offsets count its characters from 0, after any byte order mark. */
public final class Source {
    final char[] text;
    /** Whether it comes with Kineo or a module, and so is no file of the game. */
    boolean builtIn;

    private final Path file;
    private int @Nullable [] lineStarts;
    private @Nullable Source withoutText;

    /** That of its text, or of the text that it has dropped. */
    int length;

    public Source(Path file, char[] text) {
        this.file = file;
        this.text = text;
        length = text.length;
    }

    public boolean isBuiltIn() {
        return builtIn;
    }

    public Path file() {
        return file;
    }

    public String text() {
        return new String(text);
    }

    public String text(int start, int end) {
        return new String(text, start, end - start);
    }

    public SourceLocation at(int offset) {
        return new SourceLocation(this, offset);
    }

    /** One that knows only where the lines begin, which is enough to report a fault. */
    Source withoutText() {
        if (withoutText == null) {
            withoutText = new Source(file, new char[0]);
            withoutText.lineStarts = lineStarts();
            withoutText.length = length;
        }
        return withoutText;
    }

    /** The line of an offset, from 1. */
    public int line(int offset) {
        int found = Arrays.binarySearch(lineStarts(), offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    /** The column of an offset, from 1. */
    public int column(int offset) {
        return offset - lineStarts()[line(offset) - 1] + 1;
    }

    /** The offset of a line and column, or of the nearest place that the text has. */
    public int offset(int line, int column) {
        int[] starts = lineStarts();
        return Math.min(text.length, starts[Math.max(1, Math.min(line, starts.length)) - 1] + Math.max(0, column - 1));
    }

    private int[] lineStarts() {
        if (lineStarts == null) {
            lineStarts = IntStream.rangeClosed(0, text.length)
                    .filter(i -> i == 0 || endsLine(i - 1))
                    .toArray();
        }
        return lineStarts;
    }

    private boolean endsLine(int i) {
        return text[i] == '\n' || (text[i] == '\r' && (i + 1 == text.length || text[i + 1] != '\n'));
    }
}
