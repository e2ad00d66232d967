/** The command line: one class for each command. Results go to standard output, and messages to standard error. */
@NullMarked
package dev.kineo.cli;

import org.jspecify.annotations.NullMarked;
