/** What the loader, the facade and saves need of the machines. Not part of the promised API. */
@NullMarked
package dev.kineo.machine.internal;

import org.jspecify.annotations.NullMarked;
