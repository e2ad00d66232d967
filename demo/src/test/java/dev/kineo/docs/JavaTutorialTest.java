package dev.kineo.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/** Puts the Java tutorial's game together as its reader does, and runs the test that it ends with. */
class JavaTutorialTest {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```java\\R(.*?)^```");

    @Test
    void leadsToAGameThatPassesItsTest(@TempDir Path folder) throws IOException, ReflectiveOperationException {
        String types = "";
        for (String block : blocks("java-tutorial.md")) {
            if (block.contains("class ") && block.endsWith("}\n") && !block.startsWith("Kineo")) {
                types += block;
            } else if (block.startsWith("Kineo kineo =")) {
                types = types.replaceFirst("(?s)Kineo kineo = Kineo\\.builder.*?;", block);
            } else {
                types = types.replace("return kineo;", block + "return kineo;");
            }
        }
        Path source = Files.writeString(
                folder.resolve("Page.java"), blocks("java.md").get(0) + "interface Page {" + types + "}");
        assertThat(ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(
                                System.out,
                                System.err,
                                "-proc:none",
                                "-encoding",
                                "UTF-8",
                                "-cp",
                                System.getProperty("java.class.path"),
                                source.toString()))
                .isZero();
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            Class<?> test = loader.loadClass("Page$GameTest");
            assertThat(ReflectionSupport.findMethods(
                            test, method -> method.isAnnotationPresent(Test.class), HierarchyTraversalMode.TOP_DOWN))
                    .hasSize(2)
                    .allSatisfy(method -> ReflectionSupport.invokeMethod(method, ReflectionSupport.newInstance(test)));
        }
    }

    private static List<String> blocks(String page) throws IOException {
        return BLOCK.matcher(Files.readString(Path.of("../docs", page)))
                .results()
                .map(block -> block.group(1))
                .toList();
    }
}
