package dev.kineo.editor.names;

import dev.kineo.editor.document.Documents;
import dev.kineo.editor.document.GameFolder;
import dev.kineo.xml.internal.FieldType;
import dev.kineo.xml.internal.Folder;
import dev.kineo.xml.internal.Schema;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Has a game's test scripts and the solver's goals follow a renaming, as steps of the open change. */
final class ScriptRenaming {
    private static final Pattern BEFORE_COMMENT = Pattern.compile("(?m)^[^#\r\n]+");
    private static final String WAIT = "wait ";
    private static final Pattern CHECK = Pattern.compile("(?i)\\b((?:wait|expect)\\h+(\\w+)\\h*:\\h*)(.*\\S)");
    private static final Pattern STATE = Pattern.compile("(@?)([^=\\h]+)(\\h*=\\h*)(.+)");
    private static final Pattern PLACE = Pattern.compile("(?<=\\h@)\\S+");

    private final Documents documents;
    private final Path folder;
    private final String label;

    /**
     * @param file any scene of the game
     */
    ScriptRenaming(Documents documents, Path file, String label) {
        this.documents = documents;
        this.label = label;
        folder = Folder.of(new GameMap(documents).startOf(file)).root();
    }

    void scene(Path from, Path to) {
        Path first = folder.resolve(GameMap.USUAL_FIRST);
        rename(Link.written(first, from), Link.written(first, to), ScriptRenaming::inScenes);
    }

    /** An object or a variable, wherever it stands. */
    void name(FieldType renamed, String oldName, String newName, Schema schema) {
        rename(
                oldName,
                newName,
                (line, from, to) ->
                        inNames(line, schema, (type, path, name) -> type == renamed && name.equals(from) ? to : name));
    }

    /** A state of those objects whose path passes a test. */
    void state(Predicate<String> object, String oldName, String newName) {
        rename(
                oldName,
                newName,
                (line, from, to) -> inState(
                        line,
                        state -> object.test(state.group(2)) && state.group(4).equals(from)
                                ? state.group(1) + state.group(2) + state.group(3) + to
                                : state.group()));
    }

    private void rename(String oldName, String newName, LineRenamer renamer) {
        rewrite(line -> renamer.rename(line, oldName, newName));
        // A goal is written as what a script waits for.
        documents.renamed(
                goal -> renamer.rename(WAIT + goal, oldName, newName).substring(WAIT.length()),
                goal -> renamer.rename(WAIT + goal, newName, oldName).substring(WAIT.length()));
    }

    private static String inScenes(String line, String from, String to) {
        return inCheck(line, "scene", name -> name.equals(from) ? to : name);
    }

    private static String inNames(String line, Schema schema, References.Renamer renamer) {
        String tested =
                inCheck(line, "test", test -> References.expressions(FieldType.CONDITION, test, schema, renamer));
        String stated = inState(
                tested,
                state -> state.group(1) + References.path(state.group(2), renamer) + state.group(3) + state.group(4));
        return CHECK.matcher(line).find()
                ? stated
                : References.replace(PLACE, line, place -> References.path(place.group(), renamer));
    }

    private static String inState(String line, Function<Matcher, String> change) {
        return inCheck(line, "state", subject -> References.replace(STATE, subject, change));
    }

    private static String inCheck(String line, String sort, UnaryOperator<String> change) {
        return References.replace(
                CHECK,
                line,
                check -> check.group(2).equalsIgnoreCase(sort)
                        ? check.group(1) + change.apply(check.group(3))
                        : check.group());
    }

    private void rewrite(UnaryOperator<String> line) {
        for (Path script : GameFolder.scripts(folder)) {
            try {
                String text = Files.readString(script);
                String renamed = References.replace(BEFORE_COMMENT, text, match -> line.apply(match.group()));
                if (!renamed.equals(text)) {
                    documents.writeWithScenes(label, script, renamed.getBytes(StandardCharsets.UTF_8));
                }
            } catch (IOException reportedByTest) {
                // A script that cannot be read fails whatever it names, and must not hold up the renaming.
            }
        }
    }

    @FunctionalInterface
    private interface LineRenamer {
        String rename(String line, String from, String to);
    }
}
