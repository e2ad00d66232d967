package dev.kineo.editor.preview;

/**
 * What the view must show otherwise than the file says.
 *
 * @param machine the offset of an object or kind that is to be in another state than its first; or -1
 * @param state that state
 * @param kind the offset of a kind that is to have a sample instance; or -1
 * @param run the XML of one run that the machine starts, while all else stands still; or an empty string
 */
public record Focus(int machine, String state, int kind, String run) {
    public static final Focus NONE = new Focus(-1, "", -1);

    public Focus(int machine, String state, int kind) {
        this(machine, state, kind, "");
    }
}
