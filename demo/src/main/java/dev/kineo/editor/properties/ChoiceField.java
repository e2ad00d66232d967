package dev.kineo.editor.properties;

import com.formdev.flatlaf.FlatClientProperties;
import dev.kineo.editor.names.Choice;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Thumbnails;
import dev.kineo.editor.ui.Widgets;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.List;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;

/** A text field that lists some choices, for an answer that is not an attribute. */
public final class ChoiceField extends JTextField {
    private final @Nullable ChoiceList list;

    /** An Enter that takes no choice runs {@code entered}. */
    public ChoiceField(String value, List<Choice> choices, Thumbnails thumbnails, Runnable entered) {
        super(value, 1);
        ChoiceList offered = choices.isEmpty() ? null : new ChoiceList(this, thumbnails, () -> choices, this::take);
        list = offered;
        Widgets.selectAllOnFocus(this);
        addActionListener(event -> {
            if (offered == null || !offered.accept()) {
                closeList();
                entered.run();
            }
        });
        addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                closeList();
            }
        });
        if (offered != null) {
            putClientProperty(
                    FlatClientProperties.TEXT_FIELD_TRAILING_COMPONENT,
                    Widgets.iconButton(Glyph.MORE, "Choose", offered::toggle));
            Widgets.onEdit(this, () -> {
                // Once the answer is whole the list has no more to say, and would only cover the next field.
                if (choices.stream().anyMatch(choice -> choice.value().equals(getText()))) {
                    closeList();
                } else if (isFocusOwner()) {
                    offered.narrow();
                }
            });
        }
    }

    @Override
    public void removeNotify() {
        closeList();
        super.removeNotify();
    }

    private void take(String value) {
        setText(value);
        closeList();
    }

    private void closeList() {
        if (list != null) {
            list.close();
        }
    }
}
