/** The selected machine as a diagram. Only the panel knows Swing. */
@NullMarked
package dev.kineo.editor.states;

import org.jspecify.annotations.NullMarked;
