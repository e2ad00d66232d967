package dev.kineo.testing;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Catches warnings. */
public final class StandardError {
    private StandardError() {}

    /** The lines that some work prints to standard error. */
    public static List<String> during(Runnable work) {
        PrintStream usual = System.err;
        ByteArrayOutputStream caught = new ByteArrayOutputStream();
        System.setErr(new PrintStream(caught, true, StandardCharsets.UTF_8));
        try {
            work.run();
        } finally {
            System.setErr(usual);
        }
        return caught.toString(StandardCharsets.UTF_8).lines().toList();
    }
}
