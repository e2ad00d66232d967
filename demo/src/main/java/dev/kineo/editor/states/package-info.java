/** The selected object's state machine as a diagram, which is edited in place. */
@NullMarked
package dev.kineo.editor.states;

import org.jspecify.annotations.NullMarked;
