package dev.kineo.editor.help;

import dev.kineo.editor.document.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** The manual's pages, which are packed with the editor. */
public final class Manual {
    /** Where the editor's own pages begin. */
    public static final String HOME = "editor.md";

    public static final String TUTORIAL = "tutorial.md";

    private static final String FOLDER = "dev/kineo/editor/manual/";

    private final URL home = Objects.requireNonNull(
            Manual.class.getResource("/" + FOLDER + HOME), "the manual is not on the class path");
    private final List<Page> pages;

    /** Reads all pages. */
    public Manual() {
        try {
            List<Page> read = new ArrayList<>();
            for (String file : files()) {
                try (InputStream in = new URL(home, file).openStream()) {
                    read.add(new Page(file, new String(in.readAllBytes(), StandardCharsets.UTF_8)));
                }
            }
            pages = read.stream()
                    .sorted(Comparator.comparing((Page page) -> !page.file.equals(HOME))
                            .thenComparing(page -> !page.isOfEditor())
                            .thenComparing(Page::title))
                    .toList();
        } catch (IOException | URISyntaxException failure) {
            throw new Refusal("The manual cannot be read: " + failure.getMessage() + ".");
        }
    }

    /** The editor's pages come first. */
    List<Page> pages() {
        return pages;
    }

    Optional<Page> page(String file) {
        return pages.stream().filter(page -> page.file.equals(file)).findFirst();
    }

    /** The pages that have all the words; first those with one in their title, and then those that have them most often. */
    List<Page> search(String query) {
        List<String> words = List.of(StringUtils.split(query.toLowerCase(Locale.ROOT)));
        return pages.stream()
                .filter(page -> words.stream().allMatch(word -> Strings.CI.contains(page.text, word)))
                .sorted(Comparator.comparing((Page page) ->
                                words.stream().noneMatch(word -> Strings.CI.contains(page.title(), word)))
                        .thenComparingInt(page -> -words.stream()
                                .mapToInt(word -> StringUtils.countMatches(page.text.toLowerCase(Locale.ROOT), word))
                                .sum()))
                .toList();
    }

    /** A picture, by its path from the pages; empty if it is not packed with them. */
    static Optional<URL> picture(String path) {
        return Optional.ofNullable(Manual.class.getResource("/" + FOLDER + path));
    }

    private List<String> files() throws IOException, URISyntaxException {
        if (home.openConnection() instanceof JarURLConnection jar) {
            return pagesAmong(jar.getJarFile().stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.startsWith(FOLDER))
                    .map(name -> name.substring(FOLDER.length())));
        }
        try (Stream<Path> files = Files.list(Path.of(home.toURI().resolve(".")))) {
            return pagesAmong(files.map(file -> String.valueOf(file.getFileName())));
        }
    }

    private static List<String> pagesAmong(Stream<String> names) {
        return names.filter(name -> name.matches("[\\w-]+\\.md")).toList();
    }

    /** A page, whose text is Markdown. */
    record Page(String file, String text) {
        String title() {
            return text.lines()
                    .filter(line -> line.startsWith("# "))
                    .findFirst()
                    .map(line -> line.substring(2).replace("`", ""))
                    .orElse(file);
        }

        boolean isOfEditor() {
            return file.startsWith("editor") || file.equals(TUTORIAL);
        }
    }
}
