package dev.kineo.editor.ui;

import com.formdev.flatlaf.util.UIScale;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.editor.document.Refusal;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Window;
import java.util.Objects;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;

/** The questions that the editor asks in a window of their own. */
public final class Dialogs {
    private static final int COLUMNS = 36;

    private Dialogs() {}

    /** Gives the index of the answer, or -1 if the dialog was closed. The first answer is the default. */
    @CanIgnoreReturnValue
    public static int ask(Component owner, String question, String... answers) {
        return ask(owner, paragraph(question), answers);
    }

    @CanIgnoreReturnValue
    public static int ask(Component owner, JComponent content, String... answers) {
        return JOptionPane.showOptionDialog(
                windowOf(owner),
                content,
                "Kineo",
                JOptionPane.DEFAULT_OPTION,
                JOptionPane.PLAIN_MESSAGE,
                null,
                answers,
                answers[0]);
    }

    /** Asks for a name until some work takes it, or the author gives up. If the work refuses, the dialog says why. */
    public static void askName(
            Component owner, String question, String suggestion, String verb, Consumer<String> work) {
        JTextField field = new JTextField(suggestion);
        field.setName("name");
        field.getAccessibleContext().setAccessibleName(question);
        field.selectAll();
        for (String refused = ""; ; ) {
            JPanel form = new JPanel(new BorderLayout(0, UIScale.scale(8)));
            form.add(paragraph(question), BorderLayout.NORTH);
            form.add(field);
            if (!refused.isEmpty()) {
                JTextArea cause = sized(Widgets.paragraph(Ink.ERROR, ""), refused);
                cause.setName("refusal");
                form.add(cause, BorderLayout.SOUTH);
            }
            JOptionPane pane =
                    new JOptionPane(
                            form,
                            JOptionPane.PLAIN_MESSAGE,
                            JOptionPane.DEFAULT_OPTION,
                            null,
                            new String[] {verb, "Cancel"},
                            verb) {
                        @Override
                        public void selectInitialValue() {
                            super.selectInitialValue();
                            field.requestFocusInWindow();
                        }
                    };
            JDialog dialog = pane.createDialog(windowOf(owner), "Kineo");
            dialog.setVisible(true);
            dialog.dispose();
            try {
                if (verb.equals(pane.getValue())) {
                    work.accept(field.getText());
                }
                return;
            } catch (Refusal refusal) {
                refused = refusal.getMessage();
            }
        }
    }

    /** Text as wide as a dialog's. */
    public static JTextArea paragraph(String text) {
        JTextArea area = sized(Widgets.paragraph(Ink.TEXT, ""), text);
        area.setName("question");
        return area;
    }

    private static JTextArea sized(JTextArea area, String text) {
        area.setText(text);
        area.setColumns(COLUMNS);
        area.setSize(area.getPreferredSize());
        return area;
    }

    private static Component windowOf(Component owner) {
        return owner instanceof Window
                ? owner
                : Objects.requireNonNullElse(SwingUtilities.getWindowAncestor(owner), owner);
    }
}
