package dev.kineo.xml.internal;

import dev.kineo.xml.Diagnostic;

/** A place in a file. It keeps the file's text alive, so what outlasts loading keeps {@link #toString} instead. */
public record SourceLocation(Source source, int offset) {
    public SourceLocation plus(int characters) {
        return new SourceLocation(source, Math.min(offset + characters, source.length));
    }

    public int line() {
        return source.line(offset);
    }

    public Diagnostic diagnostic(Diagnostic.Severity severity, String message) {
        return new Diagnostic(source.file(), line(), source.column(offset), severity, message);
    }

    /** As {@code file:line:column}. */
    @Override
    public String toString() {
        return source.file() + ":" + line() + ":" + source.column(offset);
    }
}
