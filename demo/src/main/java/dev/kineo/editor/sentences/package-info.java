/** An object's logic as cards of sentences, and what can be added to them. It all comes from the schema, and knows no widgets. */
@NullMarked
package dev.kineo.editor.sentences;

import org.jspecify.annotations.NullMarked;
