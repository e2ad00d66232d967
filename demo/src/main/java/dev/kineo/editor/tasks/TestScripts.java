package dev.kineo.editor.tasks;

import dev.kineo.editor.document.GameFolder;
import dev.kineo.editor.session.Workspace;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Keeps what was played or solved as a test script. */
final class TestScripts {

    private TestScripts() {}

    /** Writes a script under the first free name that begins with a word, as one undo, and says so. */
    static void keep(Workspace workspace, String word, String script) {
        Path file = workspace.folder().resolve(GameFolder.TESTS).resolve(word + ".txt");
        for (int number = 2; Files.exists(file); number++) {
            file = file.resolveSibling(word + "-" + number + ".txt");
        }
        workspace.documents().write("Keep as a Test", file, script.getBytes(StandardCharsets.UTF_8));
        workspace.current().notice("Kept as " + workspace.nameOf(file) + ". Test plays it from now on.");
    }
}
