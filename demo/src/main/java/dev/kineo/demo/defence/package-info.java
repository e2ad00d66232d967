/**
 * Low Tide, a tower defence in Java alone. Start at {@link dev.kineo.demo.defence.Defence}.
 *
 * <p>All that fights lies under one entity, the field. Pausing that, or doubling its time scale, leaves the menu beside
 * it alive; and since it is marked as saved, so is all under it, with its actions half way.
 */
@NullMarked
package dev.kineo.demo.defence;

import org.jspecify.annotations.NullMarked;
