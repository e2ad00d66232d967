/** The workloads that play a sample game. */
@NullMarked
package dev.kineo.demo.bench;

import org.jspecify.annotations.NullMarked;
