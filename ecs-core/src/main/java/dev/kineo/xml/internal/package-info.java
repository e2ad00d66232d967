/** The element tree with its source positions, and the property schema. Knows nothing of scenes. Not promised API. */
@NullMarked
package dev.kineo.xml.internal;

import org.jspecify.annotations.NullMarked;
