/**
 * A scene file as the editor holds it. The text is the only truth: an edit is a list of splices in it, worked out from
 * the offsets of the element tree, and the tree is then read again. So whatever was not edited is written back as it
 * was, and undoing is the opposite splices. Nothing here knows Swing.
 */
@NullMarked
package dev.kineo.editor.document;

import org.jspecify.annotations.NullMarked;
