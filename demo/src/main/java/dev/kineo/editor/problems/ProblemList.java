package dev.kineo.editor.problems;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.preview.Problem;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.HintedList;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Row;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.xml.Diagnostic;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;

/** The loader's diagnostics. A click, or Enter, goes to the place. */
public final class ProblemList extends HintedList<Problem> {
    private final Session session;

    public ProblemList(Session session) {
        this.session = session;
        setName("problems");
        getAccessibleContext().setAccessibleName("Problems");
        hint(List.of("No problems", "The game is checked after every edit."));
        setFixedCellHeight(UIScale.scale(26));
        setFixedCellWidth(1);
        Widgets.pad(this, 4, 0, 4, 0);

        Row row = Widgets.pad(new Row(), 0, 12, 0, 0);
        setCellRenderer((list, problem, index, selected, focused) -> {
            Diagnostic diagnostic = problem.diagnostic();
            row.setToolTipText(Widgets.tip(problem.message()));
            String place = (problem.offset() < 0 ? session.workspace().nameOf(diagnostic.file()) + ", " : "") + "line "
                    + diagnostic.line();
            return row.show(
                    diagnostic.isError() ? Glyph.ERROR.icon(Ink.ERROR) : Glyph.WARNING.icon(Ink.WARNING),
                    problem.message(),
                    Ink.TEXT,
                    place,
                    selected);
        });
        addMouseListener(new MouseAdapter() {
            @Override
            public void mouseReleased(MouseEvent event) {
                go();
            }
        });
        Widgets.onKey(this, "ENTER", this::go);
        session.on(Topic.PROBLEMS, () -> setListData(session.problems().toArray(Problem[]::new)));
    }

    private void go() {
        Problem problem = getSelectedValue();
        if (problem != null) {
            session.attempt(() -> session.goTo(problem.diagnostic()));
        }
    }
}
