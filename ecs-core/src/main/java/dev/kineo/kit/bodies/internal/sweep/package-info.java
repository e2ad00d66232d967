/**
 * Moves one upright box among solids for one tick, exactly. It knows nothing of entities.
 *
 * <p>Each convex part of a solid is grown by the box, so that the body is a point, its pivot, and the part is a {@link
 * dev.kineo.kit.bodies.internal.sweep.Piece}: a few half-planes that move at a steady speed. The point's distance from
 * each is a quadratic in time, so a contact is a root, and no speed can skip one.
 *
 * <p>A piece counts as hit only if the point would get deeper into it than a skin of a millionth of a pixel, and the point
 * is then put back on its very surface. What slides along one solid is never that deep in the next, so joints do not catch.
 */
@NullMarked
package dev.kineo.kit.bodies.internal.sweep;

import org.jspecify.annotations.NullMarked;
