/** How bodies are moved and touches found; {@link dev.kineo.kit.bodies.internal.Simulation} tells of the design. Not part of the promised API. */
@NullMarked
package dev.kineo.kit.bodies.internal;

import org.jspecify.annotations.NullMarked;
