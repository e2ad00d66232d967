/** The outlines and paths of a scene, as the schema describes them, and the edits of their points. Nothing here knows Swing. */
@NullMarked
package dev.kineo.editor.shapes;

import org.jspecify.annotations.NullMarked;
