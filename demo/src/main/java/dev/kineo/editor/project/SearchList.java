package dev.kineo.editor.project;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.ui.HintedList;
import dev.kineo.editor.ui.Row;
import dev.kineo.editor.ui.Widgets;
import java.awt.BorderLayout;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.swing.DefaultListModel;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import javax.swing.JTextField;
import javax.swing.ListModel;
import javax.swing.SwingUtilities;
import org.apache.commons.lang3.StringUtils;

/** A field over a list, as the panels of this package have them. A click or Enter takes an entry. */
final class SearchList<T> extends JPanel {
    final JTextField field = new JTextField();
    final HintedList<T> list = new HintedList<>();
    final JPanel bar = Widgets.pad(new JPanel(new BorderLayout(UIScale.scale(4), 0)), 8, 8, 6, 8);

    private final Consumer<T> taker;

    /** @param renderer shows an entry in a row, which is selected or not */
    SearchList(String name, String prompt, RowRenderer<T> renderer, Consumer<T> taker) {
        super(new BorderLayout());
        this.taker = taker;
        list.setName(name);
        list.getAccessibleContext().setAccessibleName(StringUtils.capitalize(name));

        list.setFixedCellHeight(UIScale.scale(24));
        list.setFixedCellWidth(1);

        Row row = Widgets.pad(new Row(), 0, 12, 0, 0);
        list.setCellRenderer((unused, entry, index, selected, focused) -> renderer.show(row, entry, selected));
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseReleased(MouseEvent event) {
                if (SwingUtilities.isLeftMouseButton(event) && !event.isControlDown()) {
                    list.entryAt(event.getPoint()).ifPresent(taker);
                }
            }
        });
        Widgets.onKey(list, "ENTER", this::take);

        field.setName(name + " filter");
        Widgets.forSearching(field, prompt);
        Widgets.onKey(field, "DOWN", () -> step(1));
        Widgets.onKey(field, "UP", () -> step(-1));
        Widgets.onKey(field, "ESCAPE", () -> field.setText(""));
        bar.add(field);
        add(bar, BorderLayout.NORTH);
        add(Widgets.scrolling(list));
    }

    /** The hint is a title and some lines, for when there are no entries. */
    void show(List<T> entries, String... hint) {
        ListModel<T> old = list.getModel();
        if (!entries.equals(
                IntStream.range(0, old.getSize()).mapToObj(old::getElementAt).toList())) {
            DefaultListModel<T> model = new DefaultListModel<>();
            model.addAll(entries);
            list.setModel(model);
        }
        list.hint(List.of(hint));
    }

    /** Takes the selected entry, or else the first. */
    void take() {
        if (list.getModel().getSize() > 0) {
            taker.accept(list.getModel().getElementAt(Math.max(0, list.getSelectedIndex())));
        }
    }

    /** Has the tabs around it show it, and puts the caret in the field. */
    void focus() {
        comeForward();
        field.selectAll();
        field.requestFocusInWindow();
    }

    void comeForward() {
        if (getParent() instanceof JTabbedPane tabs) {
            tabs.setSelectedComponent(this);
        }
    }

    private void step(int by) {
        Widgets.selectRow(list, list.getSelectedIndex() + by);
    }

    @FunctionalInterface
    interface RowRenderer<T> {
        Row show(Row row, T entry, boolean selected);
    }
}
