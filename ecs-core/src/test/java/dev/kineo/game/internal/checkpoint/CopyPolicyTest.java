package dev.kineo.game.internal.checkpoint;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.kineo.time.internal.EnginePart;
import dev.kineo.time.internal.Systems;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** Goes by declared types, so it also covers the state that no test happens to change. */
class CopyPolicyTest {
    private static final JavaClasses CORE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.kineo");

    @Test
    void noSystemOrComponentLeadsToAClassThatCheckpointsCannotLookInto() {
        List<Class<?>> roots = CORE.stream()
                .filter(type -> type.isAssignableTo(BaseSystem.class)
                        || type.isAssignableTo(Component.class)
                        || (type.isAssignableTo(EnginePart.class) && !type.isInterface()))
                // The kit's components are checked as a game's own are, and drawing holds no state of the game.
                .filter(type -> !type.getPackageName().matches("dev\\.kineo\\.(kit|draw).*"))
                .<Class<?>>map(JavaClass::reflect)
                .toList();
        assertThat(roots).allMatch(Systems::isCore);

        Set<String> opaque = new TreeSet<>();
        Set<Class<?>> met = new HashSet<>(roots);
        Deque<Class<?>> pending = new ArrayDeque<>(roots);
        while (!pending.isEmpty()) {
            for (Field field : FieldPlan.of(pending.remove()).fields) {
                for (Class<?> held : heldBy(field)) {
                    if (CopyPolicy.of(held) == CopyPolicy.KEPT
                            && held != Object.class
                            && !held.isInterface()
                            && !held.isRecord()) {
                        opaque.add(field.getDeclaringClass().getSimpleName() + "." + field.getName() + " holds "
                                + held.getName());
                    } else if (CopyPolicy.of(held) == CopyPolicy.FIELDS && met.add(held)) {
                        pending.add(held);
                    }
                }
            }
        }

        assertThat(met).hasSizeGreaterThan(roots.size() + 50);
        assertThat(opaque).isEmpty();
    }

    /** The classes in a field's type and Kineo's subclasses of those, but for values and descriptions. */
    private static List<Class<?>> heldBy(Field field) {
        if (!CORE.contain(field.getDeclaringClass())) {
            return List.of();
        }
        return CORE.get(field.getDeclaringClass()).getField(field.getName()).getAllInvolvedRawTypes().stream()
                .filter(type -> !CopyPolicy.keepsAll(type.reflect()))
                .flatMap(type -> CORE.contain(type.getName())
                        ? java.util.stream.Stream.concat(
                                java.util.stream.Stream.of(type), type.getAllSubclasses().stream())
                        : java.util.stream.Stream.of(type))
                .<Class<?>>map(JavaClass::reflect)
                .filter(type -> !CopyPolicy.keepsAll(type))
                // A kit module registers its own state, as any module does.
                .filter(type -> !type.getPackageName().startsWith("dev.kineo.kit"))
                .toList();
    }
}
