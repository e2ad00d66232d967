package dev.kineo.docs;

import static java.util.function.Predicate.not;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Kineo;
import dev.kineo.KineoBuilder;
import dev.kineo.kit.Kit;
import dev.kineo.xml.Diagnostic;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The examples of the README and the manual compile or load, and their links lead somewhere. */
class ManualTest {
    private static final Path ROOT = Path.of("..");
    private static final Pattern TYPE = Pattern.compile("(?m)^(\\w+ )*(class|record|interface|enum) ");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]+)");

    @TempDir
    Path folder;

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(
                            Stream.of(ROOT.resolve("README.md")),
                            docs.filter(file -> file.toString().endsWith(".md")).sorted())
                    .toList();
        }
    }

    /** A block holds either types, which the page's other blocks may use, or statements. The Java guide begins with the imports. */
    @ParameterizedTest
    @MethodSource("pages")
    void theJavaCompiles(Path page) throws IOException {
        String imports = blocks(ROOT.resolve("docs/java.md"), "java").get(0);
        StringBuilder source = new StringBuilder(imports + "interface Page {\n");
        for (String block :
                blocks(page, "java").stream().filter(not(imports::equals)).toList()) {
            source.append(
                    TYPE.matcher(block).find()
                            ? block
                            : "class At%s { Kineo kineo; Actor actor; void run() throws Exception {\n%s}}\n"
                                    .formatted(source.length(), block));
        }
        Path file = Files.writeString(folder.resolve("Page.java"), source.append('}'));
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StringWriter messages = new StringWriter();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            List<String> options =
                    List.of("-proc:none", "-d", folder.toString(), "-cp", System.getProperty("java.class.path"));
            assertThat(compiler.getTask(messages, files, null, options, null, files.getJavaFileObjects(file))
                            .call())
                    .as(messages::toString)
                    .isTrue();
        }
    }

    /** A scene may name the files in docs/assets, and the sections of a schema that stands before it on the page. */
    @ParameterizedTest
    @MethodSource("pages")
    void theXmlLoads(Path page) throws IOException {
        PathUtils.copyDirectory(ROOT.resolve("docs/assets"), folder);
        KineoBuilder builder = Kineo.builder().with(Kit.all());
        for (String block : blocks(page, "xml")) {
            Path file = Files.writeString(Files.createTempFile(folder, "example", ".xml"), block);
            if (block.contains("<machine")) {
                builder.schema(file);
            } else {
                assertThat(builder.build().check(file))
                        .as(block)
                        .noneMatch(found -> found.severity() == Diagnostic.Severity.ERROR);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void theLinksLeadSomewhere(Path page) throws IOException {
        assertThat(LINK.matcher(Files.readString(page)).results().map(link -> page.resolveSibling(link.group(1))))
                .allMatch(Files::exists);
    }

    private static List<String> blocks(Path page, String language) throws IOException {
        return Pattern.compile("(?ms)^```" + language + "\\R(.*?)^```")
                .matcher(Files.readString(page))
                .results()
                .map(block -> block.group(1))
                .toList();
    }
}
