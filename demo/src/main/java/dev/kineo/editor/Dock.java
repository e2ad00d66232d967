package dev.kineo.editor;

import dev.kineo.editor.problems.ProblemList;
import dev.kineo.editor.problems.SourcePane;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.states.StatesPanel;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Widgets;
import java.nio.file.Path;
import javax.swing.JTabbedPane;
import org.jspecify.annotations.Nullable;

/** The tabs under the view: the diagram, the problems and the XML. The run, the assets and the tasks are added to it. */
final class Dock extends JTabbedPane {
    private static final int STATES = 0;
    private static final int PROBLEMS = 1;
    private static final int SOURCE = 2;

    private final Session session;
    private final StatesPanel states;
    private final SourcePane source;
    private final ProblemList problems;
    private @Nullable Path checkedFile;

    Dock(Session session) {
        this.session = session;
        states = new StatesPanel(session);
        source = new SourcePane(session);
        problems = new ProblemList(session);
        session.on(Topic.TEXT, () -> {
            setSelectedIndex(SOURCE);
            source.goTo(session.offset());
        });
        setOpaque(true);
        addTab("States", Glyph.STATE.icon(Ink.STATE), Widgets.scrolling(states));
        addTab("Problems", Glyph.FINE.icon(Ink.MUTED), Widgets.scrolling(problems));
        addTab("XML", Glyph.FILE.icon(Ink.MUTED), Widgets.scrolling(source));
        session.on(Topic.PROBLEMS, this::followProblems);
    }

    void showStates() {
        setSelectedIndex(STATES);
        states.requestFocusInWindow();
    }

    void showSource() {
        setSelectedIndex(SOURCE);
        source.goTo(session.lead().map(item -> item.element().start()).orElse(0));
    }

    void showProblems() {
        setSelectedIndex(PROBLEMS);
        problems.requestFocusInWindow();
    }

    private void followProblems() {
        int count = session.problems().size();
        boolean errors = session.problems().stream()
                .anyMatch(problem -> problem.diagnostic().isError());
        setTitleAt(PROBLEMS, count == 0 ? "Problems" : "Problems (" + count + ")");
        setIconAt(
                PROBLEMS,
                errors
                        ? Glyph.ERROR.icon(Ink.ERROR)
                        : count > 0 ? Glyph.WARNING.icon(Ink.WARNING) : Glyph.FINE.icon(Ink.MUTED));
        Path file = session.document().file().path();
        if (errors && !file.equals(checkedFile) && getSelectedIndex() != SOURCE) {
            setSelectedIndex(PROBLEMS);
        }
        checkedFile = file;
    }
}
