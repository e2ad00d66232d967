package dev.kineo.xml.internal;

import java.util.Locale;

/** What an attribute holds. A schema file writes these in lower case. */
public enum FieldType {
    /** Any text. */
    STRING,
    /** Text that is shown, with expressions in braces. */
    TEXT,
    FLOAT,
    INT,
    BOOL,
    COLOR,
    /** One of the field's options. */
    CHOICE,
    POINTS,
    /** Numbers with spaces between them. */
    NUMBERS,
    /** A number, or two with {@code ..} between them. */
    RANGE,
    /** An expression, which needs no braces. */
    CONDITION,
    EASE,
    /** A key of the keyboard. */
    KEY,
    /** A path, relative to the file; the field's options are the usual extensions. */
    FILE,
    /** The name of something emitted. */
    SIGNAL,
    /** The tag of a run. */
    TAG,
    /** A picture. */
    GRAPH_ID,
    SOUND_ID,
    FONT_ID,
    /** Fonts, with spaces between them. */
    FONT_IDS,
    SHADER_ID,
    /** A picture, sound or font: what a {@code res} declares. */
    RES_ID,
    OBJ_ID,
    /** A state of the object that the field's {@code of} names, or else of the enclosing object. */
    STATE_ID,
    VAR_ID,
    KIND_ID,
    PARAM_ID;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean isNumber() {
        return this == FLOAT || this == INT;
    }
}
