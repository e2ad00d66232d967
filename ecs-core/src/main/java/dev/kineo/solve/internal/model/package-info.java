/**
 * What can matter to a goal, worked out from a game's outlines before anything is played.
 *
 * <p>A {@link dev.kineo.solve.internal.model.Fact} is one thing that play can read or change, such as whether a door is open. Each section of each
 * object is a {@link dev.kineo.solve.internal.model.Rule}, whose steps change some facts and depend on others. A
 * {@link dev.kineo.solve.internal.model.Slice} follows those dependencies backwards from the goal. Wherever the outlines leave doubt, a
 * dependency is assumed: too many only make the search slower, but too few would make it wrong.
 */
@NullMarked
package dev.kineo.solve.internal.model;

import org.jspecify.annotations.NullMarked;
