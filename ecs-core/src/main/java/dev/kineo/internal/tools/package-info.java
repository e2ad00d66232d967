/**
 * What the renderer, the command line and the editor need of a game beyond the promised API. {@link dev.kineo.internal.tools.Display}
 * is for showing it, {@link dev.kineo.internal.tools.Inspection} for looking into it, and {@link dev.kineo.internal.tools.Project} for
 * its files. Not part of the promised API.
 */
@NullMarked
package dev.kineo.internal.tools;

import org.jspecify.annotations.NullMarked;
