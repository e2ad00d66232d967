/**
 * What an entity is: where it stands ({@link dev.kineo.scene.Transform}, {@link dev.kineo.scene.Box}), how it looks
 * ({@link dev.kineo.scene.Sprite}, {@link dev.kineo.scene.Tint}, {@link dev.kineo.scene.Text}), and the pictures, fonts
 * and sounds that it uses. Every component but the transform is optional.
 *
 * <p>Four small interfaces let the other packages work on entities without knowing each other: a {@link
 * dev.kineo.scene.Property} is a number of an entity, a {@link dev.kineo.scene.Value} a number that is read when it is
 * needed, a {@link dev.kineo.scene.Target} a way to find an entity, and an {@link dev.kineo.scene.Effect} a change that
 * takes no time.
 *
 * <p>x runs right, y runs down, and angles are degrees clockwise.
 */
@NullMarked
package dev.kineo.scene;

import org.jspecify.annotations.NullMarked;
