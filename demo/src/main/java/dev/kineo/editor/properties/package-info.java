/** The fields of the selection. Their labels, headings, defaults and widgets all come from the schema. */
@NullMarked
package dev.kineo.editor.properties;

import org.jspecify.annotations.NullMarked;
