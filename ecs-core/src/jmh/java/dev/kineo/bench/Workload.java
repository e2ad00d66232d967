package dev.kineo.bench;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a JMH class as a row of the table, for each value of its {@code @Param n}. Its benchmark {@code kineo} is set
 * against the fastest of the others, which are named by their methods; one whose name begins with {@code aside} is only
 * shown. A {@code public static List<String> notes()} adds lines under the table, and a like {@code lacks()} that gives a reason has it skipped.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Workload {
    /** Its name in the table, and for {@code -Dbench=}. */
    String value();

    /**
     * Further parameters, for whose every combination the contestants are compared. The table then has the worst ratio
     * and the geometric mean. A {@code public static boolean has(String contestant, List<String> cell)} leaves some out.
     */
    String[] cells() default {};
}
