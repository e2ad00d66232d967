package dev.kineo.action;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static dev.kineo.action.Actions.*;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.action.internal.leaf.LeafTable;
import dev.kineo.action.internal.run.GroupTable;
import dev.kineo.action.internal.run.RunRowTable;
import dev.kineo.action.internal.run.Writes;
import dev.kineo.time.internal.IntColumn;
import dev.kineo.time.internal.Rows;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.management.JMException;
import javax.management.ObjectName;
import org.junit.jupiter.api.Test;

/** Running actions are rows, and each table has one writer. */
class TablesTest {
    private static final JavaClasses CORE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.kineo");

    /** The base class of the systems writes only the table that its subclass gives it. */
    private static final Map<String, Class<?>> WRITERS = Map.of(
            GroupTable.Sequences.class.getName(), SequenceSystem.class,
            GroupTable.Repeats.class.getName(), RepeatSystem.class,
            GroupTable.Spawns.class.getName(), SpawnSystem.class,
            RunRowTable.class.getName(), TableSystem.class);

    private static final Pattern HISTOGRAM_LINE = Pattern.compile("(?m)^ *\\d+: +(\\d+) +\\d+ +(\\S+)");

    @Test
    void eachTableIsWrittenByItsOwnSystemAlone() {
        List<JavaAccess<?>> writes = methodsOfTables()
                .filter(method -> method.isAnnotatedWith(Writes.class))
                .<JavaAccess<?>>flatMap(method -> method.getAccessesToSelf().stream())
                .filter(access -> !access.getOriginOwner().isAssignableTo(RunRowTable.class))
                .toList();

        assertThat(writes).allMatch(TablesTest::comesFromTheOwner);
        assertThat(writes)
                .extracting(access -> access.getTargetOwner().getName())
                .containsAll(WRITERS.keySet());
    }

    @Test
    void whateverChangesATableSaysSo() {
        assertThat(methodsOfTables().filter(method -> method.getModifiers().contains(JavaModifier.PUBLIC)))
                .filteredOn(method -> changesARow(method, new HashSet<>()))
                .isNotEmpty()
                .allMatch(method -> method.isAnnotatedWith(Writes.class));
    }

    @Test
    void theFourSystemsCallNeitherEachOtherNorTheInterpreter() {
        List<Class<?>> systems =
                List.of(IntervalActionSystem.class, SequenceSystem.class, RepeatSystem.class, SpawnSystem.class);
        for (Class<?> system : systems) {
            noClasses()
                    .that()
                    .belongToAnyOf(system, TableSystem.class)
                    .should()
                    .dependOnClassesThat()
                    .belongToAnyOf(Stream.concat(systems.stream(), Stream.of(Interpreter.class, ActionManager.class))
                            .filter(other -> other != system)
                            .toArray(Class<?>[]::new))
                    .check(CORE);
        }
    }

    @Test
    void aHundredThousandRunsKeepNoObjectButTheComponentsOfTheirEntities() throws JMException {
        Kineo kineo = Kineo.builder().build();
        List<Actor> actors =
                Stream.generate(() -> kineo.create().alpha(1)).limit(25_000).toList();
        List<Action> actions = List.of(
                repeatForever(sequence(moveBy(0.1, 5, 5).ease(Ease.BACK_OUT), delay(0.1))),
                spawn(tintTo(9, 0xff8800), fadeOut(9)).tagged("glow"),
                speed(2, jumpBy(9, 5, 5, 10, 3)),
                sequence(rotateBy(4, 90), scaleTo(4, 2)).ease(Ease.SINE_IN));
        kineo.step(0);
        Map<String, Long> before = histogram();

        actors.forEach(actor -> actions.forEach(actor::run));
        kineo.step(0.25);
        Map<String, Long> added = histogram();

        before.forEach((type, count) -> added.merge(type, -count, Long::sum));
        assertThat(Stream.of(IntervalAction.class, SequenceState.class, RepeatState.class, SpawnState.class))
                .allSatisfy(type -> assertThat(added.remove(type.getName())).isBetween(1L, (long) actors.size()));
        // Each kind of run would add 25,000. One page of outcomes serves 64 runs, and the JVM makes objects of its own.
        assertThat(added).allSatisfy((type, count) -> assertThat(count).as(type).isLessThan(10_000));
        assertThat(kineo.actions().all().count()).isEqualTo(100_000);
    }

    private static Stream<JavaMethod> methodsOfTables() {
        return CORE.stream()
                .filter(type -> type.isAssignableTo(RunRowTable.class))
                .flatMap(type -> type.getMethods().stream());
    }

    /** The package of the leaf table is the body of {@link IntervalActionSystem}. */
    private static boolean comesFromTheOwner(JavaAccess<?> access) {
        JavaClass table = access.getTargetOwner();
        Class<?> writer = WRITERS.get(table.getName());
        return table.isEquivalentTo(LeafTable.class)
                ? access.getOriginOwner().getPackageName().equals(table.getPackageName())
                : writer != null && access.getOriginOwner().isEquivalentTo(writer);
    }

    private static boolean changesARow(JavaMethod method, Set<JavaMethod> seen) {
        return seen.add(method)
                && (method.getFieldAccesses().stream()
                                .anyMatch(
                                        access -> access.getAccessType().name().equals("SET"))
                        || method.getMethodCallsFromSelf().stream()
                                .filter(call -> call.getTargetOwner().isAssignableTo(Rows.class)
                                        || call.getTargetOwner().isEquivalentTo(IntColumn.class))
                                .anyMatch(call -> call.getName().startsWith("set")
                                        || call.getTarget()
                                                .resolveMember()
                                                .filter(callee -> changesARow(callee, seen))
                                                .isPresent()));
    }

    /** How many objects of each class are alive. */
    private static Map<String, Long> histogram() throws JMException {
        String text = (String) ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "gcClassHistogram",
                        new Object[] {null},
                        new String[] {String[].class.getName()});
        Map<String, Long> counts = new HashMap<>();
        HISTOGRAM_LINE
                .matcher(text)
                .results()
                .forEach(line -> counts.merge(line.group(2), Long.valueOf(line.group(1)), Long::sum));
        return counts;
    }
}
