/**
 * What only some games need, as modules: a package for each. They are written on the promised API alone, as anyone's module
 * is, and nothing else in Kineo's core knows of them. {@link dev.kineo.kit.Kit} gives them all.
 */
@NullMarked
package dev.kineo.kit;

import org.jspecify.annotations.NullMarked;
