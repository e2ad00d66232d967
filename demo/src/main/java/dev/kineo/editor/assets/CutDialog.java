package dev.kineo.editor.assets;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.scene.AssetException;
import dev.kineo.scene.Bitmap;
import dev.kineo.scene.Frame;
import dev.kineo.scene.Picture;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridLayout;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import java.util.function.BiConsumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFormattedTextField;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.SpinnerNumberModel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import javax.swing.text.DefaultFormatter;
import org.jspecify.annotations.Nullable;

/** Asks how a sheet is to be cut, with the cuts drawn over it and its frames playing beside it. */
final class CutDialog extends JDialog {
    private static final int FRAME_MILLIS = 40;
    private static final int MOST_DRAWN = 4096;

    private final Picture whole;
    private final Frames sheet;
    private final JSpinner columns;
    private final JSpinner rows;
    private final JSpinner margin;
    private final JSpinner spacing;
    private final JTextArea outcome = Widgets.paragraph(Ink.MUTED, "");
    private final JButton accept = new JButton("Cut");
    private final JComponent sheetView = painted(this::paintSheet);
    private final JComponent frameView = painted(this::paintFrames);
    private @Nullable Picture cutPicture;
    private @Nullable Frames frames;
    private boolean accepted;

    private CutDialog(Component parent, Picture whole, Cut first) {
        super(
                SwingUtilities.getWindowAncestor(parent),
                "Cut " + whole.name() + " into Frames",
                ModalityType.DOCUMENT_MODAL);
        this.whole = whole;
        sheet = new Frames(whole);
        JPanel fields = new JPanel(new GridLayout(0, 2, UIScale.scale(8), UIScale.scale(6)));
        columns = field(fields, "Columns", "cols", first.columns(), 1);
        rows = field(fields, "Rows", "rows", first.rows(), 1);
        margin = field(fields, "Margin, px", "margin", first.margin(), 0);
        spacing = field(fields, "Spacing, px", "spacing", first.spacing(), 0);
        outcome.setName("frames");
        outcome.setRows(3);
        JPanel top = new JPanel(new BorderLayout(0, UIScale.scale(10)));
        top.add(fields, BorderLayout.NORTH);
        top.add(outcome);
        JPanel side = new JPanel(new BorderLayout(0, UIScale.scale(10)));
        side.add(top, BorderLayout.NORTH);
        side.add(frameView);
        side.add(buttons(), BorderLayout.SOUTH);
        side.setPreferredSize(UIScale.scale(new Dimension(210, 400)));
        sheetView.setPreferredSize(UIScale.scale(new Dimension(620, 400)));
        JPanel all = Widgets.pad(new JPanel(new BorderLayout(UIScale.scale(14), 0)), 14, 14, 14, 14);
        all.add(sheetView);
        all.add(side, BorderLayout.EAST);
        setContentPane(all);
        setDefaultCloseOperation(DISPOSE_ON_CLOSE);
        follow();
        pack();
        setLocationRelativeTo(getOwner());
    }

    /** A picture that is still whole starts with a guess. Empty if the author cancels. */
    static Optional<Cut> ask(Component parent, Picture whole, Cut present) {
        CutDialog dialog =
                new CutDialog(parent, whole, present.equals(Cut.WHOLE) ? Cut.guess(whole.bitmap()) : present);
        Timer playing = new Timer(FRAME_MILLIS, event -> dialog.frameView.repaint());
        playing.start();
        dialog.setVisible(true);
        playing.stop();
        return Optional.of(dialog.cut()).filter(cut -> dialog.accepted);
    }

    private JComponent buttons() {
        JButton cancel = new JButton("Cancel");
        cancel.addActionListener(event -> dispose());
        accept.addActionListener(event -> {
            accepted = true;
            dispose();
        });
        getRootPane().setDefaultButton(accept);
        getRootPane()
                .registerKeyboardAction(
                        event -> dispose(), KeyStroke.getKeyStroke("ESCAPE"), JComponent.WHEN_IN_FOCUSED_WINDOW);
        JPanel buttons = new JPanel(new GridLayout(1, 2, UIScale.scale(8), 0));
        buttons.add(cancel);
        buttons.add(accept);
        return buttons;
    }

    private JSpinner field(JPanel fields, String label, String name, int value, int least) {
        JSpinner spinner =
                new JSpinner(new SpinnerNumberModel(Math.min(value, Bitmap.MAX_SIDE), least, Bitmap.MAX_SIDE, 1));
        spinner.setName(name);
        JFormattedTextField text = ((JSpinner.DefaultEditor) spinner.getEditor()).getTextField();
        ((DefaultFormatter) text.getFormatter()).setCommitsOnValidEdit(true);
        Widgets.selectAllOnFocus(text);
        spinner.addChangeListener(event -> follow());
        JLabel words = Widgets.label(label, Ink.MUTED, "");
        words.setLabelFor(spinner);
        fields.add(words);
        fields.add(spinner);
        return spinner;
    }

    private Cut cut() {
        return new Cut(
                (int) columns.getValue(), (int) rows.getValue(), (int) margin.getValue(), (int) spacing.getValue());
    }

    private void follow() {
        Cut cut = cut();
        try {
            Picture picture = cut.applyTo(whole);
            cutPicture = picture;
            frames = new Frames(picture);
            Frame last = picture.frame(cut.columns() - 1, cut.rows() - 1);
            boolean spare = last.x() + last.width() + cut.margin() < whole.frameWidth()
                    || last.y() + last.height() + cut.margin() < whole.frameHeight();
            int count = cut.columns() * cut.rows();
            outcome.setText("%s frame%s of %s × %s px.%s"
                    .formatted(
                            count,
                            count == 1 ? "" : "s",
                            picture.frameWidth(),
                            picture.frameHeight(),
                            spare ? " They do not fill the picture." : ""));
        } catch (AssetException | IllegalArgumentException tooMany) {
            cutPicture = null;
            frames = null;
            outcome.setText(
                    "So many frames do not fit into %s × %s px.".formatted(whole.frameWidth(), whole.frameHeight()));
        }
        accept.setEnabled(cutPicture != null);
        repaint();
    }

    private void paintSheet(Graphics2D g, Rectangle place) {
        Rectangle at = sheet.paint(g, place);
        Picture picture = cutPicture;
        double scale = at.getWidth() / whole.frameWidth();
        g.setColor(Ink.ACCENT.color());
        for (int i = 0; picture != null && i < Math.min(MOST_DRAWN, picture.columns() * picture.rows()); i++) {
            Frame frame = picture.frame(i % picture.columns(), i / picture.columns());
            g.draw(new Rectangle2D.Double(
                    Math.floor(at.x + frame.x() * scale) + 0.5,
                    Math.floor(at.y + frame.y() * scale) + 0.5,
                    Math.rint(frame.width() * scale),
                    Math.rint(frame.height() * scale)));
        }
    }

    private void paintFrames(Graphics2D g, Rectangle place) {
        if (frames != null) {
            frames.paint(g, place);
        }
    }

    private static JComponent painted(BiConsumer<Graphics2D, Rectangle> painter) {
        return new JComponent() {
            @Override
            protected void paintComponent(Graphics graphics) {
                Graphics2D g = Widgets.smooth(graphics);
                int edge = UIScale.scale(10);
                g.setColor(Ink.SURROUND.color());
                g.fillRoundRect(0, 0, getWidth(), getHeight(), edge, edge);
                painter.accept(g, new Rectangle(edge, edge, getWidth() - 2 * edge, getHeight() - 2 * edge));
                g.dispose();
            }
        };
    }
}
