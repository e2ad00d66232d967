/**
 * The programs that paint and compose everything in demo/games. They are no tests: {@link dev.kineo.art.Studio} runs
 * them by hand, and their output is committed.
 */
@NullMarked
package dev.kineo.art;

import org.jspecify.annotations.NullMarked;
