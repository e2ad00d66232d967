/** What is wrong with the scene, and its text, where what the tree cannot reach is mended. */
@NullMarked
package dev.kineo.editor.problems;

import org.jspecify.annotations.NullMarked;
