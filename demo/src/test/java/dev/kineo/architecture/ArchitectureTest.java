package dev.kineo.architecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import dev.kineo.Kineo;
import dev.kineo.editor.Editor;
import dev.kineo.render.RenderSystem;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** It is in this module because only this one sees all three. */
class ArchitectureTest {
    private static final JavaClasses CORE = modulesOf(Kineo.class);
    private static final JavaClasses ALL = modulesOf(Kineo.class, RenderSystem.class, Editor.class);

    static List<ArchRule> theCoreKeeps() {
        return List.of(
                Rules.packagesKeepTheirOrder(),
                Rules.onlyTheKitKnowsTheKit(),
                Rules.theCoreNeedsNoWindow(),
                Rules.theCoreShunsTheMatrixCallsThatMakeJdk25Warn());
    }

    @ParameterizedTest
    @MethodSource
    void theCoreKeeps(ArchRule rule) {
        rule.check(CORE);
    }

    static List<ArchRule> everyModuleKeeps() {
        return List.of(
                Rules.nothingStaticCanChange(ArchitectureTest.class.getClassLoader()),
                Rules.nothingIsInjectedInACircle(),
                Rules.packagesAreSmall(),
                Rules.theKitAndTheSampleGamesUseNoInternalTypeButTheirOwn(),
                Rules.theToolsUseOneShortListOfTheCoresInsides(),
                Rules.demosPackagesMeetOnlyAtTheirEntryPoints(),
                Rules.aPackedGameNeedsNothingOfTheEditor(),
                Rules.theDocumentAndItsEditsKnowNoWidgets());
    }

    @ParameterizedTest
    @MethodSource
    void everyModuleKeeps(ArchRule rule) {
        rule.check(ALL);
    }

    private static JavaClasses modulesOf(Class<?>... members) {
        return new ClassFileImporter()
                .importUrls(Stream.of(members)
                        .map(member ->
                                member.getProtectionDomain().getCodeSource().getLocation())
                        .toList());
    }
}
