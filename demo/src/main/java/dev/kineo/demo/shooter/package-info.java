/**
 * Night Patrol, the shoot-'em-up that docs/java.md teaches from. Start reading at {@link
 * dev.kineo.demo.shooter.Shooter}. Its scene, kinds and waves are in demo/games/shooter.
 */
@NullMarked
package dev.kineo.demo.shooter;

import org.jspecify.annotations.NullMarked;
