package dev.kineo.editor.properties;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.names.Fields;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.ui.Thumbnails;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.JTextField;

/** The field of one attribute, for as long as it is being edited in the middle of a sentence. */
public final class InlineField {
    private final TextEditor editor;
    private final Session session;

    /** {@code ending} hears how the author has left the field, perhaps more than once. */
    public InlineField(
            Session session,
            Item item,
            Field field,
            Thumbnails thumbnails,
            ObjectPicker picker,
            Consumer<Ending> ending) {
        this.session = session;
        editor = new TextEditor(session, field, thumbnails, picker);
        editor.edit(List.of(item));
        editor.onEnter(() -> ending.accept(Ending.ENTER));
        JTextField text = editor.widget();
        text.setName("card field");
        text.getAccessibleContext().setAccessibleName(Fields.label(field));
        text.setFocusTraversalKeysEnabled(false);
        Map.of("TAB", Ending.NEXT, "shift TAB", Ending.PREVIOUS)
                .forEach((key, way) -> Widgets.onKey(text, key, () -> {
                    editor.commit();
                    ending.accept(way);
                }));
        Widgets.onKey(text, "ESCAPE", () -> {
            editor.revert();
            ending.accept(Ending.ESCAPE);
        });
        Widgets.onFocusLeft(text, () -> ending.accept(Ending.AWAY));
    }

    public JTextField widget() {
        return editor.widget();
    }

    /** Takes the focus and lists the choices. An object can meanwhile be clicked in the view, unless that is playing. */
    public void begin() {
        if (isForObject() && !session.player().isPlaying()) {
            editor.pickObject();
        }
        editor.focus();
        if (widget().isShowing()) {
            editor.openChoices();
        }
    }

    public boolean isForObject() {
        return editor.field.type() == FieldType.OBJ_ID && !Item.isNaming(editor.field);
    }

    public void commit() {
        editor.commit();
    }

    /** Drops what is typed and not committed, and shuts the list. */
    public void close() {
        editor.revert();
    }

    public enum Ending {
        ENTER,
        NEXT,
        PREVIOUS,
        ESCAPE,
        /** The focus has gone elsewhere. */
        AWAY
    }
}
