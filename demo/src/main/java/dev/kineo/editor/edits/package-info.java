/** What an author can do to a scene. Each call is one change of the document, or is refused. Nothing here knows Swing. */
@NullMarked
package dev.kineo.editor.edits;

import org.jspecify.annotations.NullMarked;
