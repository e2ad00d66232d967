/** The scene as a tree, and the menu of what the schema lets an author add to it. */
@NullMarked
package dev.kineo.editor.outline;

import org.jspecify.annotations.NullMarked;
