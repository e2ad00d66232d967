package dev.kineo.editor.logic;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Row;
import dev.kineo.editor.ui.Widgets;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.UIManager;

/** A list of what can be added, which narrows as the author types and explains the entry that is marked. */
final class AddSearch extends JPanel {
    private final List<Entry> entries;
    private final JTextField query = new JTextField();
    private final JList<Entry> list = new JList<>();
    private final JTextArea about = Widgets.pad(Widgets.paragraph(Ink.MUTED, ""), 8, 14, 8, 14);
    private final Runnable closing;

    /** @param closing is run before an entry's work */
    AddSearch(String place, List<Entry> entries, Runnable closing) {
        super(new BorderLayout());
        this.entries = entries;
        this.closing = closing;
        setName("add");
        query.setName("add search");
        Widgets.forSearching(query, "Add to " + place);
        query.getAccessibleContext().setAccessibleName("Search for what to add");
        query.addActionListener(event -> take());
        Widgets.onEdit(query, this::narrow);
        Map.of("UP", -1, "DOWN", 1, "PAGE_UP", -10, "PAGE_DOWN", 10)
                .forEach((key, by) ->
                        Widgets.onKey(query, key, () -> Widgets.selectRow(list, list.getSelectedIndex() + by)));
        JPanel top = Widgets.pad(new JPanel(new BorderLayout()), 10, 10, 6, 10);
        top.setOpaque(false);
        top.add(query);
        about.setName("add explanation");
        about.setPreferredSize(UIScale.scale(new Dimension(0, 88)));
        JPanel foot = new JPanel(new BorderLayout());
        foot.setOpaque(false);
        foot.add(new JSeparator(), BorderLayout.NORTH);
        foot.add(about);
        add(top, BorderLayout.NORTH);
        add(rows());
        add(foot, BorderLayout.SOUTH);
        setPreferredSize(UIScale.scale(new Dimension(430, 470)));
        narrow();
    }

    void focus() {
        query.requestFocusInWindow();
    }

    private JComponent rows() {
        Row row = Widgets.pad(new Row(), 0, 12, 0, 0);
        list.setName("additions");
        list.setFocusable(false);
        list.setBackground(UIManager.getColor("PopupMenu.background"));
        list.setFixedCellHeight(UIScale.scale(26));
        list.setFixedCellWidth(1);
        list.setCellRenderer((source, entry, index, selected, focused) ->
                row.show(entry.icon, entry.label, Ink.TEXT, entry.detail, selected));
        list.addListSelectionListener(event -> explain());
        Widgets.asMenu(list, this::take);
        return Widgets.scrolling(list);
    }

    private void narrow() {
        String typed = query.getText().strip().toLowerCase(Locale.ROOT);
        list.setListData(entries.stream()
                .filter(entry -> entry.rank(typed) >= 0)
                .sorted(Comparator.comparingInt(entry -> entry.rank(typed)))
                .toArray(Entry[]::new));
        Widgets.selectRow(list, 0);
        explain();
    }

    private void explain() {
        Entry entry = list.getSelectedValue();
        about.setText(entry == null ? "Nothing like that can be added here." : entry.about);
    }

    private void take() {
        Entry entry = list.getSelectedValue();
        if (entry != null) {
            closing.run();
            entry.work.run();
        }
    }

    /**
     * @param icon before it
     * @param label what it is called
     * @param detail how it will read, or its heading
     * @param about its explanation
     * @param name the name in the file, by which it is found too
     * @param work adds it
     */
    record Entry(Icon icon, String label, String detail, String about, String name, Runnable work) {
        /** The lower, the better it fits what is typed; -1 if it does not. */
        int rank(String typed) {
            String title = label.toLowerCase(Locale.ROOT);
            if (typed.isEmpty() || title.equals(typed)) {
                return 0;
            }
            List<String> words = List.of(typed.split("\\s+", -1));
            List<String> widening =
                    List.of(label, label + " " + detail + " " + name, label + " " + detail + " " + about);
            return title.startsWith(typed)
                    ? 1
                    : IntStream.range(0, widening.size())
                            .filter(index -> words.stream().allMatch(word -> hasWord(widening.get(index), word)))
                            .map(index -> index + 2)
                            .findFirst()
                            .orElse(-1);
        }

        private static boolean hasWord(String text, String beginning) {
            return Pattern.compile("(?<![\\p{L}\\p{N}])" + Pattern.quote(beginning))
                    .matcher(text.toLowerCase(Locale.ROOT))
                    .find();
        }

        @Override
        public String toString() {
            return (label + " " + detail).strip();
        }
    }
}
