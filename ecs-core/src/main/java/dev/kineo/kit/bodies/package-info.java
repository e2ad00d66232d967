/**
 * Things that run, jump and bump into each other. This is movement for games, and not rigid-body physics.
 *
 * <p>A {@link dev.kineo.kit.bodies.Body} is an upright box that moves on ticks, and is swept exactly against each {@link
 * dev.kineo.kit.bodies.Solid} and the solid tiles of maps. {@link dev.kineo.kit.bodies.Tags} say what an entity is, so that
 * machines and listeners can wait for touches. Add and remove all three through the entity's {@link dev.kineo.Actor}.
 * {@link dev.kineo.kit.bodies.Collisions} has the listeners and the searches.
 */
@NullMarked
package dev.kineo.kit.bodies;

import org.jspecify.annotations.NullMarked;
