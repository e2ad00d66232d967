package dev.kineo.editor.tasks;

import dev.kineo.editor.session.Workspace;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Row;
import dev.kineo.editor.ui.Widgets;
import java.util.Map;
import java.util.Objects;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import javax.swing.JTextField;
import javax.swing.event.PopupMenuEvent;
import javax.swing.event.PopupMenuListener;

/** A field for the solver's conditions, which offers the game's goals as its list opens. */
final class ConditionBox extends JComboBox<String> {
    private final Runnable solve;
    private Map<String, String> offered = Map.of();

    /** @param solve is run by Ctrl+Enter */
    ConditionBox(String name, Workspace workspace, Runnable solve) {
        this.solve = solve;
        setEditable(true);
        setName(name);
        setMaximumRowCount(14);
        setUpField();
        Row row = Widgets.pad(new Row(), 0, 8, 0, 0);
        setRenderer((list, condition, index, selected, focused) ->
                row.show(null, offered.getOrDefault(Objects.toString(condition, ""), ""), Ink.TEXT, "", selected));
        addPopupMenuListener(new PopupMenuListener() {
            @Override
            public void popupMenuWillBecomeVisible(PopupMenuEvent event) {
                offered = Goals.of(workspace);
                DefaultComboBoxModel<String> model =
                        new DefaultComboBoxModel<>(offered.keySet().toArray(String[]::new));
                model.setSelectedItem(text());
                setModel(model);
            }

            @Override
            public void popupMenuWillBecomeInvisible(PopupMenuEvent event) {}

            @Override
            public void popupMenuCanceled(PopupMenuEvent event) {}
        });
    }

    String text() {
        return field().getText();
    }

    void text(String text) {
        setSelectedItem(text);
        field().setText(text);
    }

    JTextField field() {
        return (JTextField) getEditor().getEditorComponent();
    }

    /** Swing replaces the text field here, as when the theme changes, so the new one gets what the old one had. */
    @Override
    public void updateUI() {
        if (isEditable()) {
            String typed = text();
            super.updateUI();
            setUpField();
            text(typed);
        } else {
            super.updateUI();
        }
    }

    private void setUpField() {
        field().setName(getName());
        Widgets.onKey(field(), "ctrl ENTER", solve);
    }
}
