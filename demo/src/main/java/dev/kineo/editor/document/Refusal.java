package dev.kineo.editor.document;

import java.util.Objects;

/** The editor cannot do what was asked. Nothing has changed, and the message tells the author why. */
public final class Refusal extends RuntimeException {
    public Refusal(String message) {
        super(message);
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
