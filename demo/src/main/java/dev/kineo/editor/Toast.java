package dev.kineo.editor;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.session.Workspace;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Widgets;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.Timer;

/** Shows the session's notices over the foot of the view, each for as long as it takes to read. */
final class Toast extends JPanel {
    private static final int LEAST_MILLIS = 3000;
    private static final int MILLIS_PER_LETTER = 50;
    private static final int WIDEST = 520;

    Toast(Session session) {
        this(listener -> session.on(Topic.NOTICE, listener), session::notice);
    }

    /** For the notices of whichever tab is in front. */
    Toast(Workspace workspace) {
        this(
                listener -> workspace.on(Topic.NOTICE, listener),
                () -> workspace.current().notice());
    }

    private Toast(Consumer<Runnable> subscription, Supplier<String> notices) {
        super(new BorderLayout());
        JTextArea text = Widgets.paragraph(Ink.TEXT, "");
        text.setName("notice");
        add(text);
        setOpaque(false);
        putClientProperty(
                FlatClientProperties.STYLE, "background: $Editor.card; border: 9,14,9,14,$Editor.warning,1,12");
        setVisible(false);
        Timer fading = new Timer(0, event -> setVisible(false));
        fading.setRepeats(false);
        subscription.accept(() -> {
            String notice = notices.get();
            text.setText(notice);
            int width = Math.min(
                    UIScale.scale(WIDEST), text.getFontMetrics(text.getFont()).stringWidth(notice) + UIScale.scale(8));
            text.setPreferredSize(null);
            text.setSize(width, Short.MAX_VALUE);
            text.setPreferredSize(new Dimension(width, text.getPreferredSize().height));
            setVisible(true);
            revalidate();
            fading.setInitialDelay(LEAST_MILLIS + MILLIS_PER_LETTER * notice.length());
            fading.restart();
        });
    }

    void layOver(JComponent view) {
        view.setLayout(new GridBagLayout());
        view.add(
                this,
                new GridBagConstraints(
                        0,
                        0,
                        1,
                        1,
                        1,
                        1,
                        GridBagConstraints.SOUTH,
                        GridBagConstraints.NONE,
                        new Insets(0, 0, UIScale.scale(16), 0),
                        0,
                        0));
    }
}
