/** The editor's look: its themes, its icons, and the small widgets that its panels share. */
@NullMarked
package dev.kineo.editor.ui;

import org.jspecify.annotations.NullMarked;
