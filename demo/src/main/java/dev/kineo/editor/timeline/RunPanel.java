package dev.kineo.editor.timeline;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.sentences.Sentences;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Widgets;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Point;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.DefaultComboBoxModel;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import org.jspecify.annotations.Nullable;

/** The timeline of the selected run, under a choice of the object's runs, a button that plays it, and a ruler. */
public final class RunPanel extends JScrollPane {
    private final Scrubber scrubber;
    private final TimeAxis axis = new TimeAxis();
    private final Bars bars;
    private final JComboBox<Item> runs = new JComboBox<>();
    private final JButton play;
    private List<Item> listed = List.of();
    private boolean following;

    public RunPanel(Session session) {
        scrubber = new Scrubber(session, this::follow);
        bars = new Bars(session, scrubber, axis);
        play = Widgets.iconButton(Glyph.PLAY, "Play this run alone (Space)", () -> {
            bars.requestFocusInWindow();
            bars.playOrPause();
        });
        play.setName("play run");
        Sentences sentences = new Sentences(session.edits()::names);
        runs.setName("runs");
        runs.getAccessibleContext().setAccessibleName("Run");
        runs.setRenderer(Widgets.plain(new DefaultListCellRenderer() {
            @Override
            public Component getListCellRendererComponent(
                    JList<?> list, @Nullable Object value, int index, boolean selected, boolean focused) {
                return super.getListCellRendererComponent(
                        list,
                        value instanceof Item run && run.isAlive() ? RunTitles.of(sentences, run) : "",
                        index,
                        selected,
                        focused);
            }
        }));
        runs.addActionListener(event -> {
            if (!following && runs.getSelectedItem() instanceof Item run) {
                session.select(run);
            }
        });
        JPanel controls = Widgets.pad(new JPanel(new BorderLayout(UIScale.scale(4), 0)), 4, 8, 4, 4);
        controls.setOpaque(false);
        controls.add(runs);
        controls.add(play, BorderLayout.EAST);
        controls.setPreferredSize(UIScale.scale(new Dimension(TimeAxis.NAMES, 34)));
        Ruler ruler = new Ruler(scrubber, axis, bars);
        ruler.add(controls, BorderLayout.WEST);
        setName("run timeline");
        setBorder(BorderFactory.createEmptyBorder());
        setViewportView(bars);
        setColumnHeaderView(ruler);
        getColumnHeader().setVisible(false);
        Widgets.onShowingChange(this, () -> scrubber.activate(isShowing()));
        session.on(Topic.SELECTION, bars::revealSelection);
    }

    public void focusBars() {
        bars.requestFocusInWindow();
    }

    /** Where a moment of a row is among the bars. */
    public Point placeOf(int row, double millis) {
        return bars.placeOf(row, millis);
    }

    private void follow() {
        Item run = scrubber.run().orElse(null);
        following = true;
        if (run != runs.getSelectedItem()) {
            axis.fit();
        }
        if (!listed.equals(scrubber.runs())) {
            listed = scrubber.runs();
            runs.setModel(new DefaultComboBoxModel<>(listed.toArray(Item[]::new)));
        }
        runs.setSelectedItem(run);
        following = false;
        getColumnHeader().setVisible(run != null);
        bars.follow();
        play.setIcon((bars.isPlaying() ? Glyph.PAUSE : Glyph.PLAY).icon(Ink.STATE));
    }
}
