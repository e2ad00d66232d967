package dev.kineo.editor.document;

import dev.kineo.InputScript;
import dev.kineo.xml.LoadException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Finds the files in a game's folder. An author may open a file that lies anywhere, so the search has limits. */
public final class GameFolder {
    /** Where a game keeps its test scripts. */
    public static final String TESTS = "tests";

    private static final long LARGEST_SCRIPT_ELSEWHERE = 1 << 20;
    private static final int DEEPEST = 5;
    private static final int MOST_ENTRIES = 20_000;
    private static final int HEAD_BYTES = 4096;
    private static final Set<String> NOT_THE_AUTHORS = Set.of("target", "build", "node_modules");
    private static final Pattern COMMENT = Pattern.compile("(?s)<!--.*?(?:-->|$)");
    private static final Pattern FIRST_TAG = Pattern.compile("<([\\p{L}][\\w:.-]*)");

    private GameFolder() {}

    /** Its files, those nearest to the top first; without hidden ones, and what a build has made. */
    public static List<Path> files(Path folder) {
        List<Path> files = new ArrayList<>();
        List<Path> level = List.of(folder);
        int seen = 0;
        for (int depth = 0; depth < DEEPEST; depth++) {
            List<Path> below = new ArrayList<>();
            for (int i = 0; i < level.size() && seen < MOST_ENTRIES; i++) {
                for (Path entry : entries(level.get(i))) {
                    seen++;
                    if (Files.isRegularFile(entry)) {
                        files.add(entry);
                    } else if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)
                            && !NOT_THE_AUTHORS.contains(String.valueOf(entry.getFileName()))) {
                        below.add(entry);
                    }
                }
            }
            level = below;
        }
        return files;
    }

    /** Whether a file is XML that begins as a scene does, well-formed or not. */
    public static boolean isScene(Path file) {
        if (!String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).endsWith(".xml")) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            // Without its zeros, UTF-16 reads as ASCII.
            String head = new String(in.readNBytes(HEAD_BYTES), StandardCharsets.ISO_8859_1).replace("\0", "");
            Matcher tag = FIRST_TAG.matcher(COMMENT.matcher(head).replaceAll(""));
            return !tag.find()
                    || tag.group(1).equalsIgnoreCase(Tags.SCENE)
                    || tag.group(1).equalsIgnoreCase(Tags.OBJECT);
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** Every text in the folder of tests, and any other that reads as a script. */
    public static List<Path> scripts(Path folder) {
        return files(folder).stream()
                .filter(file -> FilenameUtils.isExtension(file.toString(), "txt")
                        && (file.startsWith(folder.resolve(TESTS)) || isScript(file)))
                .sorted()
                .toList();
    }

    private static boolean isScript(Path file) {
        try {
            if (Files.size(file) > LARGEST_SCRIPT_ELSEWHERE
                    || Files.readString(file).lines().allMatch(line -> line.isBlank() || line.startsWith("#"))) {
                return false;
            }
            InputScript unused = InputScript.read(file);
            return true;
        } catch (IOException | LoadException someOtherText) {
            return false;
        }
    }

    private static List<Path> entries(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.limit(MOST_ENTRIES)
                    .filter(entry -> !String.valueOf(entry.getFileName()).startsWith("."))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException unreadable) {
            return List.of();
        }
    }
}
