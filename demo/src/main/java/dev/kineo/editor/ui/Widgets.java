package dev.kineo.editor.ui;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.awt.Color;
import java.awt.Component;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.RenderingHints;
import java.awt.event.ActionEvent;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.HierarchyEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javax.swing.AbstractAction;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JMenuItem;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.UIManager;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.DefaultCaret;
import javax.swing.text.JTextComponent;
import org.apache.commons.text.StringEscapeUtils;

/** Swing's widgets as the editor wants them. An author's text is never taken for HTML. */
public final class Widgets {
    private static final int SCROLL_STEP = 16;

    private Widgets() {}

    public static JLabel label(String text, Ink ink, String font) {
        JLabel label = plain(new JLabel());
        label.setText(text);
        label.putClientProperty(
                FlatClientProperties.STYLE, "foreground: " + ink.style() + (font.isEmpty() ? "" : "; font: " + font));
        return label;
    }

    /** Keeps a label, button or menu item from reading its text as HTML. */
    @CanIgnoreReturnValue
    public static <C extends JComponent> C plain(C component) {
        component.putClientProperty("html.disable", true);
        return component;
    }

    /** Text that wraps. */
    public static JTextArea paragraph(Ink ink, String font) {
        JTextArea area = new JTextArea();
        area.setEditable(false);
        area.setFocusable(false);
        area.setOpaque(false);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setBorder(BorderFactory.createEmptyBorder());
        ((DefaultCaret) area.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        area.putClientProperty(
                FlatClientProperties.STYLE, "foreground: " + ink.style() + (font.isEmpty() ? "" : "; font: " + font));
        return area;
    }

    /** A tool tip of some lines, which wraps if it is long. */
    public static String tip(String text) {
        String width = text.length() > 60 ? " width=" + UIScale.scale(320) : "";
        return "<html><div" + width + ">" + StringEscapeUtils.escapeHtml3(text).replace("\n", "<br>");
    }

    public static JButton iconButton(Glyph glyph, String purpose, Runnable work) {
        JButton button = new JButton(glyph.icon(Ink.MUTED));
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        button.setToolTipText(purpose);
        button.getAccessibleContext().setAccessibleName(purpose);
        button.setFocusable(false);
        button.addActionListener(event -> work.run());
        return button;
    }

    public static JMenuItem menuItem(String text, Runnable work) {
        JMenuItem item = plain(new JMenuItem());
        item.setText(text);
        item.addActionListener(event -> work.run());
        return item;
    }

    /** Gives a field a magnifying glass, a prompt, and a button that clears it. */
    public static void forSearching(JTextField field, String prompt) {
        field.getAccessibleContext().setAccessibleName(prompt);
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, prompt);
        field.putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_ICON, Glyph.SEARCH.icon(Ink.MUTED));
        field.putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
    }

    public static void selectAllOnFocus(JTextField field) {
        field.putClientProperty(
                FlatClientProperties.SELECT_ALL_ON_FOCUS_POLICY,
                FlatClientProperties.SELECT_ALL_ON_FOCUS_POLICY_ALWAYS);
    }

    /** Selects the row of a list that is nearest to an index, and scrolls to it. */
    public static void selectRow(JList<?> list, int index) {
        int within = Math.max(0, Math.min(list.getModel().getSize() - 1, index));
        list.setSelectedIndex(within);
        list.ensureIndexIsVisible(within);
    }

    /** Has a list work as a menu does: the row under the pointer is selected, and a click takes it. */
    public static void asMenu(JList<?> list, Runnable take) {
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mouseMoved(MouseEvent event) {
                list.setSelectedIndex(list.locationToIndex(event.getPoint()));
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                take.run();
            }
        };
        list.addMouseListener(mouse);
        list.addMouseMotionListener(mouse);
    }

    /** As in "Ctrl+S". */
    public static String keyText(KeyStroke key) {
        return (key.getModifiers() == 0 ? "" : InputEvent.getModifiersExText(key.getModifiers()) + "+")
                + KeyEvent.getKeyText(key.getKeyCode());
    }

    public static JScrollPane scrolling(Component content) {
        JScrollPane pane = new JScrollPane(content);
        pane.setBorder(BorderFactory.createEmptyBorder());
        pane.getVerticalScrollBar().setUnitIncrement(UIScale.scale(SCROLL_STEP));
        pane.getHorizontalScrollBar().setUnitIncrement(UIScale.scale(SCROLL_STEP));
        return pane;
    }

    @CanIgnoreReturnValue
    public static <C extends JComponent> C pad(C component, int top, int left, int bottom, int right) {
        component.setBorder(BorderFactory.createEmptyBorder(
                UIScale.scale(top), UIScale.scale(left), UIScale.scale(bottom), UIScale.scale(right)));
        return component;
    }

    /** Has a key, written as {@link KeyStroke#getKeyStroke(String)} reads it, do something while a widget has the focus. */
    public static void onKey(JComponent component, String key, Runnable work) {
        component.registerKeyboardAction(event -> work.run(), KeyStroke.getKeyStroke(key), JComponent.WHEN_FOCUSED);
    }

    /** The same, but while the work is not possible the key goes on to the menus. */
    public static void onKey(JComponent component, String key, BooleanSupplier possible, Runnable work) {
        component.getInputMap().put(KeyStroke.getKeyStroke(key), key);
        component.getActionMap().put(key, new AbstractAction() {
            @Override
            public boolean isEnabled() {
                return possible.getAsBoolean();
            }

            @Override
            public void actionPerformed(ActionEvent event) {
                work.run();
            }
        });
    }

    /** Calls back when a widget comes on show, and when it goes. */
    public static void onShowingChange(JComponent component, Runnable listener) {
        component.addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0) {
                listener.run();
            }
        });
    }

    /** Calls back when the focus leaves a widget for good, and not only for a menu or another window. */
    public static void onFocusLeft(JComponent component, Runnable listener) {
        component.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                if (!event.isTemporary()) {
                    listener.run();
                }
            }
        });
    }

    public static void onEdit(JTextComponent field, Runnable listener) {
        field.getDocument().addDocumentListener(new DocumentListener() {
            @Override
            public void insertUpdate(DocumentEvent event) {
                listener.run();
            }

            @Override
            public void removeUpdate(DocumentEvent event) {
                listener.run();
            }

            @Override
            public void changedUpdate(DocumentEvent event) {}
        });
    }

    /** Calls back on the gesture that asks for a context menu, which differs from system to system. */
    public static void onContextClick(JComponent component, Consumer<Point> listener) {
        component.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                mouseReleased(event);
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                if (event.isPopupTrigger()) {
                    listener.accept(event.getPoint());
                }
            }
        });
    }

    /** A copy that draws smooth shapes and text. The caller disposes of it. */
    public static Graphics2D smooth(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return g;
    }

    /** Draws text as Swing's own widgets do. */
    public static void text(JComponent on, Graphics g, String text, Color color, double x, double baseline) {
        g.setColor(color);
        FlatUIUtils.drawString(on, g, text, (int) Math.round(x), (int) Math.round(baseline));
    }

    /** Tells, in the middle of an empty panel, what it is for. */
    public static void hint(JComponent on, Graphics graphics, Color color, String title, String... lines) {
        Graphics2D g = smooth(graphics);
        Font font = UIManager.getFont("Label.font");
        int step = UIScale.scale(21);
        double y = (on.getHeight() - step * lines.length) / 2.0;
        g.setFont(font.deriveFont(Font.BOLD, font.getSize2D() * 1.1f));
        text(on, g, title, color, (on.getWidth() - g.getFontMetrics().stringWidth(title)) / 2.0, y);
        g.setFont(font);
        for (String line : lines) {
            y += step;
            text(
                    on,
                    g,
                    line,
                    color,
                    (on.getWidth() - g.getFontMetrics().stringWidth(line)) / 2.0,
                    y + UIScale.scale(3));
        }
        g.dispose();
    }
}
