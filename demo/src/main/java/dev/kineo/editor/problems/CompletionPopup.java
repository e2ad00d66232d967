package dev.kineo.editor.problems;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Row;
import dev.kineo.editor.ui.Widgets;
import java.awt.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import org.fife.ui.autocomplete.AutoCompletion;
import org.fife.ui.autocomplete.BasicCompletion;
import org.fife.ui.autocomplete.Completion;
import org.fife.ui.autocomplete.CompletionProviderBase;
import org.fife.ui.autocomplete.ParameterizedCompletion;
import org.unbescape.xml.XmlEscape;

/** The list that opens in the XML pane as a tag is typed, or on Ctrl+Space. */
final class CompletionPopup extends AutoCompletion {
    private static final int DELAY_MILLIS = 150;
    private static final String EMPTY_VALUE = "=\"\"";

    CompletionPopup(JTextComponent pane, Completions completions) {
        super(new Provider(completions));
        setAutoActivationEnabled(true);
        setAutoActivationDelay(DELAY_MILLIS);
        setAutoCompleteSingleChoices(false);
        setChoicesWindowSize(UIScale.scale(340), UIScale.scale(180));
        Row row = Widgets.pad(new Row(), 0, 10, 0, 0);
        setListCellRenderer((list, value, index, selected, focused) -> value instanceof BasicCompletion completion
                ? row.show(null, completion.getInputText(), Ink.TEXT, completion.getShortDescription(), selected)
                : row);
        install(pane);
    }

    /** After the name of an attribute, the caret goes between its quotes, where the values are offered. */
    @Override
    protected void insertCompletion(Completion completion, boolean typedParameterListStart) {
        super.insertCompletion(completion, typedParameterListStart);
        if (completion.getReplacementText().endsWith(EMPTY_VALUE)) {
            getTextComponent().setCaretPosition(getTextComponent().getCaretPosition() - 1);
            SwingUtilities.invokeLater(this::doCompletion);
        }
    }

    private static final class Provider extends CompletionProviderBase {
        private final Completions completions;

        Provider(Completions completions) {
            this.completions = completions;
            setAutoActivationRules(true, "<\"");
        }

        @Override
        public String getAlreadyEnteredText(JTextComponent pane) {
            return offer(pane).typed();
        }

        @Override
        public List<Completion> getCompletionsAt(JTextComponent pane, Point point) {
            return List.of();
        }

        @Override
        public List<ParameterizedCompletion> getParameterizedCompletions(JTextComponent pane) {
            return List.of();
        }

        @Override
        protected List<Completion> getCompletionsImpl(JTextComponent pane) {
            Completions.Offer offer = offer(pane);
            return offer.choices().stream()
                    .<Completion>map(choice ->
                            new BasicCompletion(
                                    this,
                                    offer.attributes()
                                            ? choice.value() + EMPTY_VALUE
                                            : XmlEscape.escapeXml10AttributeMinimal(choice.value()),
                                    choice.note()) {
                                @Override
                                public String getInputText() {
                                    return choice.value();
                                }
                            })
                    .collect(Collectors.toCollection(ArrayList::new));
        }

        private Completions.Offer offer(JTextComponent pane) {
            return completions.after(pane.getText().substring(0, pane.getCaretPosition()));
        }
    }
}
