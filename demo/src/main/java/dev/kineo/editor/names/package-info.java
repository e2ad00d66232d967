/** What the names in a scene mean: which exist, what a field may name, and what refers to what. Nothing here knows Swing. */
@NullMarked
package dev.kineo.editor.names;

import org.jspecify.annotations.NullMarked;
