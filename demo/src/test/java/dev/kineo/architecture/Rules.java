package dev.kineo.architecture;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.artemis.BaseSystem;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import dev.kineo.time.internal.EnginePart;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;

/** The rules that docs/architecture.md states. */
final class Rules {
    /** The packages of ecs-core below {@code dev.kineo}, which is "". Each may use only its own line and those above. */
    private static final List<List<String>> ORDER = List.of(
            List.of("util"),
            List.of("xml"),
            List.of("time"),
            List.of("scene"),
            List.of("sound"),
            List.of("text"),
            List.of("action"),
            List.of("input"),
            List.of("expr"),
            List.of("machine"),
            List.of("load"),
            List.of("game"),
            List.of("draw"),
            List.of("", "internal"),
            List.of("kit"),
            List.of("solve"));

    private static final List<String> OF_DEMO = List.of("cli", "editor", "demo", "packed", "release");

    /** All that one of demo's packages may use of another. */
    private static final Set<String> ENTRY_POINTS = Set.of(
            "dev.kineo.editor.Editor",
            "dev.kineo.demo.Launcher",
            "dev.kineo.packed.Game",
            "dev.kineo.release.Packer",
            "dev.kineo.release.Packer$Contents",
            "dev.kineo.release.GameFiles",
            "dev.kineo.release.TestResult");

    /** All that the renderer, the command line and the editor may use of the core's insides. */
    private static final Pattern FOR_TOOLS = Pattern.compile(
            "dev\\.kineo\\.(internal\\.(tools|history|util)|draw\\.internal|xml\\.internal|load\\.internal\\.(check|logic))\\..*"
                    + "|dev\\.kineo\\.scene\\.internal\\.(SceneSettings|Listeners|decode\\.FramePixels|soundfile\\.(SoundFile|Segment))(\\$.*)?"
                    + "|dev\\.kineo\\.sound\\.internal\\.(Soundtrack|Speaker|Voice)");

    /** Above 25 a package should be split; at this size it must be. */
    static final int MOST_FILES = 28;

    private Rules() {}

    static ArchRule packagesKeepTheirOrder() {
        return classes()
                .should(useOnly(
                        "packages that come before its own in Rules.ORDER",
                        (user, used) -> rank(user) >= 0 && rank(used) >= 0 && rank(used) <= rank(user)));
    }

    static ArchRule onlyTheKitKnowsTheKit() {
        return noClasses()
                .that()
                .resideOutsideOfPackage("dev.kineo.kit..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.kineo.kit..");
    }

    static ArchRule theCoreNeedsNoWindow() {
        return noClasses().should().dependOnClassesThat().resideInAnyPackage("org.lwjgl..", "javax.swing..");
    }

    static ArchRule theCoreShunsTheMatrixCallsThatMakeJdk25Warn() {
        return noClasses()
                .should()
                .callMethod(Matrix3x2d.class, "identity")
                .orShould()
                .callMethod(Matrix3x2d.class, "set", Matrix3x2dc.class)
                .orShould()
                .callConstructor(Matrix3x2d.class, Matrix3x2dc.class);
    }

    static ArchRule theKitAndTheSampleGamesUseNoInternalTypeButTheirOwn() {
        return classes()
                .that(resideInAnyPackage("dev.kineo.kit..", "dev.kineo.demo..", "dev.kineo.packed.."))
                .should(useOnly("promised types and its own", (user, used) -> {
                    int internal = used.getPackageName().indexOf(".internal");
                    String owner = used.getPackageName().substring(0, Math.max(0, internal));
                    return internal < 0
                            || (!owner.equals("dev.kineo") && (user.getPackageName() + ".").startsWith(owner + "."));
                }));
    }

    static ArchRule theToolsUseOneShortListOfTheCoresInsides() {
        return classes()
                .that(DescribedPredicate.describe("are outside ecs-core", (JavaClass type) -> rank(type) < 0))
                .should(useOnly(
                        "the insides that Rules.FOR_TOOLS lists",
                        (user, used) -> rank(used) < 0
                                || !used.getPackageName().contains(".internal")
                                || FOR_TOOLS.matcher(used.getName()).matches()));
    }

    static ArchRule demosPackagesMeetOnlyAtTheirEntryPoints() {
        return classes()
                .that(resideInAnyPackage(
                        OF_DEMO.stream().map(name -> "dev.kineo." + name + "..").toArray(String[]::new)))
                .should(useOnly(
                        "the entry points of demo's other packages",
                        (user, used) -> !OF_DEMO.contains(topOf(used))
                                || topOf(used).equals(topOf(user))
                                || ENTRY_POINTS.contains(used.getName())));
    }

    static ArchRule aPackedGameNeedsNothingOfTheEditor() {
        return noClasses()
                .that()
                .resideInAnyPackage("dev.kineo.cli..", "dev.kineo.demo..", "dev.kineo.packed..", "dev.kineo.release..")
                .and()
                .doNotHaveSimpleName("EditCommand")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.kineo.editor..", "javax.swing..", "com.formdev..");
    }

    static ArchRule theDocumentAndItsEditsKnowNoWidgets() {
        return noClasses()
                .that()
                .resideInAnyPackage(
                        "..editor.document", "..editor.names", "..editor.edits", "..editor.preview", "..editor.session")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "javax.swing..", "com.formdev..", "..editor.ui");
    }

    /** It looks at the fields' values, so it loads their classes through the given loader. */
    static ArchRule nothingStaticCanChange(ClassLoader loader) {
        return fields().that()
                .areStatic()
                .and()
                .doNotHaveModifier(JavaModifier.SYNTHETIC)
                // OpenGL itself keeps a current context for each thread, and this one field mirrors that.
                .and()
                .doNotHaveFullName("dev.kineo.render.internal.GlContext.ENTERED")
                // OpenAL has one listener for the whole process, and this one counts what it hears.
                .and()
                .doNotHaveFullName("dev.kineo.audio.internal.OpenAlSystem$SystemEvents.DEFAULT_CHANGES")
                .should()
                .beFinal()
                .andShould(new HoldsNothingMutable(loader));
    }

    static ArchRule nothingIsInjectedInACircle() {
        return classes()
                .that(DescribedPredicate.describe("are systems or parts of the engine", Rules::isInjectable))
                .should(new ArchCondition<>("not be injected in a circle") {
                    @Override
                    public void check(JavaClass type, ConditionEvents events) {
                        List<JavaClass> path = new ArrayList<>(List.of(type));
                        if (leadsBack(path, new HashSet<>())) {
                            events.add(SimpleConditionEvent.violated(
                                    type,
                                    path.stream()
                                            .map(JavaClass::getSimpleName)
                                            .collect(Collectors.joining(
                                                    " needs ", "", " needs " + type.getSimpleName()))));
                        }
                    }
                });
    }

    /** Promised classes must keep their packages, so only the others count. */
    static ArchRule packagesAreSmall() {
        return classes()
                .that(resideInAPackage("dev.kineo.."))
                .should(new ArchCondition<>("be in a package of about 25 files at most") {
                    @Override
                    public void check(JavaClass type, ConditionEvents events) {
                        long files = !counts(type)
                                ? 0
                                : type.getPackage().getClasses().stream()
                                        .filter(Rules::counts)
                                        .count();
                        if (files > MOST_FILES) {
                            events.add(SimpleConditionEvent.violated(
                                    type, type.getPackageName() + " has " + files + " files; give it sub-packages"));
                        }
                    }
                });
    }

    private static boolean counts(JavaClass type) {
        boolean promised = type.getModifiers().contains(JavaModifier.PUBLIC)
                && !type.getPackageName().contains(".internal")
                && !OF_DEMO.contains(topOf(type));
        return type.isTopLevelClass()
                && !type.isArray()
                && !promised
                && !type.getSimpleName().equals("package-info");
    }

    private static ArchCondition<JavaClass> useOnly(String what, BiPredicate<JavaClass, JavaClass> allowed) {
        return new ArchCondition<>("use only " + what) {
            @Override
            public void check(JavaClass user, ConditionEvents events) {
                user.getDirectDependenciesFromSelf().forEach(use -> {
                    JavaClass used = use.getTargetClass().getBaseComponentType();
                    if (used.getName().startsWith("dev.kineo.") && !allowed.test(user, used)) {
                        events.add(SimpleConditionEvent.violated(use, use.getDescription()));
                    }
                });
            }
        };
    }

    /** The name after {@code dev.kineo} in a class's package; "util" for {@code internal.util}. */
    private static String topOf(JavaClass type) {
        return type.getPackageName().replaceFirst("^dev\\.kineo\\.?(?:internal\\.(?=util))?([^.]*).*", "$1");
    }

    /** -1 for a package that has no place in the order. */
    private static int rank(JavaClass type) {
        String top = topOf(type);
        return IntStream.range(0, ORDER.size())
                .filter(i -> ORDER.get(i).contains(top))
                .findFirst()
                .orElse(-1);
    }

    private static boolean isInjectable(JavaClass type) {
        return type.isAssignableTo(BaseSystem.class) || type.isAssignableTo(EnginePart.class);
    }

    /** Extends a path until it needs its own first class, and returns whether it does. */
    private static boolean leadsBack(List<JavaClass> path, Set<JavaClass> seen) {
        for (JavaClass needed : needs(path.get(path.size() - 1))) {
            if (needed.equals(path.get(0))) {
                return true;
            }
            if (seen.add(needed)) {
                path.add(needed);
                if (leadsBack(path, seen)) {
                    return true;
                }
                path.remove(path.size() - 1);
            }
        }
        return false;
    }

    /** The systems and parts that a class has in its fields or takes in a constructor, also behind an interface. */
    private static List<JavaClass> needs(JavaClass type) {
        return Stream.concat(
                        type.getAllFields().stream().map(JavaField::getRawType).filter(Rules::isInjectable),
                        type.getConstructors().stream()
                                .flatMap(constructor -> constructor.getRawParameterTypes().stream()))
                .filter(needed -> needed.getName().startsWith("dev.kineo."))
                .flatMap(needed -> Stream.concat(Stream.of(needed), needed.getAllSubclasses().stream()))
                .filter(needed -> isInjectable(needed) && !needed.isInterface())
                .toList();
    }
}
