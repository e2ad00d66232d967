package dev.kineo.bench;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.regex.Pattern;
import javax.management.JMException;
import javax.management.ObjectName;

/** Warms code up for as long as the compiler needs, which on two cores is seconds at first and no time later on. */
final class Jit {
    private static final Duration LONGEST = Duration.ofSeconds(12);
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(30);
    private static final int QUIET_LOOKS = 3;
    private static final Pattern METHOD_OF_A_CONTESTANT =
            Pattern.compile(" (dev|com\\.(artemis|badlogic)|dorkbox)\\.\\S+::");

    private Jit() {}

    /** Repeats some work until none of a contestant's methods is being compiled, or waits for that. */
    static void await(Runnable work) {
        long start = System.nanoTime();
        for (int quiet = 0; quiet < QUIET_LOOKS && System.nanoTime() - start < LONGEST.toNanos(); ) {
            for (long look = System.nanoTime(); System.nanoTime() - look < BETWEEN_LOOKS.toNanos(); ) {
                work.run();
            }
            quiet = METHOD_OF_A_CONTESTANT.matcher(queue()).find() ? 0 : quiet + 1;
        }
    }

    private static String queue() {
        try {
            return (String) ManagementFactory.getPlatformMBeanServer()
                    .invoke(new ObjectName("com.sun.management:type=DiagnosticCommand"), "compilerQueue", null, null);
        } catch (JMException missing) {
            throw new IllegalStateException("the benchmarks need a HotSpot JVM", missing);
        }
    }
}
