/** The Help window: the manual that is packed with the editor, and the list of shortcuts. */
@NullMarked
package dev.kineo.editor.help;

import org.jspecify.annotations.NullMarked;
