package dev.kineo.editor.ui;

import java.awt.Graphics;
import java.awt.Point;
import java.util.List;
import java.util.Optional;
import javax.swing.JList;
import javax.swing.ListSelectionModel;
import javax.swing.ToolTipManager;

/** A list of which one entry can be selected, and which says what it is for while it is empty. */
public class HintedList<T> extends JList<T> {
    private List<String> hint = List.of();

    public HintedList() {
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        ToolTipManager.sharedInstance().registerComponent(this);
    }

    /** Sets what the empty list says: a title and some lines, or nothing. */
    public final void hint(List<String> words) {
        hint = words;
        repaint();
    }

    public final Optional<T> entryAt(Point point) {
        int index = locationToIndex(point);
        return index >= 0 && getCellBounds(index, index).contains(point)
                ? Optional.of(getModel().getElementAt(index))
                : Optional.empty();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        if (getModel().getSize() == 0 && !hint.isEmpty()) {
            Widgets.hint(
                    this,
                    graphics,
                    Ink.MUTED.color(),
                    hint.get(0),
                    hint.stream().skip(1).toArray(String[]::new));
        }
    }
}
