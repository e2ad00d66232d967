package dev.kineo.xml;

import java.nio.file.Path;

/**
 * One fault in a file.
 *
 * @param file the file, as it was named
 * @param line from 1
 * @param column from 1, in characters
 * @param severity whether the file can be used in spite of it
 * @param message the cause and the cure
 */
public record Diagnostic(Path file, int line, int column, Severity severity, String message) {
    /** Whether it keeps the file from being used. */
    public boolean isError() {
        return severity == Severity.ERROR;
    }

    /** As compilers write it: {@code file:line:column: error: message}. */
    @Override
    public String toString() {
        return file + ":" + line + ":" + column + (isError() ? ": error: " : ": warning: ") + message;
    }

    /** How bad a fault is. */
    public enum Severity {
        /** The file is refused. */
        ERROR,
        /** The file works, but probably not as its author meant. */
        WARNING
    }
}
