package dev.kineo.editor.logic;

import com.formdev.flatlaf.FlatClientProperties;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.names.Fields;
import dev.kineo.editor.properties.InlineField;
import dev.kineo.editor.sentences.Piece;
import dev.kineo.editor.sentences.Screenplay;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.ui.Thumbnails;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.editor.view.SceneView;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import java.awt.Component;
import java.awt.Rectangle;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;

/** The one text field that the cards may have open: over a word of a sentence, or under a line of a talk for the next. */
final class CardTyping {
    private static final int LEAST_WIDTH = 170;

    private final Session session;
    private final CardsView cards;
    private final Thumbnails thumbnails;
    private final SceneView view;
    private @Nullable Opened opened;
    private @Nullable Draft draft;

    CardTyping(Session session, CardsView cards, Thumbnails thumbnails, SceneView view) {
        this.session = session;
        this.cards = cards;
        this.thumbnails = thumbnails;
        this.view = view;
        session.on(Topic.COMMIT, () -> {
            if (opened != null) {
                opened.editor.commit();
            }
            writeDraft();
        });
    }

    /** The item under which the next line is being typed. */
    @Nullable
    Item drafted() {
        return draft == null ? null : draft.after;
    }

    /** Opens a field for typing. A flag that is plainly on or off is turned over instead. */
    void open(Piece piece) {
        close();
        Item item = piece.item();
        Field field = CardsView.fieldOf(piece);
        if (!item.isAlive()) {
            return;
        }
        cards.mark(item, field.id());
        String value = item.value(field.id());
        if (field.type() == FieldType.BOOL
                && Fields.literal(field, field.value()).isPresent()) {
            Optional<Object> on = Fields.literal(field, value.isEmpty() ? field.value() : value);
            if (on.isPresent()) {
                session.edits().set(List.of(item), field, on.get().equals(true) ? "0" : "1");
                return;
            }
        }
        AtomicReference<InlineField> self = new AtomicReference<>();
        InlineField editor = new InlineField(
                session,
                item,
                field,
                thumbnails,
                view::pickObject,
                ending -> ended(Objects.requireNonNull(self.get()), item, field, ending));
        self.set(editor);
        opened = new Opened(item, field, editor);
        cards.add(editor.widget());
        place();
        editor.begin();
    }

    /** Opens a field for what is said next. Nothing is written until something has been typed. */
    void draft(Item after) {
        close();
        JTextField text = new JTextField();
        String speaker = screenplay().nextSpeaker(after);
        text.setName("next line");
        text.getAccessibleContext().setAccessibleName("The next line");
        text.putClientProperty(
                FlatClientProperties.PLACEHOLDER_TEXT,
                (speaker.isEmpty() ? "name" : speaker) + ": next line, or * option");
        text.addActionListener(event -> {
            Optional<Item> written = writeDraft();
            cards.requestFocusInWindow();
            written.ifPresent(this::draft);
        });
        Widgets.onKey(text, "ESCAPE", () -> {
            cards.requestFocusInWindow();
            close();
        });
        Widgets.onFocusLeft(text, () -> {
            if (draft != null && draft.text == text) {
                writeDraft();
            }
        });
        cards.mark(after, "");
        draft = new Draft(after, text);
        cards.add(text);
        cards.follow();
        place();
        cards.scrollRectToVisible(text.getBounds());
        text.requestFocusInWindow();
    }

    /** Drops a field that belongs to another item than the selected one. */
    void keepOnlyFor(@Nullable Item selected) {
        if ((opened != null && opened.item != selected) || (draft != null && draft.after != selected)) {
            remove();
        }
    }

    void close() {
        if (opened != null || draft != null) {
            remove();
            cards.follow();
        }
    }

    void place() {
        CardsLayout layout = cards.laidOut();
        int height = CardsLayout.px(CardsLayout.ROW + 4);
        if (opened != null) {
            Opened open = opened;
            layout.lineOf(open.item, open.field.id()).ifPresent(line -> {
                Rectangle word = line.boxOf(open.item, open.field.id()).orElse(line.box());
                int right = line.box().x + line.box().width;
                boolean wide = open.field.type() == FieldType.TEXT
                        || open.field.type() == FieldType.CONDITION
                        || open.field.type() == FieldType.POINTS;
                int width = Math.min(
                        right - line.left() + CardsLayout.px(7),
                        wide ? right : Math.max(word.width + CardsLayout.px(50), CardsLayout.px(LEAST_WIDTH)));
                open.editor
                        .widget()
                        .setBounds(
                                Math.min(word.x - CardsLayout.px(7), right - width),
                                word.y - CardsLayout.px(2),
                                width,
                                height);
                open.editor.widget().validate();
            });
        }
        if (draft != null) {
            JTextField text = draft.text;
            layout.lineOf(draft.after, "").ifPresent(line -> {
                Rectangle box = line.box();
                int left = line.left() - CardsLayout.px(7);
                text.setBounds(left, box.y + box.height + CardsLayout.px(2), box.x + box.width - left, height);
            });
        }
    }

    @CanIgnoreReturnValue
    private Optional<Item> writeDraft() {
        Draft typed = draft;
        if (typed == null) {
            return Optional.empty();
        }
        close();
        try {
            return Optional.of(typed.text.getText())
                    .filter(line -> !line.isBlank() && typed.after.isAlive())
                    .map(line -> screenplay().write(typed.after, line));
        } catch (Refusal refusal) {
            session.notice(refusal.getMessage());
            return Optional.empty();
        }
    }

    /** Closes a field and moves on. A field for an object loses the focus before the click in the view, which still counts as Enter. */
    private void ended(InlineField editor, Item item, Field field, InlineField.Ending ending) {
        boolean current = opened != null && opened.editor == editor;
        boolean picked = opened == null
                && ending == InlineField.Ending.ENTER
                && session.lead().equals(Optional.of(item));
        if (!current && !picked) {
            return;
        }
        if (ending != InlineField.Ending.AWAY) {
            cards.requestFocusInWindow();
        }
        close();
        if (editor.isForObject() && (ending != InlineField.Ending.AWAY || !view.isFocusOwner())) {
            // Any selection ends the view's wait for a click.
            session.select(session.selection());
        }
        if (item.isAlive()) {
            session.attempt(() -> goOn(item, field, ending));
        }
    }

    private void goOn(Item item, Field field, InlineField.Ending ending) {
        List<Piece> fields = cards.fieldsOfLine();
        int index = IntStream.range(0, fields.size())
                .filter(i -> fields.get(i).is(item, field.id()))
                .findFirst()
                .orElse(-1);
        Stream<Piece> later = fields.stream().skip(index + 1L);
        switch (ending) {
            case NEXT -> later.filter(CardTyping::isTyped).findFirst().ifPresent(this::open);
            case PREVIOUS ->
                fields.stream()
                        .limit(Math.max(0, index))
                        .filter(CardTyping::isTyped)
                        .reduce((earlier, next) -> next)
                        .ifPresent(this::open);
            case ENTER ->
                later.filter(piece -> piece.sort() == Piece.Sort.MISSING)
                        .findFirst()
                        .ifPresentOrElse(this::open, () -> {
                            if (Screenplay.isTalk(item) && field.type() == FieldType.TEXT) {
                                draft(item);
                            }
                        });
            case ESCAPE -> {
                if (item.value(field.id()).isEmpty() && session.lead().equals(Optional.of(item))) {
                    cards.mark(item, "");
                }
            }
            case AWAY -> {}
        }
    }

    private static boolean isTyped(Piece piece) {
        return CardsView.fieldOf(piece).type() != FieldType.BOOL;
    }

    private void remove() {
        Opened open = opened;
        opened = null;
        draft = null;
        if (open != null) {
            open.editor.close();
        }
        if (Stream.of(cards.getComponents()).anyMatch(Component::isFocusOwner)) {
            cards.requestFocusInWindow();
        }
        cards.removeAll();
    }

    private Screenplay screenplay() {
        return new Screenplay(session.document(), session.edits());
    }

    private record Opened(Item item, Field field, InlineField editor) {}

    private record Draft(Item after, JTextField text) {}
}
