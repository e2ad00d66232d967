package dev.kineo.editor.document;

/** The few names whose meaning a schema cannot tell: what an object, a state and a kind are. */
public final class Tags {
    public static final String SCENE = "scene";
    public static final String OBJECT = "obj";
    public static final String KIND = "kind";
    public static final String PARAMETER = "param";
    public static final String STATE = "st";

    public static final String RESOURCE = "res";
    public static final String INCLUDE = "include";

    public static final String ID = "id";
    public static final String NOTE = "nm";
    public static final String SOURCE = "src";
    public static final String OF_KIND = "kn";
    public static final String FIRST_STATE = "state";
    public static final String VALUE = "value";
    public static final String SELF = "self";

    private Tags() {}
}
