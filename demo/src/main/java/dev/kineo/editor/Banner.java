package dev.kineo.editor;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Widgets;
import java.awt.BorderLayout;
import java.awt.FlowLayout;
import java.util.Map;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingConstants;

/** A strip above the view that tells of something which stays so, and offers what can be done about it. */
final class Banner extends JPanel {
    private final JTextArea text = Widgets.pad(Widgets.paragraph(Ink.TEXT, ""), 4, 0, 4, 0);
    private final JPanel buttons = new JPanel(new FlowLayout(FlowLayout.RIGHT, UIScale.scale(6), 0));

    Banner(String name) {
        super(new BorderLayout(UIScale.scale(10), 0));
        putClientProperty(FlatClientProperties.STYLE, "background: mix($Editor.warning, $Panel.background, 18%)");
        Widgets.pad(this, 6, 12, 6, 4);
        text.setName(name);
        buttons.setOpaque(false);
        JLabel icon = Widgets.pad(new JLabel(Glyph.WARNING.icon(Ink.WARNING)), 4, 0, 0, 0);
        icon.setVerticalAlignment(SwingConstants.TOP);
        add(icon, BorderLayout.WEST);
        add(text);
        add(buttons, BorderLayout.EAST);
        setVisible(false);
    }

    /** An empty message hides it. */
    void show(String message, Map<String, Runnable> offers) {
        text.setText(message);
        buttons.removeAll();
        offers.forEach(this::offer);
        offer("Dismiss", () -> {});
        setVisible(!message.isEmpty());
        revalidate();
    }

    private void offer(String label, Runnable work) {
        JButton button = new JButton(label);
        button.setName(label);
        button.addActionListener(event -> {
            setVisible(false);
            work.run();
        });
        buttons.add(button);
    }
}
