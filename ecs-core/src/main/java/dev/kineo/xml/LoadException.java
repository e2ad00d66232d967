package dev.kineo.xml;

import java.util.List;
import java.util.stream.Collectors;

/** A file was refused. The message lists every diagnostic, one a line. */
public final class LoadException extends RuntimeException {
    private final List<Diagnostic> diagnostics;

    /** With all that was found. */
    public LoadException(List<Diagnostic> diagnostics) {
        super(diagnostics.stream().map(Diagnostic::toString).collect(Collectors.joining("\n")));
        this.diagnostics = List.copyOf(diagnostics);
    }

    /** The errors in the order of their places, then the warnings. */
    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }
}
