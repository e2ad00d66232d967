package dev.kineo.editor.live;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.kineo.Actor;
import dev.kineo.editor.preview.Playback;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.session.Workspace;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Row;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.internal.tools.Inspection;
import dev.kineo.internal.tools.LiveValues;
import java.awt.BorderLayout;
import java.awt.Graphics;
import java.util.List;
import javax.swing.DefaultCellEditor;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.ListSelectionModel;
import javax.swing.Timer;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.TableCellEditor;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** A table of the playing game's variables and states. A value that is typed or chosen there goes into the game. */
public final class LivePanel extends JPanel {
    private static final int REFRESH_MILLIS = 150;

    private final Workspace workspace;
    private final JTextField filter = new JTextField();
    private final Model model = new Model();
    private final JTable table = new Table();
    private final Timer refreshing = new Timer(REFRESH_MILLIS, event -> refresh());
    private List<Line> lines = List.of();

    public LivePanel(Workspace workspace) {
        super(new BorderLayout());
        this.workspace = workspace;
        filter.setName("live filter");
        Widgets.forSearching(filter, "Filter by name");
        Widgets.onEdit(filter, this::refresh);
        Widgets.onKey(filter, "DOWN", table::requestFocusInWindow);
        JPanel head = Widgets.pad(new JPanel(new BorderLayout()), 8, 8, 4, 8);
        head.add(filter);
        add(head, BorderLayout.NORTH);
        add(Widgets.scrolling(table));
        refreshing.setRepeats(false);
        workspace.on(Topic.PICTURE, () -> {
            if (isShowing() && !refreshing.isRunning()) {
                refreshing.start();
            }
        });
        Widgets.onShowingChange(this, () -> {
            if (isShowing()) {
                refresh();
            }
        });
    }

    /** Gives the keyboard to the table. */
    public void focus() {
        if (table.getSelectedRow() < 0 && !lines.isEmpty()) {
            table.changeSelection(0, 1, false, false);
        }
        table.requestFocusInWindow();
    }

    /** The rows stand still while one is being edited. */
    private void refresh() {
        if (table.isEditing() && workspace.current().player().isPlaying()) {
            return;
        }
        table.removeEditor();
        List<Line> before = lines;
        lines = workspace.current().player().playback().map(this::linesOf).orElse(List.of());
        if (lines.size() != before.size()) {
            model.fireTableDataChanged();
        } else if (!lines.equals(before)) {
            table.repaint();
        }
    }

    private List<Line> linesOf(Playback playing) {
        Inspection inspection = new Inspection(playing.game());
        return playing.values().entries().stream()
                .map(entry -> {
                    Actor actor = entry.actor();
                    if (actor == null) {
                        return new Line(entry, entry.name(), entry.holder() == LiveValues.Holder.GAME ? "shared" : "");
                    }
                    String object = inspection.fullName(actor).contains("/")
                                    && !actor.name().isEmpty()
                            ? inspection.fullName(actor)
                            : inspection.label(actor);
                    return entry.name().isEmpty()
                            ? new Line(entry, object, "")
                            : new Line(entry, entry.name(), "of " + object);
                })
                .filter(line -> Strings.CI.contains(
                        line.title + " " + line.detail, filter.getText().strip()))
                .toList();
    }

    private record Line(LiveValues.Entry entry, String title, String detail) {}

    private final class Model extends AbstractTableModel {
        @Override
        public int getRowCount() {
            return lines == null ? 0 : lines.size();
        }

        @Override
        public int getColumnCount() {
            return 2;
        }

        @Override
        public Object getValueAt(int row, int column) {
            return column == 0 ? lines.get(row).title : lines.get(row).entry.value();
        }

        @Override
        public boolean isCellEditable(int row, int column) {
            return column == 1;
        }

        @Override
        public void setValueAt(@Nullable Object value, int row, int column) {
            LiveValues.Entry entry = lines.get(row).entry;
            if (value != null && !value.equals(entry.value())) {
                workspace.current().player().set(entry, value.toString());
            }
        }
    }

    private final class Table extends JTable {
        Table() {
            super(model);
            setName("live");
            getAccessibleContext().setAccessibleName("States and variables of the playing game");
            setTableHeader(null);
            setRowHeight(UIScale.scale(26));
            setFillsViewportHeight(true);
            setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
            setSurrendersFocusOnKeystroke(true);
            putClientProperty("terminateEditOnFocusLost", true);
            putClientProperty(FlatClientProperties.STYLE, "background: $Panel.background");
            getColumnModel().getColumn(0).setPreferredWidth(UIScale.scale(170));
            getColumnModel().getColumn(1).setPreferredWidth(UIScale.scale(110));
            Row row = Widgets.pad(new Row(), 0, 10, 0, 0);
            setDefaultRenderer(Object.class, (all, value, selected, focused, index, column) -> {
                Line line = lines.get(index);
                boolean state = line.entry.sort() == LiveValues.Sort.STATE;
                return column == 0
                        ? row.show(
                                state ? Glyph.MACHINE.icon(Ink.ACCENT) : Glyph.VARIABLE.icon(Ink.SPOT),
                                line.title,
                                Ink.TEXT,
                                line.detail,
                                false)
                        : row.show(null, line.entry.value(), state ? Ink.STATE : Ink.TEXT, "", selected);
            });
            Widgets.onKey(this, "ENTER", () -> {
                if (getSelectedRow() >= 0 && editCellAt(getSelectedRow(), 1)) {
                    getEditorComponent().requestFocusInWindow();
                }
            });
        }

        @Override
        public TableCellEditor getCellEditor(int row, int column) {
            LiveValues.Entry entry = lines.get(row).entry;
            Actor actor = entry.actor();
            if (entry.sort() != LiveValues.Sort.STATE || actor == null) {
                JTextField field = new JTextField();
                Widgets.selectAllOnFocus(field);
                DefaultCellEditor editor = new DefaultCellEditor(field);
                editor.setClickCountToStart(1);
                return editor;
            }
            JComboBox<String> states = new JComboBox<>(workspace
                    .current()
                    .player()
                    .playback()
                    .map(playing -> playing.values().states(actor))
                    .orElse(List.of())
                    .toArray(String[]::new));
            states.setRenderer(Widgets.plain(new DefaultListCellRenderer()));
            return new DefaultCellEditor(states);
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            super.paintComponent(graphics);
            if (lines.isEmpty()) {
                Widgets.hint(
                        this,
                        graphics,
                        Ink.MUTED.color(),
                        "No states or variables",
                        filter.getText().isBlank() ? "This scene has none." : "None has that name.");
            }
        }
    }
}
