package dev.kineo.window.internal;

import dev.kineo.Kineo;
import dev.kineo.internal.tools.Project;
import dev.kineo.render.Canvas;
import dev.kineo.scene.Align;
import dev.kineo.scene.AssetException;
import dev.kineo.scene.Subscription;
import dev.kineo.scene.TextStyle;
import dev.kineo.xml.internal.Diagnostics;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Collectors;
import org.joml.Vector2d;

/** Carries a running game over to its edited files, and shows what is wrong with them. */
public final class Reloader implements AutoCloseable {
    private static final long POLL_NANOS = 80_000_000;
    private static final long NOTICE_NANOS = 1_500_000_000;
    private static final int MOST_SHOWN = 5;
    private static final double MARGIN = 16;

    private static final String ERROR = ": error: ";

    private final FileWatch watch = new FileWatch();
    private final Set<String> errors = new LinkedHashSet<>();
    private final Vector2d size = new Vector2d();
    private final Kineo kineo;
    private final Project games;
    private final Subscription listening;
    private final Runnable afterReload;
    private long polled = System.nanoTime();
    private long reloaded = polled - NOTICE_NANOS;
    private boolean unchecked;
    private boolean wanted;

    public Reloader(Kineo kineo, Runnable afterReload) {
        this.kineo = kineo;
        this.afterReload = afterReload;
        games = new Project(kineo);
        listening = kineo.onWarning(this::report);
        watch.follow(games.files());
    }

    /** Call it between steps. Returns whether it took time to read files. */
    public boolean update() {
        if (unchecked) {
            // A frame later, so that the edit shows first: scenes that have not been entered may be broken too.
            unchecked = false;
            kineo.scene()
                    .ifPresent(scene -> kineo.check(scene.file()).stream()
                            .filter(error -> error.isError() && !errors.contains(unplaced(error.message())))
                            .forEach(error -> report(error.toString())));
            return true;
        }
        if (!wanted && System.nanoTime() - polled < POLL_NANOS) {
            return false;
        }
        polled = System.nanoTime();
        watch.follow(games.files());
        if (!watch.hasSettled() && !wanted) {
            return false;
        }
        wanted = false;
        errors.clear();
        guard(() -> {
            games.reload();
            afterReload.run();
        });
        if (errors.isEmpty()) {
            System.err.println("reloaded");
            reloaded = System.nanoTime();
            unchecked = true;
        }
        return true;
    }

    /** Has the files read again, though they have not changed. */
    public void reloadSoon() {
        wanted = true;
    }

    /** Runs a part of the game. A fault in its files is shown, where it would otherwise end the game. */
    public void guard(Runnable part) {
        try {
            part.run();
        } catch (AssetException unreadable) {
            // Loading reads only the head of a picture or a font, so damage further on comes out in play.
            if (errors.stream().noneMatch(known -> known.endsWith(ERROR + unreadable.getMessage()))) {
                report(unplaced(String.valueOf(unreadable.getMessage())));
            }
        } catch (RuntimeException failed) {
            if (!Diagnostics.namesPlace(failed.getMessage())) {
                throw failed;
            }
            report(String.valueOf(failed.getMessage()));
        }
    }

    /** Draws along the bottom of an area that begins at the window's top left corner. */
    public void paint(Canvas canvas, double width, double height) {
        double age = (double) (System.nanoTime() - reloaded) / NOTICE_NANOS;
        if (!errors.isEmpty()) {
            paintErrors(canvas, width, height);
        } else if (age < 1) {
            double alpha = Math.min(1, 4 * (1 - age));
            canvas.color(Theme.PANEL, 0.9 * alpha).rect(width - 104, height - 42, 88, 26);
            canvas.color(Theme.GREEN, alpha)
                    .text("Reloaded", Theme.LEFT.withAlign(Align.CENTER), width - 60, height - 29);
        }
    }

    @Override
    public void close() {
        listening.close();
    }

    /** An error that comes again in every frame is told once. */
    private void report(String message) {
        message.lines().forEach(line -> {
            if (!Diagnostics.namesPlace(line) || errors.add(line)) {
                System.err.println(line);
            }
        });
    }

    private void paintErrors(Canvas canvas, double width, double height) {
        TextStyle style = Theme.LEFT.withSize(15).withWrap(Math.max(1, width - 2 * MARGIN));
        String text = errors.stream()
                .limit(MOST_SHOWN)
                .map(error -> error.replace(ERROR, "   "))
                .collect(Collectors.joining("\n"));
        double textHeight = canvas.measure(text, style, size).y;
        double top = Math.rint(Math.max(height / 2, height - textHeight - 4 * MARGIN));
        canvas.color(Theme.ALARM, 0.96).rect(0, top, width, height - top);
        canvas.color(Theme.RED).rect(0, top, width, 2);
        canvas.text(
                errors.size() + (errors.size() == 1 ? " error" : " errors") + ". The game plays on; mend and save.",
                Theme.LEFT,
                MARGIN,
                top + 1.4 * MARGIN);
        canvas.color(Theme.TEXT).text(text, style, MARGIN, top + 2.7 * MARGIN + textHeight / 2);
    }

    /** An error of play, which knows no line. The check of the files may find the same one. */
    private String unplaced(String message) {
        return kineo.scene().map(scene -> scene.file().toString()).orElse("kineo") + ERROR + message;
    }
}
