package dev.kineo.editor.ui;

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
}
