/** A reader for each format of atlas, and what they share: the pages, and the rules for names. Not part of the promised API. */
@NullMarked
package dev.kineo.kit.atlases.internal;

import org.jspecify.annotations.NullMarked;
