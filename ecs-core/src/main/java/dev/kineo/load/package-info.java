/**
 * Scenes from XML. A file is read into a tree, checked against the schema and compiled into an immutable definition,
 * and only then are entities made, so a file that fails changes nothing. A game adds sections of its own with a schema
 * fragment and a {@link dev.kineo.load.SectionReader}.
 */
@NullMarked
package dev.kineo.load;

import org.jspecify.annotations.NullMarked;
