package dev.kineo.editor;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Widgets;
import java.awt.Toolkit;
import java.awt.event.ActionEvent;
import java.awt.event.InputEvent;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javax.swing.AbstractAction;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenuItem;
import javax.swing.JToggleButton;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/** Something that a menu item, a button or a shortcut does, and when it can. */
final class Command extends AbstractAction {
    private final Session session;
    private final Runnable work;
    private BooleanSupplier possible = () -> true;
    private Supplier<String> title;
    private @Nullable BooleanSupplier checked;

    /** @param key as {@link KeyStroke#getKeyStroke(String)} reads it, where {@code menu} is this system's Ctrl; or empty */
    Command(Session session, String name, String key, Runnable work) {
        this.session = session;
        this.work = work;
        title = () -> name;
        boolean meta = Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx() == InputEvent.META_DOWN_MASK;
        putValue(
                ACCELERATOR_KEY,
                key.isEmpty() ? null : KeyStroke.getKeyStroke(key.replace("menu", meta ? "meta" : "ctrl")));
        putValue(ACTION_COMMAND_KEY, name);
        refresh();
        for (Topic topic : List.of(Topic.SELECTION, Topic.PLAY)) {
            session.on(topic, this::refresh);
        }
    }

    @CanIgnoreReturnValue
    Command when(BooleanSupplier condition) {
        possible = condition;
        return refresh();
    }

    @CanIgnoreReturnValue
    Command titled(Supplier<String> changing) {
        title = changing;
        return refresh();
    }

    @CanIgnoreReturnValue
    Command checked(BooleanSupplier on) {
        checked = on;
        return refresh();
    }

    JMenuItem menuItem() {
        JMenuItem item = Widgets.plain(checked == null ? new JMenuItem() : new JCheckBoxMenuItem());
        item.setAction(this);
        item.setName(item.getActionCommand());
        return item;
    }

    AbstractButton button(Glyph glyph) {
        AbstractButton button = checked == null ? new JButton() : new JToggleButton();
        button.setHideActionText(true);
        button.setAction(this);
        button.setIcon(glyph.icon(Ink.TEXT));
        button.setFocusable(false);
        button.getAccessibleContext().setAccessibleName(title.get());
        KeyStroke key = (KeyStroke) getValue(ACCELERATOR_KEY);
        button.setToolTipText(button.getActionCommand() + (key == null ? "" : " (" + Widgets.keyText(key) + ")"));
        return button;
    }

    @Override
    public void actionPerformed(ActionEvent event) {
        session.attempt(work);
        refresh();
    }

    @CanIgnoreReturnValue
    Command refresh() {
        setEnabled(possible.getAsBoolean());
        putValue(NAME, title.get());
        if (checked != null) {
            putValue(SELECTED_KEY, checked.getAsBoolean());
        }
        return this;
    }
}
