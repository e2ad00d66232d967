/**
 * The pointer and the keys, and what is under the pointer. A window feeds {@link dev.kineo.input.Input} just as a test
 * does. Picking reads the {@link dev.kineo.input.Pickable} component, and knows nothing of machines.
 */
@NullMarked
package dev.kineo.input;

import org.jspecify.annotations.NullMarked;
