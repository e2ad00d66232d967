package dev.kineo.released;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Kineo;
import dev.kineo.window.Window;
import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import java.io.File;
import java.lang.reflect.Modifier;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import javassist.CtClass;
import javassist.CtMember;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compares the classes of 1.0.0, but for its internal ones, with today's. */
class ReleasedApiTest {
    private static final File RELEASED = new File("src/test/resources/dev/kineo/released/1.0.0/api.jar");

    @TempDir
    Path folder;

    @Test
    void allThatWasReleasedStillLinksAndCompiles() throws URISyntaxException {
        assertThat(breaks(List.of(jarOf(Kineo.class), jarOf(Window.class)))).isEmpty();
    }

    @Test
    void aClassThatHasGoneIsFound() throws URISyntaxException {
        assertThat(breaks(List.of(jarOf(Kineo.class))))
                .anyMatch(found -> found.startsWith("dev.kineo.window.Window: CLASS_REMOVED"));
    }

    private static List<String> breaks(List<JApiCmpArchive> today) {
        JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
        options.getIgnoreMissingClasses().setIgnoreAllMissingClasses(true);
        options.setNoAnnotations(true);
        return new JarArchiveComparator(options)
                .compare(List.of(new JApiCmpArchive(RELEASED, "1.0.0")), today).stream()
                        .filter(type -> isPromised(type.getOldClass().map(CtClass::getModifiers)))
                        .flatMap(ReleasedApiTest::breaks)
                        .toList();
    }

    private static Stream<String> breaks(JApiClass type) {
        return Stream.<Stream<? extends JApiCompatibility>>of(
                        Stream.of(type),
                        Stream.of(type.getSuperclass())
                                .filter(above ->
                                        isPromised(above.getOldSuperclass().map(CtClass::getModifiers))),
                        type.getInterfaces().stream(),
                        type.getConstructors().stream()
                                .filter(made ->
                                        isPromised(made.getOldConstructor().map(CtMember::getModifiers))),
                        type.getMethods().stream()
                                .filter(method -> isPromised(method.getOldMethod()
                                        .or(method::getNewMethod)
                                        .map(CtMember::getModifiers))),
                        type.getFields().stream()
                                .filter(field ->
                                        isPromised(field.getOldFieldOptional().map(CtMember::getModifiers))))
                .<JApiCompatibility>flatMap(parts -> parts)
                .flatMap(part -> part.getCompatibilityChanges().stream()
                        .filter(change -> !change.isBinaryCompatible() || !change.isSourceCompatible())
                        .map(change -> type.getFullyQualifiedName() + ": " + change.getType() + " in " + part));
    }

    private static boolean isPromised(Optional<Integer> modifiers) {
        return modifiers
                .filter(bits -> Modifier.isPublic(bits) || Modifier.isProtected(bits))
                .isPresent();
    }

    /** Before the build has packaged a library, that is a folder of classes. */
    private JApiCmpArchive jarOf(Class<?> type) throws URISyntaxException {
        Path library =
                Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
        if (Files.isDirectory(library)) {
            Path jar = folder.resolve(type.getSimpleName() + ".jar");
            assertThat(ToolProvider.findFirst("jar")
                            .orElseThrow()
                            .run(System.out, System.err, "c0f", jar.toString(), "-C", library.toString(), "."))
                    .isZero();
            library = jar;
        }
        return new JApiCmpArchive(library.toFile(), "2.0.0");
    }
}
