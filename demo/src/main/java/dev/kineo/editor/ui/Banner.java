package dev.kineo.editor.ui;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.FlowLayout;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingConstants;

/** A strip above the view that tells of something which stays so, and offers what can be done about it. */
public final class Banner extends JPanel {
    private final JTextArea text = Widgets.pad(Widgets.paragraph(Ink.TEXT, ""), 4, 0, 4, 0);
    private final JPanel buttons = new JPanel(new FlowLayout(FlowLayout.RIGHT, UIScale.scale(6), 0));

    public Banner(String name) {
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
    public void show(String message, Map<String, Runnable> offers) {
        text.setText(message);
        buttons.removeAll();
        offers.forEach(this::offer);
        offer("Dismiss", () -> {});
        setVisible(!message.isEmpty());
        revalidate();
    }

    /** The same with several offers, in their order. */
    public void show(String message, List<Map.Entry<String, Runnable>> offers) {
        Map<String, Runnable> inOrder = new LinkedHashMap<>();
        offers.forEach(offer -> inOrder.put(offer.getKey(), offer.getValue()));
        show(message, inOrder);
    }

    private void offer(String label, Runnable work) {
        JButton button = Widgets.plain(new JButton());
        button.setText(label);
        button.setName(label);
        button.addActionListener(event -> {
            setVisible(false);
            work.run();
        });
        buttons.add(button);
    }
}
