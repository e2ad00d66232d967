package dev.kineo.editor;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

class BoundariesTest {
    private static final JavaClasses CLASSES = new ClassFileImporter().importPath("target/classes");

    @Test
    void aPackedGameNeedsNothingOfTheEditor() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.kineo.editor..")
                .and()
                .doNotHaveSimpleName("EditCommand")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.kineo.editor..", "javax.swing..", "com.formdev..")
                .check(CLASSES);
    }

    @Test
    void theSampleGamesUseOnlyWhatAnyGameMay() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.kineo.demo..", "dev.kineo.packed")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.kineo..internal..")
                .check(CLASSES);
    }

    @Test
    void theDocumentAndItsEditsKnowNoWidgets() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "..editor.document", "..editor.names", "..editor.edits", "..editor.preview", "..editor.session")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "javax.swing..", "com.formdev..", "..editor.ui")
                .check(CLASSES);
    }
}
