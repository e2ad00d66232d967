/**
 * The demos that kineo.jar carries, and their menu. Their scenes, art and sound are in demo/games, which the build copies
 * onto the class path. They use only what any game may use.
 */
@NullMarked
package dev.kineo.demo;

import org.jspecify.annotations.NullMarked;
