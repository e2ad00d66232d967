package dev.kineo.xml.internal;

import dev.kineo.xml.Place;
import java.util.Collection;

/** A location, and the diagnostics that its faults go to. */
public record FilePlace(SourceLocation location, Diagnostics diagnostics) implements Place {
    @Override
    public void error(String message) {
        diagnostics.error(location, message, message);
    }

    @Override
    public void unknown(String fault, String name, Collection<String> known, String cure) {
        diagnostics.unknown(location, fault, name, known, cure);
    }

    @Override
    public void warn(String message) {
        diagnostics.warn(location, message);
    }

    @Override
    public IllegalArgumentException fault(String message) {
        return new Fault(location, message);
    }

    @Override
    public String toString() {
        return location.toString();
    }

    /** Reports what a reader has thrown: at its own place if it has one, and else at the given one. */
    public void report(RuntimeException refusal) {
        if (refusal instanceof Fault fault && fault.reason.isEmpty()) {
            diagnostics.hush();
        } else if (refusal instanceof Fault fault) {
            new FilePlace(fault.location, diagnostics).error(fault.reason);
        } else {
            error(String.valueOf(refusal.getMessage()));
        }
    }

    /** Ends a reading whose fault has been reported already. */
    public IllegalArgumentException reported() {
        return fault("");
    }

    private static final class Fault extends IllegalArgumentException {
        private final SourceLocation location;
        private final String reason;

        Fault(SourceLocation location, String reason) {
            this.location = location;
            this.reason = reason;
        }

        @Override
        public String getMessage() {
            return location + ": error: " + reason;
        }
    }

    @Override
    public Place detached() {
        return new FilePlace(location.source().withoutText().at(location.offset()), diagnostics);
    }
}
