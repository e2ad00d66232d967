package dev.kineo.machine;

import com.artemis.World;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.kineo.action.Action;
import dev.kineo.action.internal.Animate;
import dev.kineo.action.internal.Frames;
import dev.kineo.internal.util.Require;
import dev.kineo.scene.Picture;
import dev.kineo.scene.TextStyle;
import dev.kineo.scene.Value;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.value.Constant;
import org.jspecify.annotations.Nullable;

/** What a state shows: a range of frames, and perhaps a text in place of the object's own. It is immutable. */
@CheckReturnValue
public final class Draw implements State.Part {

    final Frames frames;
    final @Nullable String go;
    final @Nullable Words words;
    final @Nullable Styling style;
    private final @Nullable Value fps;
    private final boolean loops;

    Draw(@Nullable Picture picture) {
        this(Frames.of(picture), null, true, null, null, null);
    }

    private Draw(
            Frames frames,
            @Nullable Value fps,
            boolean loops,
            @Nullable String go,
            @Nullable Words words,
            @Nullable Styling style) {
        this.frames = frames;
        this.fps = fps;
        this.loops = loops;
        this.go = go;
        this.words = words;
        this.style = style;
    }

    /** The columns from first to last, both included, of a row; backwards if the last is before the first. */
    public Draw frames(int row, int first, int last) {
        Picture picture = frames.picture();
        if (picture != null) {
            Frames.check("draw", picture, first, row);
            Frames.check("draw", picture, last, row);
        }
        return frames(Value.of(row), Value.of(first), first == last ? null : Value.of(last));
    }

    /** The same, with numbers that are read on entry. With no last column it is one frame. */
    public Draw frames(Value row, Value first, @Nullable Value last) {
        return new Draw(new Frames(frames.picture(), row, first, last), fps, loops, go, words, style);
    }

    /** At so many frames a second, in place of the frames' own times or of 15. */
    public Draw fps(double rate) {
        return fps(Value.of(Require.positive("fps", rate)));
    }

    /** The same, with a rate that is read on entry. */
    public Draw fps(Value rate) {
        return new Draw(frames, rate, loops, go, words, style);
    }

    /** Staying on the last frame, in place of looping. */
    public Draw once() {
        return new Draw(frames, fps, false, go, words, style);
    }

    /** Playing once and then going to a state, as a timer would. */
    public Draw go(String state) {
        return new Draw(frames, fps, false, state, words, style);
    }

    /** With a text that stands in for the object's own during this state. */
    public Draw text(Words text) {
        return new Draw(frames, fps, loops, go, text, style);
    }

    /** With a style that stands in for that of the object's text during this state. */
    public Draw style(TextStyle textStyle) {
        return new Draw(frames, fps, loops, go, words, (world, entity) -> textStyle);
    }

    /** The same, with a size and a width to wrap at, in pixels, that are read on entry. */
    public Draw style(TextStyle textStyle, Value size, Value wrap) {
        return new Draw(
                frames,
                fps,
                loops,
                go,
                words,
                (world, entity) -> textStyle.withSize(size.get(world, entity)).withWrap(wrap.get(world, entity)));
    }

    /** Whether it is one frame that is known in advance, and so needs no action. */
    boolean isStill() {
        return go == null
                && frames.row() instanceof Constant
                && frames.first() instanceof Constant
                && (frames.last() == null || frames.last().equals(frames.first()));
    }

    Action animation() {
        return loops ? Animate.looping(frames, fps) : Animate.once(frames, fps);
    }

    interface Styling {
        TextStyle of(World world, int entity);
    }
}
