package dev.kineo.editor.tasks;

import com.formdev.flatlaf.FlatClientProperties;
import dev.kineo.editor.preview.Engine;
import dev.kineo.editor.session.Workspace;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.solve.Solver;
import dev.kineo.solve.Verdict;
import dev.kineo.solve.Walkthrough;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Has the solver play the game in every way, unsaved edits included. A click on a solution or a dead end plays it in the view. */
public final class SolvePanel extends TaskPanel {
    /** The author can stop it at any time, and then gets what is known. */
    private static final double LIMIT_SECONDS = 600;

    private final ConditionBox goal;
    private final ConditionBox endings;
    private final Consumer<String> remember;

    /** The goal that was filled in for the author. It is guessed anew at each search, since rooms come and go. */
    private String guessed = "";

    /**
     * @param remembered what was last given to {@code remember} for this game; or empty
     */
    public SolvePanel(Workspace workspace, String remembered, Consumer<String> remember) {
        super(
                workspace,
                "Solve",
                Glyph.SOLVE,
                "Can the game be won?",
                "Solve plays it in every way, and finds a shortest solution and every dead end.");
        this.remember = remember;
        Runnable solve = () -> workspace.current().attempt(this::start);
        goal = new ConditionBox("goal", workspace, solve);
        endings = new ConditionBox("endings", workspace, solve);
        goal.text(StringUtils.substringBefore(remembered, "\n"));
        endings.text(StringUtils.substringAfter(remembered, "\n"));
        goal.setToolTipText(Widgets.tip("What wins: scene:FILE, state:OBJECT=STATE, emit:NAME or test:EXPRESSION."));
        endings.setToolTipText(
                Widgets.tip("Intended endings, such as a death, which are no dead ends. Put ; between several."));
        endings.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "none");
        option("Goal", goal, 190);
        option("Other endings", endings, 120);
        workspace.documents().onRename(this::followRename);
    }

    @Override
    public void start() {
        if (goal.text().isBlank() || goal.text().equals(guessed)) {
            Optional<String> likely =
                    Goals.of(workspace).keySet().stream().findFirst().filter(first -> first.startsWith("scene:"));
            if (likely.isEmpty()) {
                show("Choose a goal first", List.of());
                goal.field().requestFocusInWindow();
                return;
            }
            guessed = likely.orElseThrow();
            goal.text(guessed);
        }
        String wanted = goal.text().strip();
        String losing = endings.text();
        rememberFields();
        Engine engine = workspace.engine();
        Path first = workspace.firstScene();
        run(
                "Searching…",
                job -> {
                    // One processor is left for the editor.
                    Solver solver = new Solver(engine::game, first, wanted)
                            .limit(LIMIT_SECONDS)
                            .threads(Math.max(1, Runtime.getRuntime().availableProcessors() - 1))
                            .onProgress(positions -> job.progress(-1, "Searching: " + count(positions, "position")));
                    Stream.of(losing.split(";", -1))
                            .filter(ending -> !ending.isBlank())
                            .forEach(solver::lose);
                    job.onStop(solver::stop);
                    return solver.solve();
                },
                this::show);
    }

    private void followRename(UnaryOperator<String> renaming) {
        String wanted = renaming.apply(goal.text());
        String losing = Stream.of(endings.text().split(";", -1)).map(renaming).collect(Collectors.joining(";"));
        guessed = renaming.apply(guessed);
        if (!wanted.equals(goal.text()) || !losing.equals(endings.text())) {
            goal.text(wanted);
            endings.text(losing);
            rememberFields();
        }
    }

    private void rememberFields() {
        String wanted = goal.text().strip();
        remember.accept((wanted.equals(guessed) ? "" : wanted) + "\n" + endings.text());
    }

    private void show(Verdict verdict) {
        List<Result> lines = new ArrayList<>();
        verdict.error().ifPresent(way -> lines.add(heading(Glyph.ERROR, Ink.ERROR, "The game meets an error", way)));
        List<Walkthrough> deadEnds = verdict.deadEnds().orElse(List.of());
        for (Walkthrough way : deadEnds) {
            lines.add(heading(
                    Glyph.WARNING,
                    Ink.WARNING,
                    "Dead end: " + way.moves().get(way.moves().size() - 1),
                    way));
        }
        verdict.solution().ifPresent(way -> {
            lines.add(new Result(
                    Glyph.TEST,
                    Ink.ACCENT,
                    "Keep the solution as a test",
                    "",
                    () -> TestScripts.keep(workspace, "solution", way.script())));
            lines.add(heading(Glyph.FINE, Ink.LIVE, "A shortest solution", way));
            for (int i = 0; i < way.moves().size(); i++) {
                lines.add(
                        new Result(null, Ink.TEXT, (i + 1) + ". " + way.moves().get(i), "", () -> watch(way)));
            }
        });
        if (verdict.solution().isEmpty() && verdict.error().isEmpty()) {
            lines.add(
                    verdict.isUnwinnable()
                            ? new Result(Glyph.ERROR, Ink.ERROR, "No way leads to the goal", "", null)
                            : new Result(
                                    Glyph.WARNING,
                                    Ink.WARNING,
                                    "No solution was found, but not every way has been tried",
                                    "",
                                    null));
        }
        lines.addAll(remarks(verdict));

        show(
                verdict.solution().isEmpty()
                        ? verdict.isUnwinnable() ? "Cannot be won" : "Undecided"
                        : "Can be won; "
                                + (verdict.deadEnds().isEmpty()
                                        ? "dead ends unknown"
                                        : deadEnds.isEmpty() ? "no dead ends" : count(deadEnds.size(), "dead end")),
                lines);
    }

    /** All that the verdict says beyond its numbers and its ways: what was never reached, and what could not be searched. */
    private List<Result> remarks(Verdict verdict) {
        return Stream.of(verdict.toString().split("\n\n", -1))
                .skip(1)
                .filter(part -> !part.startsWith("solution:") && !part.startsWith("dead end "))
                .flatMap(part ->
                        StringUtils.substringBefore(part, "\nThis script leads").lines())
                .map(line -> Result.note(line.replace(workspace.folder() + File.separator, "")))
                .toList();
    }

    private Result heading(Glyph glyph, Ink ink, String title, Walkthrough way) {
        return new Result(glyph, ink, title, count(way.moves().size(), "move") + "; click to watch", () -> watch(way));
    }

    private void watch(Walkthrough way) {
        workspace.current().player().start(way);
    }

    private static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }
}
