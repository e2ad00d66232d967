package dev.kineo.editor.states;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.states.MachineGraph.Box;
import dev.kineo.editor.ui.Widgets;
import java.awt.Rectangle;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;

/** The field in which a state's name is typed over its box. It is hidden at other times. */
final class NameField extends JTextField {
    private static final int LEAST_WIDTH = 110;

    private final BiConsumer<Box, String> renamer;
    private @Nullable Box state;

    NameField(BiConsumer<Box, String> renamer) {
        this.renamer = renamer;
        setName("state name");
        getAccessibleContext().setAccessibleName("Name of the state");
        setHorizontalAlignment(CENTER);
        setVisible(false);
        addActionListener(event -> commit());
        Widgets.onKey(this, "ESCAPE", this::cancel);
        Widgets.onFocusLeft(this, this::commit);
    }

    void open(Box renamed) {
        state = renamed;
        setText(renamed.title());
        selectAll();
        setVisible(true);
        getRootPane().validate();
        getParent().doLayout();
        scrollRectToVisible(new Rectangle(getSize()));
        requestFocusInWindow();
    }

    /** Covers the place of its state, if it is open. */
    void place(Function<Box, Rectangle> places) {
        if (state != null) {
            Rectangle place = places.apply(state);
            place.grow(Math.max(0, UIScale.scale(LEAST_WIDTH) - place.width) / 2, UIScale.scale(2));
            setBounds(place);
        }
    }

    void commit() {
        Box renamed = state;
        String typed = getText().strip();
        cancel();
        if (renamed != null && !typed.equals(renamed.title())) {
            renamer.accept(renamed, typed);
        }
    }

    void cancel() {
        state = null;
        if (isFocusOwner()) {
            getParent().requestFocusInWindow();
        }
        setVisible(false);
    }
}
