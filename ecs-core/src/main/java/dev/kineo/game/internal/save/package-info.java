/**
 * Turns a running game into a {@code SaveFile}, and builds a game from one. Not part of the promised API.
 *
 * <p>A save, a reload and the hash are all one recording, for different {@code Purpose}s. The owners of state hand over
 * plain records, such as a {@code MachineSnapshot} or a {@code RunState}, which go into the file as they are; a game's own
 * components go by their fields. This package adds only the lasting names: an object is known by where it is written, an
 * XML action by its place and a hash, and anything of Java's by a recipe or the name that the game has given it.
 *
 * <p>A load works in stages, since each needs the one before: scenes, entities and their places, variables, looks,
 * time, runs, machines, and last a game's own components, which may refer to any of these. It starts nothing.
 */
@NullMarked
package dev.kineo.game.internal.save;

import org.jspecify.annotations.NullMarked;
