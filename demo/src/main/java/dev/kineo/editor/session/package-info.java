/** One sitting at the editor: the document, what is selected, what is shown, and what is wrong. Nothing here knows Swing. */
@NullMarked
package dev.kineo.editor.session;

import org.jspecify.annotations.NullMarked;
