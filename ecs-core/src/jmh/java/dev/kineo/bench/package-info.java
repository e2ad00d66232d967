/**
 * The benchmarks, which {@code mvn -q -Pbench} runs. A class marked {@link dev.kineo.bench.Workload} has a JMH benchmark
 * for each contestant, and checks in its tear-down that the contestant did the work.
 */
@NullMarked
package dev.kineo.bench;

import org.jspecify.annotations.NullMarked;
