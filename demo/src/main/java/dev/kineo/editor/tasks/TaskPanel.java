package dev.kineo.editor.tasks;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.session.Workspace;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.HintedList;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Row;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.LoadException;
import java.awt.BorderLayout;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.jspecify.annotations.Nullable;

/** A task's options, its progress and its results. The work is done on a thread of its own, and no fault of it gets out. */
public abstract class TaskPanel extends JPanel implements AutoCloseable {
    private static final int PROGRESS_MILLIS = 100;

    final Workspace workspace;

    private final Box options = Box.createHorizontalBox();

    private final String title;
    private final Glyph glyph;
    private final List<String> hint;
    private final JButton start = new JButton();
    private final JLabel status = Widgets.label("", Ink.TEXT, "");
    private final JProgressBar bar = new JProgressBar(0, 1000);
    private final HintedList<Result> list = new ResultList();
    private final Timer watching = new Timer(PROGRESS_MILLIS, event -> showProgress());
    private @Nullable Job job;
    private List<Result> results = List.of();
    private String summary = "";
    private Map<Path, Long> revisions = Map.of();

    /** @param hint what the empty list says: a title, and some lines */
    TaskPanel(Workspace workspace, String title, Glyph glyph, String... hint) {
        super(new BorderLayout());
        this.workspace = workspace;
        this.title = title;
        this.glyph = glyph;
        this.hint = List.of(hint);
        String name = title.toLowerCase(Locale.ROOT);
        setName(name);
        start.setName("start " + name);
        start.addActionListener(event -> {
            if (job == null) {
                workspace.current().attempt(this::start);
            } else {
                job.stop();
            }
        });
        status.setName(name + " status");
        status.setMinimumSize(new Dimension());
        list.setName(name + " results");
        list.getAccessibleContext().setAccessibleName(title + " results");
        bar.setPreferredSize(new Dimension(0, UIScale.scale(3)));
        options.add(start);
        JPanel head = new JPanel(new BorderLayout(UIScale.scale(12), 0));
        head.add(options, BorderLayout.WEST);
        head.add(status);
        JPanel top = new JPanel(new BorderLayout());
        top.add(Widgets.pad(head, 8, 10, 5, 10));
        top.add(bar, BorderLayout.SOUTH);
        add(top, BorderLayout.NORTH);
        add(Widgets.scrolling(list));
        showProgress();
        workspace.on(Topic.DOCUMENT, this::showProgress);
    }

    /** Starts the work, in place of any that is under way. */
    public abstract void start();

    public String title() {
        return title;
    }

    public Glyph glyph() {
        return glyph;
    }

    public boolean isBusy() {
        return job != null;
    }

    /** The titles of the results. */
    public List<String> lines() {
        return results.stream().map(Result::title).toList();
    }

    /** Stops the work, and drops its result. */
    @Override
    public void close() {
        if (job != null) {
            job.stop();
            job = null;
            watching.stop();
        }
    }

    /** Adds a field of some width to the options. */
    final void option(String label, JComponent field, int width) {
        JLabel words = Widgets.pad(Widgets.label(label, Ink.MUTED, ""), 0, 12, 0, 6);
        words.setLabelFor(field);
        field.setPreferredSize(new Dimension(UIScale.scale(width), field.getPreferredSize().height));
        options.add(words);
        options.add(field);
    }

    /** Does work on another thread, and hands its outcome to the taker on Swing's. */
    final <T> void run(String doing, Function<Job, T> work, Consumer<T> taker) {
        close();
        Job started = new Job();
        started.progress(-1, doing);
        job = started;
        show("", List.of());
        revisions = revisions();
        watching.start();
        Executor ownThread = task -> BasicThreadFactory.builder()
                .namingPattern("kineo-editor-" + getName())
                .daemon(true)
                .build()
                .newThread(task)
                .start();
        CompletableFuture<T> unused = CompletableFuture.supplyAsync(() -> work.apply(started), ownThread)
                .whenComplete((outcome, fault) -> SwingUtilities.invokeLater(() -> {
                    if (job == started) {
                        job = null;
                        watching.stop();
                        if (fault == null) {
                            taker.accept(outcome);
                        } else {
                            showFault(Objects.requireNonNullElse(fault.getCause(), fault));
                        }
                    }
                }));
    }

    final void show(String outcome, List<Result> found) {
        summary = outcome;
        results = found;
        list.setListData(found.toArray(Result[]::new));
        showProgress();
    }

    private void showFault(Throwable fault) {
        if (fault instanceof CancellationException) {
            show("Stopped", List.of());
        } else if (fault instanceof LoadException faulty) {
            show(
                    "The game has errors",
                    faulty.diagnostics().stream()
                            .filter(Diagnostic::isError)
                            .map(error -> Result.of(error, workspace))
                            .toList());
        } else {
            String message = fault instanceof RuntimeException && fault.getMessage() != null
                    ? fault.getMessage()
                    : fault.toString();
            show(
                    "That did not work",
                    message.lines()
                            .map(line -> new Result(Glyph.ERROR, Ink.ERROR, StringUtils.capitalize(line), "", null))
                            .toList());
        }
    }

    private void showProgress() {
        Job running = job;
        start.setText(running == null ? title : "Stop");
        start.setIcon(running == null ? glyph.icon(Ink.ACCENT) : Glyph.STOP.icon(Ink.ERROR));
        list.hint(running == null ? hint : List.of());
        bar.setVisible(running != null);
        bar.setIndeterminate(running != null && running.share() < 0);
        bar.setValue(running == null ? 0 : (int) (running.share() * bar.getMaximum()));
        status.setText(
                running != null
                        ? running.doing()
                        : summary.isEmpty() || revisions.equals(revisions())
                                ? summary
                                : summary + "  (before the latest edits)");
    }

    private Map<Path, Long> revisions() {
        return workspace.documents().all().stream()
                .collect(Collectors.toMap(document -> document.file().path(), SceneDocument::revision));
    }

    /** A click, or Enter, opens a line. */
    private final class ResultList extends HintedList<Result> {
        ResultList() {
            setFixedCellHeight(UIScale.scale(24));
            setFixedCellWidth(1);

            Row row = new Row();
            setCellRenderer((all, result, index, selected, focused) -> {
                Glyph icon = result.glyph();
                Widgets.pad(row, 0, icon == null ? 35 : 12, 0, 0).setToolTipText(Widgets.tip(result.title()));
                return row.show(
                        icon == null ? null : icon.icon(result.ink()),
                        result.title(),
                        icon == null ? result.ink() : Ink.TEXT,
                        result.detail(),
                        selected);
            });
            MouseAdapter mouse = new MouseAdapter() {
                @Override
                public void mouseReleased(MouseEvent event) {
                    if (SwingUtilities.isLeftMouseButton(event) && event.getClickCount() <= 1) {
                        entryAt(event.getPoint()).map(Result::open).ifPresent(workspace.current()::attempt);
                    }
                }

                @Override
                public void mouseMoved(MouseEvent event) {
                    setCursor(Cursor.getPredefinedCursor(
                            entryAt(event.getPoint()).map(Result::open).isPresent()
                                    ? Cursor.HAND_CURSOR
                                    : Cursor.DEFAULT_CURSOR));
                }
            };
            addMouseListener(mouse);
            addMouseMotionListener(mouse);
            Widgets.onKey(
                    this,
                    "ENTER",
                    () -> Optional.ofNullable(getSelectedValue())
                            .map(Result::open)
                            .ifPresent(workspace.current()::attempt));
        }
    }
}
