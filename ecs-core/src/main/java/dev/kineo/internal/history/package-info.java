/**
 * Going back in a game that is being played, for the window's inspector and the editor. Start reading at {@link
 * dev.kineo.internal.history.Transport}.
 *
 * <p>Every frame is logged with its input and the length of its step, and so is whatever the save folder answers. Now
 * and then a checkpoint is taken. To show a frame, the checkpoint before it is restored and the frames between are
 * played again, with no sound and no write to the disk, which gives the same bits as the first time.
 *
 * <p>A reload, or a checkpoint that the game itself restores, does not follow from the input. Such a frame is a jump: it
 * is never replayed, and the checkpoint after it is kept.
 */
@NullMarked
package dev.kineo.internal.history;

import org.jspecify.annotations.NullMarked;
