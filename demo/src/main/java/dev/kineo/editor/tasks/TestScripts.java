package dev.kineo.editor.tasks;

import dev.kineo.InputScript;
import dev.kineo.editor.document.GameFolder;
import dev.kineo.editor.session.Workspace;
import dev.kineo.xml.LoadException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FilenameUtils;

/** A game's test scripts on disk. */
final class TestScripts {
    private static final String FOLDER = "tests";
    private static final long LARGEST_ELSEWHERE = 1 << 20;

    private TestScripts() {}

    /** Every text in the folder of tests, and any other that reads as a script. */
    static List<Path> of(Path game) {
        return GameFolder.files(game).stream()
                .filter(file -> FilenameUtils.isExtension(file.toString(), "txt")
                        && (file.startsWith(game.resolve(FOLDER)) || isScript(file)))
                .sorted()
                .toList();
    }

    /** Writes a script under the first free name that begins with a word, as one undo, and says so. */
    static void keep(Workspace workspace, String word, String script) {
        Path file = workspace.folder().resolve(FOLDER).resolve(word + ".txt");
        for (int number = 2; Files.exists(file); number++) {
            file = file.resolveSibling(word + "-" + number + ".txt");
        }
        workspace.documents().write("Keep as a Test", file, script.getBytes(StandardCharsets.UTF_8));
        workspace.current().notice("Kept as " + workspace.nameOf(file) + ". Test plays it from now on.");
    }

    private static boolean isScript(Path file) {
        try {
            if (Files.size(file) > LARGEST_ELSEWHERE
                    || Files.readString(file).lines().allMatch(line -> line.isBlank() || line.startsWith("#"))) {
                return false;
            }
            InputScript unused = InputScript.read(file);
            return true;
        } catch (IOException | LoadException someOtherText) {
            return false;
        }
    }
}
