package dev.kineo.kit.ui.internal.input;

import com.artemis.ComponentMapper;
import dev.kineo.Actor;
import dev.kineo.Interaction;
import dev.kineo.Kineo;
import dev.kineo.input.Input;
import dev.kineo.kit.ui.internal.ComponentHolders;
import dev.kineo.kit.ui.internal.WidgetTree;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.Text;
import dev.kineo.scene.TextStyle;
import java.util.HashMap;
import java.util.Map;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** Edits the text of fields. The text lives only in its variable, so the game may change it at any time. */
public final class Fields {
    private static final int VIEWS_KEPT = 256;

    private final Map<FieldView.Key, FieldView> views = new HashMap<>();
    private final WidgetTree tree;
    private final Kineo game;
    private final Interaction interaction;
    private final ComponentHolders edited;
    private final ComponentMapper<TextField> fields;
    private final ComponentMapper<Caret> carets;

    Fields(WidgetTree tree, Interaction interaction) {
        this.tree = tree;
        this.interaction = interaction;
        game = tree.game;
        edited = new ComponentHolders(tree.context, Caret.class);
        fields = game.world().getMapper(TextField.class);
        carets = game.world().getMapper(Caret.class);
    }

    /** The field that takes the keys, if one does. */
    public @Nullable Actor editing() {
        for (Actor actor : edited.all()) {
            if (fields.has(actor.id()) && tree.isShown(actor) && !WidgetTree.isDisabled(actor)) {
                return actor;
            }
        }
        return null;
    }

    public String text(Actor field) {
        return field.data().text(fields.get(field.id()).variable);
    }

    /** What a field shows of a text: its own, or its hint. */
    public FieldView view(Actor field, String text) {
        Caret caret = carets.get(field.id());
        Text lettering = game.world().getMapper(Text.class).get(field.id());
        Bounds box = tree.arrangement.box(field.id(), new Bounds());
        if (views.size() > VIEWS_KEPT) {
            views.clear();
        }
        return views.computeIfAbsent(
                new FieldView.Key(
                        text,
                        lettering == null ? TextStyle.DEFAULT : lettering.style,
                        box.left,
                        box.width(),
                        caret == null ? 0 : caret.first,
                        caret == null ? 0 : caret.index),
                key -> FieldView.of(key, game.fonts()));
    }

    /** Begins an edit with the caret at the end, unless that field is being edited. */
    void begin(Actor field) {
        if (!field.equals(editing())) {
            end();
            field.add(Caret.class);
            edited.add(field);
            moveTo(field, text(field).length(), false);
        }
    }

    void end() {
        edited.all().stream().filter(actor -> !tree.isFrozen(actor)).forEach(actor -> actor.without(Caret.class));
    }

    /** Puts the caret under the pointer, and begins an edit if need be. Beyond the box it goes a letter further each time. */
    void point(Actor field, boolean selecting) {
        String text = text(field);
        FieldView view = view(field, text);
        double x = field.toLocal(game.input().x(), game.input().y(), new Vector2d()).x - view.left();
        int index = view.first() + view.layout().indexAt(x, 0);
        if (selecting && x < 0) {
            index = TextCursor.previous(text, index, false);
        } else if (selecting && x > view.layout().width()) {
            index = TextCursor.next(text, index, false);
        }
        boolean extending = selecting && field.equals(editing());
        begin(field);
        carets.get(field.id()).first = view.first();
        moveTo(field, index, extending);
    }

    void type(Actor field, String typed) {
        String clean = typed.replaceAll("[\\p{Cc}\\p{Cs}\\u2028\\u2029]", "");
        if (!clean.isEmpty()) {
            Caret caret = caret(field);
            replace(field, caret.anchor, caret.index, clean);
        }
    }

    void key(Actor field, String key) {
        Input input = game.input();
        String text = text(field);
        Caret caret = caret(field);
        boolean shift = input.isDown("shift");
        // Ctrl with Alt is AltGr, which types letters.
        boolean command = (input.isDown("ctrl") && !input.isDown("alt")) || input.isDown("meta");
        boolean word = input.isDown("ctrl") || input.isDown("alt");
        int low = Math.min(caret.anchor, caret.index);
        int high = Math.max(caret.anchor, caret.index);
        boolean collapsing = low < high && !shift;
        switch (key) {
            case "left" ->
                moveTo(
                        field,
                        input.isDown("meta") ? 0 : collapsing ? low : TextCursor.previous(text, caret.index, word),
                        shift);
            case "right" ->
                moveTo(
                        field,
                        input.isDown("meta")
                                ? text.length()
                                : collapsing ? high : TextCursor.next(text, caret.index, word),
                        shift);
            case "home" -> moveTo(field, 0, shift);
            case "end" -> moveTo(field, text.length(), shift);
            case "backspace" -> replace(field, low < high ? low : TextCursor.erased(text, low, word), high, "");
            case "delete" -> replace(field, low, low < high ? high : TextCursor.next(text, high, word), "");
            default -> {
                if (command) {
                    shortcut(field, key, text.substring(low, high));
                }
            }
        }
    }

    void restored() {
        edited.restored();
        views.clear();
    }

    private void shortcut(Actor field, String key, String selected) {
        Caret caret = caret(field);
        if (key.equals("a")) {
            caret.anchor = 0;
            moveTo(field, text(field).length(), true);
        } else if (key.equals("v")) {
            type(field, interaction.copied());
        } else if ((key.equals("c") || key.equals("x")) && !selected.isEmpty()) {
            interaction.copy(selected);
            if (key.equals("x")) {
                replace(field, caret.anchor, caret.index, "");
            }
        }
    }

    /** Puts as much of a text as there is room for in place of what lies between two indexes. */
    private void replace(Actor field, int one, int other, String inserted) {
        String text = text(field);
        TextField settings = fields.get(field.id());
        String before = text.substring(0, Math.min(one, other));
        String after = text.substring(Math.max(one, other));
        int room = Math.max(0, settings.maxLength - length(before) - length(after));
        String head = before + inserted.substring(0, inserted.offsetByCodePoints(0, Math.min(room, length(inserted))));
        if (!text.equals(head + after)) {
            field.data().text(settings.variable, head + after);
        }
        if (field.alive() && carets.has(field.id())) {
            moveTo(field, head.length(), false);
        }
    }

    private void moveTo(Actor field, int index, boolean selecting) {
        Caret caret = carets.get(field.id());
        caret.index = index;
        caret.anchor = selecting ? caret.anchor : index;
        caret.since = tree.context.time(field);
        caret.first = view(field, text(field)).first();
    }

    private Caret caret(Actor field) {
        Caret caret = carets.get(field.id());
        caret.index = TextCursor.within(text(field), caret.index);
        caret.anchor = TextCursor.within(text(field), caret.anchor);
        return caret;
    }

    private static int length(String text) {
        return text.codePointCount(0, text.length());
    }
}
