package dev.kineo.editor.document;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.internal.util.WholeFiles;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/**
 * What another program has made of a document's file, merged with the edits that are not saved.
 *
 * @param document as it is being edited
 * @param onDisk its file as it is now
 * @param merge of the two
 */
public record OutsideEdit(SceneDocument document, SceneFile onDisk, Merge merge) {
    /** Reads the file, and changes nothing. */
    public static OutsideEdit of(SceneDocument document) {
        SceneFile onDisk = SceneFile.open(document.file().path());
        String mine = document.text();
        Merge merge = !document.isModified() || onDisk.whyReadOnly().isEmpty()
                ? Merge.of(document.file().text(), mine, onDisk.text(), text -> isWellFormed(document, text))
                : new Merge(mine, onDisk.text(), List.of(new Merge.Clash(1, mine, onDisk.text())));
        return new OutsideEdit(document, onDisk, merge);
    }

    public boolean hasClash() {
        return !merge.clashes().isEmpty();
    }

    /** Takes the merged text, with the other program's side of each clash. That can be undone. */
    public void takeTheirs() {
        document.reload((document.isModified() ? "Merge " : "Reload ") + onDisk.name(), onDisk, merge.theirs());
    }

    /** Takes the merged text, with the author's side of each clash. */
    public void keepMine() {
        if (onDisk.whyReadOnly().isEmpty()) {
            document.reload("Merge " + onDisk.name(), onDisk, merge.mine());
        } else {
            // No text can be kept in a file that is read-only here, so the author's takes its place.
            document.save(onDisk.path());
        }
    }

    /** The same, once the other version has been copied whole to a file beside it, which is given. */
    @CanIgnoreReturnValue
    public Path keepBoth() {
        Path copy = onDisk.path().resolveSibling(onDisk.name() + ".theirs");
        for (int number = 2; Files.exists(copy, LinkOption.NOFOLLOW_LINKS); number++) {
            copy = copy.resolveSibling(onDisk.name() + ".theirs" + number);
        }
        try {
            WholeFiles.write(copy, Objects.requireNonNullElse(onDisk.bytes(), new byte[0]), true);
        } catch (IOException failure) {
            throw new Refusal("The other version cannot be kept in %s: %s. Nothing has changed."
                    .formatted(copy, WholeFiles.reason(failure)));
        }
        keepMine();
        return copy;
    }

    private static boolean isWellFormed(SceneDocument document, String text) {
        Diagnostics faults = new Diagnostics();
        return Document.parse(document.file().path(), text, document.schema().unclosed(), faults)
                                .root()
                        != null
                && !faults.hasErrors();
    }
}
