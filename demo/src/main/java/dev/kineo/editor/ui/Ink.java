package dev.kineo.editor.ui;

import dev.kineo.editor.sentences.Piece;
import dev.kineo.xml.internal.Field;
import java.awt.Color;
import javax.swing.UIManager;

/** The colours that the editor paints with, as the present theme has them. */
public enum Ink {
    TEXT("Label.foreground"),
    PANEL("Panel.background"),
    MUTED("Editor.muted"),
    ACCENT("Editor.accent"),
    SELECTION("Editor.selection"),
    SURROUND("Editor.surround"),
    LINE("Editor.fieldLine"),
    CARD("Editor.card"),
    ERROR("Editor.error"),
    WARNING("Editor.warning"),
    LIVE("Editor.live"),
    STATE("Editor.state"),
    SPOT("Editor.spot");

    private final String key;

    Ink(String key) {
        this.key = key;
    }

    public Color color() {
        return UIManager.getColor(key);
    }

    /** With an alpha from 0 to 255. */
    public Color color(int alpha) {
        return new Color((color().getRGB() & 0xffffff) | alpha << 24, true);
    }

    /** As a FlatLaf style names it, so that a widget follows the theme. */
    public String style() {
        return "$" + key;
    }

    /** A name has the colour that the outline gives to what it names. */
    public static Ink of(Piece piece) {
        Field field = piece.field();
        if (field == null) {
            return TEXT;
        }
        if (piece.sort() == Piece.Sort.MISSING) {
            return WARNING;
        }
        return switch (field.type()) {
            case OBJ_ID, KIND_ID -> ACCENT;
            case STATE_ID -> piece.sort() == Piece.Sort.IMPLIED ? MUTED : STATE;
            case VAR_ID, PARAM_ID, CONDITION, SIGNAL, TAG -> SPOT;
            case GRAPH_ID, SOUND_ID, FILE -> piece.sort() == Piece.Sort.IMPLIED ? MUTED : LIVE;
            case BOOL -> TEXT;
            default -> piece.sort() == Piece.Sort.IMPLIED ? MUTED : TEXT;
        };
    }
}
