package dev.kineo;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final List<String> ORDER =
            List.of("xml", "time", "scene", "text", "action", "input", "expr", "machine", "load", "game", "draw");
    private static final JavaClasses CORE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.kineo");

    @Test
    void aPackageUsesOnlyThoseBeforeIt() {
        for (int i = 0; i < ORDER.size(); i++) {
            String[] later = Stream.concat(
                            ORDER.subList(i + 1, ORDER.size()).stream().map(name -> "dev.kineo." + name + ".."),
                            Stream.of("dev.kineo", "dev.kineo.internal.."))
                    .toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage("dev.kineo." + ORDER.get(i) + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(later)
                    .check(CORE);
        }
    }

    @Test
    void noStaticIsMutable() {
        fields().that()
                .areStatic()
                .and()
                .doNotHaveModifier(JavaModifier.SYNTHETIC)
                .should()
                .beFinal()
                .check(CORE);
    }

    @Test
    void theCoreShunsTheMatrixCallsThatMakeJdk25Warn() {
        noClasses()
                .should()
                .callMethod(Matrix3x2d.class, "identity")
                .orShould()
                .callMethod(Matrix3x2d.class, "set", Matrix3x2dc.class)
                .orShould()
                .callConstructor(Matrix3x2d.class, Matrix3x2dc.class)
                .check(CORE);
    }

    @Test
    void theCoreNeedsNoWindow() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.lwjgl..", "javax.swing..")
                .check(CORE);
    }
}
