package dev.kineo.editor.tasks;

import dev.kineo.editor.document.GameFolder;
import dev.kineo.editor.session.Workspace;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.internal.Folder;
import java.nio.file.Path;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A line of what a task has found.
 *
 * @param glyph null for a line that only goes on from the one above
 * @param open what a click on it does; null if nothing
 */
record Result(
        @Nullable Glyph glyph,
        Ink ink,
        String title,
        String detail,
        @Nullable Runnable open) {
    static Result note(String text) {
        return new Result(null, Ink.MUTED, text, "", null);
    }

    /** A click goes to the place, if that is in a scene. */
    static Result of(Diagnostic diagnostic, Workspace workspace) {
        Path file = Folder.identity(diagnostic.file());
        return new Result(
                diagnostic.isError() ? Glyph.ERROR : Glyph.WARNING,
                diagnostic.isError() ? Ink.ERROR : Ink.WARNING,
                StringUtils.capitalize(diagnostic.message()),
                workspace.nameOf(file) + ", line " + diagnostic.line(),
                GameFolder.isScene(file) ? () -> workspace.current().goTo(diagnostic) : null);
    }
}
