package dev.kineo.editor.properties;

import com.formdev.flatlaf.util.UIScale;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.editor.names.Choice;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Row;
import dev.kineo.editor.ui.Thumbnails;
import dev.kineo.editor.ui.Widgets;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.swing.JList;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.ScrollPaneConstants;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** The list that drops from a text field. It is filled as it opens, and narrows as the author types. */
final class ChoiceList {
    private static final int MOST_ROWS = 10;
    private static final int THUMBNAIL = 36;
    private static final int LEAST_WIDTH = 240;

    private final JTextField text;
    private final Thumbnails thumbnails;
    private final Supplier<List<Choice>> source;
    private final Consumer<String> taker;
    private List<Choice> all = List.of();
    private @Nullable JList<Choice> list;
    private @Nullable JPopupMenu popup;

    ChoiceList(JTextField text, Thumbnails thumbnails, Supplier<List<Choice>> source, Consumer<String> taker) {
        this.text = text;
        this.thumbnails = thumbnails;
        this.source = source;
        this.taker = taker;
        Widgets.onKey(text, "DOWN", () -> move(1));
        Widgets.onKey(text, "UP", () -> move(-1));
    }

    void toggle() {
        if (isOpen()) {
            close();
        } else if (text.isEnabled()) {
            text.requestFocusInWindow();
            all = source.get();
            open(all.isEmpty() ? List.of(Choice.of("", "There is nothing to choose yet")) : all);
        }
    }

    /** Offers what holds the typed text. */
    void narrow() {
        all = isOpen() ? all : source.get();
        String typed = text.getText().strip().toLowerCase(Locale.ROOT);
        open(all.stream()
                .filter(choice -> choice.value().toLowerCase(Locale.ROOT).contains(typed))
                .toList());
    }

    /** Takes the marked choice, if there is one. */
    @CanIgnoreReturnValue
    boolean accept() {
        Choice choice = list == null || !isOpen() ? null : list.getSelectedValue();
        if (choice != null) {
            taker.accept(choice.value());
        }
        return choice != null;
    }

    void close() {
        if (popup != null) {
            popup.setVisible(false);
        }
        popup = null;
        list = null;
    }

    private boolean isOpen() {
        return popup != null && popup.isVisible();
    }

    private void move(int by) {
        if (!isOpen()) {
            toggle();
        } else if (list != null) {
            Widgets.selectRow(list, list.getSelectedIndex() + by);
        }
    }

    private void open(List<Choice> choices) {
        close();
        if (choices.isEmpty()) {
            return;
        }
        JList<Choice> rows = rows(choices);
        JScrollPane scroller = Widgets.scrolling(rows);
        scroller.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
        JPopupMenu menu = new JPopupMenu();
        menu.setFocusable(false);
        menu.add(scroller);
        list = rows;
        popup = menu;
        menu.show(text, text.getWidth() - menu.getPreferredSize().width, text.getHeight() + 2);
        IntStream.range(0, choices.size())
                .filter(index -> choices.get(index).value().equals(text.getText()))
                .findFirst()
                .ifPresent(index -> Widgets.selectRow(rows, index));
    }

    private JList<Choice> rows(List<Choice> choices) {
        boolean pictured = choices.stream().anyMatch(choice -> choice.picture() != null || choice.fill() != null);
        Row row = Widgets.pad(new Row(), 0, 9, 0, 0);
        JList<Choice> rows = new JList<>(choices.toArray(Choice[]::new));
        rows.setName("choices");
        rows.setFocusable(false);
        rows.setBackground(UIManager.getColor("PopupMenu.background"));
        rows.setVisibleRowCount(Math.min(MOST_ROWS, choices.size()));
        rows.setFixedCellHeight(UIScale.scale(pictured ? THUMBNAIL + 6 : 24));
        rows.setFixedCellWidth(Math.max(text.getWidth(), UIScale.scale(LEAST_WIDTH)));
        rows.setCellRenderer((source, choice, index, selected, focused) -> row.show(
                pictured ? thumbnails.of(choice.picture(), choice.fill(), THUMBNAIL) : null,
                choice.value(),
                Ink.TEXT,
                choice.note(),
                selected));
        Widgets.asMenu(rows, this::accept);
        return rows;
    }
}
