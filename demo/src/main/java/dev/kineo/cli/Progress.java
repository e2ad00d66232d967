package dev.kineo.cli;

import java.io.PrintWriter;
import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jline.nativ.CLibrary;
import org.jline.nativ.Kernel32;
import org.jline.utils.OSUtils;
import org.jspecify.annotations.Nullable;

/** A bar on standard error, if that is a terminal, for work that has gone on for a second. */
final class Progress implements AutoCloseable {
    private static final long PATIENCE_NANOS = 1_000_000_000;
    private static final int COLUMNS = 76;
    private static final int OUT = 1;
    private static final int ERR = 2;

    private final PrintWriter results;
    private final PrintWriter messages;
    private @Nullable ProgressBar bar;
    private long waitingSince = System.nanoTime();
    private boolean printed;

    Progress(PrintWriter results, PrintWriter messages) {
        this.results = results;
        this.messages = messages;
    }

    /** Tells how many milliseconds have been played, of how many. */
    void show(long done, long total) {
        show("playing", done, total, " ms");
    }

    /** Tells how much has been done of work that has no known end. */
    void count(String task, long done, String unit) {
        show(task, done, -1, unit);
    }

    private void show(String task, long done, long total, String unit) {
        if (bar != null) {
            bar.stepTo(done);
        } else if (System.nanoTime() - waitingSince > PATIENCE_NANOS) {
            // Results that keep coming on the same screen show the progress themselves.
            if (isTerminal(ERR) && !(printed && isTerminal(OUT))) {
                results.flush();
                bar = new ProgressBarBuilder()
                        .setTaskName(task)
                        .setInitialMax(total)
                        .startsFrom(done, Duration.ZERO)
                        .setUnit(unit, 1)
                        .setStyle(ProgressBarStyle.ASCII)
                        .setUpdateIntervalMillis(200)
                        .setConsumer(new DelegatingProgressBarConsumer(
                                line -> messages.append('\r').append(line).flush(), COLUMNS))
                        .clearDisplayOnFinish()
                        .build();
            }
            waitingSince = System.nanoTime();
            printed = false;
        }
    }

    /** Call it before printing a result, which must not land in the bar's line. */
    void makeRoom() {
        printed = true;
        if (bar != null && isTerminal(OUT)) {
            close();
        }
    }

    /** Takes the bar away. It comes back if the work goes on. */
    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            bar = null;
            waitingSince = System.nanoTime();
        }
    }

    /** {@code System.console} would not do: it says nothing of standard error, and from JDK 22 to 24 is never null. */
    private static boolean isTerminal(int descriptor) {
        try {
            return (OSUtils.IS_WINDOWS ? Kernel32.isatty(descriptor) : CLibrary.isatty(descriptor)) != 0;
        } catch (LinkageError noNativeLibrary) {
            // A trace needs none otherwise, and must not fail for the sake of its bar.
            return false;
        }
    }
}
