/** The list of problems, and the XML pane with its colours and completion. */
@NullMarked
package dev.kineo.editor.problems;

import org.jspecify.annotations.NullMarked;
