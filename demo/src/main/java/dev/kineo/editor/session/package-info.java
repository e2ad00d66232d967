/** The open game and its tabs: for each, the document, what is selected, what is shown, and what is wrong. Nothing here knows Swing. */
@NullMarked
package dev.kineo.editor.session;

import org.jspecify.annotations.NullMarked;
