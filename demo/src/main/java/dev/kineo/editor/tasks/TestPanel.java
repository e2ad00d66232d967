package dev.kineo.editor.tasks;

import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.editor.document.GameFolder;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.preview.Engine;
import dev.kineo.editor.preview.Playback;
import dev.kineo.editor.session.Workspace;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.release.TestResult;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.LoadException;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Plays the game's test scripts with no window, unsaved edits included. A click on one plays it in the view. */
public final class TestPanel extends TaskPanel {
    public TestPanel(Workspace workspace) {
        super(
                workspace,
                "Test",
                Glyph.TEST,
                "No tests yet",
                "Play from the start, and then choose Play > Keep as a Test.");
    }

    @Override
    public void start() {
        Engine engine = workspace.engine();
        Path first = workspace.firstScene();
        Path folder = workspace.folder();
        run("Checking the game…", job -> play(engine, first, folder, job), this::show);
    }

    /** Writes what has been played as a script, and then plays all tests. */
    public void keep(Playback played) {
        if (!workspace.current().document().file().isNamed()) {
            throw new Refusal("Save the scene first, so that its tests have a folder to live in.");
        }
        Supplier<String> script = played.asTest(workspace.engine());
        run("Writing the script…", job -> script.get(), text -> {
            show("", List.of());
            workspace.current().attempt(() -> {
                TestScripts.keep(workspace, "play", text);
                start();
            });
        });
    }

    private static Map<Path, TestResult> play(Engine engine, Path first, Path folder, Job job) {
        List<Diagnostic> found = engine.game().check(first);
        if (found.stream().anyMatch(Diagnostic::isError)) {
            throw new LoadException(found);
        }
        List<Path> scripts = GameFolder.scripts(folder);
        Map<Path, TestResult> results = new LinkedHashMap<>();
        for (Path script : scripts) {
            job.progress((double) results.size() / scripts.size(), "Playing " + script.getFileName() + "…");
            results.put(
                    script,
                    TestResult.of(
                            script,
                            seed -> {
                                Kineo game = engine.game(seed);
                                game.beforeStep(seconds -> job.checkStopped());
                                return game;
                            },
                            first));
            job.checkStopped();
        }
        return results;
    }

    /** Those that have failed come first. */
    private void show(Map<Path, TestResult> results) {
        List<Result> lines = new ArrayList<>();
        results.entrySet().stream()
                .sorted(Comparator.comparing(test -> test.getValue().passed()))
                .forEach(test -> {
                    Path script = test.getKey();
                    boolean passed = test.getValue().passed();
                    Runnable watch = () -> watch(script);
                    lines.add(new Result(
                            passed ? Glyph.FINE : Glyph.ERROR,
                            passed ? Ink.LIVE : Ink.ERROR,
                            workspace.nameOf(script),
                            passed ? "passed" : "failed; click to watch it",
                            watch));
                    test.getValue().messages().stream()
                            .flatMap(String::lines)
                            .forEach(message -> lines.add(new Result(
                                    null, passed ? Ink.MUTED : Ink.TEXT, brief(message, script), "", watch)));
                });
        long failed =
                results.values().stream().filter(result -> !result.passed()).count();
        show(
                results.isEmpty()
                        ? "The game has no errors"
                        : (results.size() - failed) + " passed, " + failed + " failed",
                lines);
    }

    private String brief(String message, Path script) {
        return message.replaceFirst("^" + Pattern.quote(script.toString()) + ":(\\d+):\\d+: error: ", "Line $1: ")
                .replace(workspace.folder() + File.separator, "");
    }

    private void watch(Path script) {
        try {
            workspace.current().player().start(InputScript.read(script));
        } catch (LoadException faulty) {
            throw new Refusal(workspace.nameOf(script) + " cannot be played until its lines are mended.");
        }
    }
}
