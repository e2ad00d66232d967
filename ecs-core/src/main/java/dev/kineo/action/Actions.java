package dev.kineo.action;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.kineo.action.internal.Along;
import dev.kineo.action.internal.Animate;
import dev.kineo.action.internal.Blink;
import dev.kineo.action.internal.Channels;
import dev.kineo.action.internal.Curve;
import dev.kineo.action.internal.Delay;
import dev.kineo.action.internal.Frames;
import dev.kineo.action.internal.Goal;
import dev.kineo.action.internal.Instants;
import dev.kineo.action.internal.Place;
import dev.kineo.action.internal.Shake;
import dev.kineo.action.internal.Shift;
import dev.kineo.action.internal.Tween;
import dev.kineo.action.internal.chase.Chase;
import dev.kineo.action.internal.run.Program;
import dev.kineo.action.internal.task.TaskLeaf;
import dev.kineo.internal.util.Micros;
import dev.kineo.internal.util.Require;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Property;
import dev.kineo.scene.Sound;
import dev.kineo.scene.Target;
import dev.kineo.scene.Tint;
import dev.kineo.scene.Value;
import dev.kineo.sound.PlayOptions;
import dev.kineo.sound.internal.ChangeMusic;
import dev.kineo.sound.internal.PlaySound;
import dev.kineo.sound.internal.StopSound;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The vocabulary of actions, meant for a static import. Durations are seconds and come first; distances are pixels, with
 * y running down; angles are degrees clockwise. A leaf reads its start values when it starts. A bad argument is refused
 * here, by name, with an {@link IllegalArgumentException}.
 */
@CheckReturnValue
public final class Actions {
    private Actions() {}

    /** Moves by so many pixels. */
    public static Action moveBy(double seconds, double x, double y) {
        return Shift.of("moveBy", seconds, Goal.by(Property.X, x), Goal.by(Property.Y, y));
    }

    /** Moves to a place, taking over from an older To leaf. */
    public static Action moveTo(double seconds, double x, double y) {
        return Shift.of("moveTo", seconds, Goal.to(Property.X, x), Goal.to(Property.Y, y));
    }

    /** Moves by so many pixels, at a speed. */
    public static Action moveByAtSpeed(double pixelsPerSecond, double x, double y) {
        Value speed = Value.of(Require.positive("pixelsPerSecond", pixelsPerSecond));
        return Shift.atSpeed("moveBy", speed, List.of(Goal.by(Property.X, x), Goal.by(Property.Y, y)));
    }

    /** Moves to a place at a speed, so its duration is not known until it starts. */
    public static Action moveToAtSpeed(double pixelsPerSecond, double x, double y) {
        Value speed = Value.of(Require.positive("pixelsPerSecond", pixelsPerSecond));
        return Shift.atSpeed("moveTo", speed, List.of(Goal.to(Property.X, x), Goal.to(Property.Y, y)));
    }

    /**
     * Travels a route, in the parent's space, from its first point on. It keeps its speed round corners, and is a To
     * leaf.
     *
     * @param speed in pixels a second
     */
    public static Action along(Route route, double speed) {
        return new Along.Saved(route, Value.of(Require.positive("speed", speed)), false).make();
    }

    /** The same, turned so that its right side faces the way. */
    public static Action alongFacing(Route route, double speed) {
        return new Along.Saved(route, Value.of(Require.positive("speed", speed)), true).make();
    }

    /**
     * Heads for another entity's pivot, on ticks, until it is there or that entity is gone.
     *
     * @param speed in pixels of the parent's space a second
     */
    public static Action chase(Target quarry, double speed) {
        return new Chase.Saved(quarry, Value.of(Require.positive("speed", speed)), false).make();
    }

    /** The same, turned so that its right side faces the way. */
    public static Action chaseFacing(Target quarry, double speed) {
        return new Chase.Saved(quarry, Value.of(Require.positive("speed", speed)), true).make();
    }

    /** Moves by so many pixels in so many jumps, each rising up the screen by the height. */
    public static Action jumpBy(double seconds, double x, double y, double height, int jumps) {
        return jump(false, seconds, x, y, height, jumps);
    }

    /** Moves to a place in so many jumps, each rising up the screen by the height. */
    public static Action jumpTo(double seconds, double x, double y, double height, int jumps) {
        return jump(true, seconds, x, y, height, jumps);
    }

    /** Moves along a cubic Bezier curve, whose two control points and end are relative to the start. */
    public static Action bezierBy(double seconds, double x1, double y1, double x2, double y2, double x, double y) {
        return Curve.bezier(false, seconds, controls(x1, y1, x2, y2, x, y));
    }

    /** Moves along a cubic Bezier curve, whose two control points and end are in the parent's space. */
    public static Action bezierTo(double seconds, double x1, double y1, double x2, double y2, double x, double y) {
        return Curve.bezier(true, seconds, controls(x1, y1, x2, y2, x, y));
    }

    /** Moves through points, given as x and y in turn, relative to the start. Tension 0 is round, and 1 is straight. */
    public static Action splineBy(double seconds, double tension, double... points) {
        return Curve.spline(false, seconds, values(points), value("tension", tension));
    }

    /** Moves through points, given as x and y in turn, in the parent's space. Tension 0 is round, and 1 is straight. */
    public static Action splineTo(double seconds, double tension, double... points) {
        return Curve.spline(true, seconds, values(points), value("tension", tension));
    }

    /** Turns by so many degrees clockwise. */
    public static Action rotateBy(double seconds, double angle) {
        return Shift.of("rotateBy", seconds, Goal.by(Property.ROTATION, Require.finite("angle", angle)));
    }

    /** Turns to an angle by the shorter way round. */
    public static Action rotateTo(double seconds, double angle) {
        return Shift.of(
                "rotateTo",
                seconds,
                Goal.of(Property.ROTATION, Goal.Way.SHORTEST_TURN, Require.finite("angle", angle)));
    }

    /** Turns to exactly this angle, however many turns that takes. */
    public static Action rotateToLiteral(double seconds, double angle) {
        return Shift.of("rotateTo", seconds, Goal.to(Property.ROTATION, Require.finite("angle", angle)));
    }

    /** Multiplies the scale on both axes. */
    public static Action scaleBy(double seconds, double factor) {
        return scaleBy(seconds, factor, factor);
    }

    /** Multiplies the scale on each axis. */
    public static Action scaleBy(double seconds, double x, double y) {
        return Shift.of(
                "scaleBy",
                seconds,
                Goal.of(Property.SCALE_X, Goal.Way.TIMES, x),
                Goal.of(Property.SCALE_Y, Goal.Way.TIMES, y));
    }

    /** Changes to a scale on both axes. */
    public static Action scaleTo(double seconds, double scale) {
        return scaleTo(seconds, scale, scale);
    }

    /** Changes to a scale on each axis. */
    public static Action scaleTo(double seconds, double x, double y) {
        return Shift.of("scaleTo", seconds, Goal.to(Property.SCALE_X, x), Goal.to(Property.SCALE_Y, y));
    }

    /** Skews by so many degrees. */
    public static Action skewBy(double seconds, double x, double y) {
        return Shift.of("skewBy", seconds, Goal.by(Property.SKEW_X, x), Goal.by(Property.SKEW_Y, y));
    }

    /** Skews to so many degrees. */
    public static Action skewTo(double seconds, double x, double y) {
        return Shift.of("skewTo", seconds, Goal.to(Property.SKEW_X, x), Goal.to(Property.SKEW_Y, y));
    }

    /** Changes the size by so many pixels. */
    public static Action resizeBy(double seconds, double width, double height) {
        return Shift.of("resizeBy", seconds, Goal.by(Property.WIDTH, width), Goal.by(Property.HEIGHT, height));
    }

    /** Changes the size to so many pixels. */
    public static Action resizeTo(double seconds, double width, double height) {
        return Shift.of("resizeTo", seconds, Goal.to(Property.WIDTH, width), Goal.to(Property.HEIGHT, height));
    }

    /** Fades from the present alpha to 1. */
    public static Action fadeIn(double seconds) {
        return Shift.of("fadeIn", seconds, Goal.to(Property.ALPHA, 1));
    }

    /** Fades from the present alpha to 0. */
    public static Action fadeOut(double seconds) {
        return Shift.of("fadeOut", seconds, Goal.to(Property.ALPHA, 0));
    }

    /** Fades to an alpha from 0 to 1. */
    public static Action fadeTo(double seconds, double alpha) {
        return Shift.of("fadeTo", seconds, Goal.to(Property.ALPHA, Require.finite("alpha", alpha)));
    }

    /** Changes to a colour written as {@code 0xrrggbb}. */
    public static Action tintTo(double seconds, int rgb) {
        Tint tint = new Tint(rgb);
        return Shift.of(
                "tintTo",
                seconds,
                Goal.to(Property.RED, tint.red),
                Goal.to(Property.GREEN, tint.green),
                Goal.to(Property.BLUE, tint.blue));
    }

    /** Changes each channel by an amount from -1 to 1. */
    public static Action tintBy(double seconds, double red, double green, double blue) {
        return Shift.of(
                "tintBy",
                seconds,
                Goal.by(Property.RED, red),
                Goal.by(Property.GREEN, green),
                Goal.by(Property.BLUE, blue));
    }

    /** Hides and shows so many times. The earlier visibility returns at the end, and on a stop. */
    public static Action blink(double seconds, int times) {
        return new Blink(seconds, Value.of(Require.atLeast("times", 0, times)));
    }

    /** Shows the columns from first to last, both included, of the first row of the sprite's picture, and stays on the last. */
    public static Action animate(double seconds, int first, int last) {
        return Animate.over(seconds, frames(null, 0, first, last), false);
    }

    /** Shows all of a {@linkplain Picture#named clip} or of a picture's first row, by the frames' own times or else at 15 a second. */
    public static Action animate(Picture clip) {
        return Animate.byOwnTimes(frames(clip, 0, 0, clip.columns() - 1), false);
    }

    /** Shows the columns from first to last, both included, of a row of a picture, and stays on the last. */
    public static Action animate(double seconds, Picture picture, int row, int first, int last) {
        return Animate.over(seconds, frames(picture, row, first, last), false);
    }

    /** The same, and then goes back to the frame that it found. */
    public static Action animateAndRestore(double seconds, Picture picture, int row, int first, int last) {
        return Animate.over(seconds, frames(picture, row, first, last), true);
    }

    /** Shakes by up to so many pixels on each axis, dying away to nothing. */
    public static Action shake(double seconds, double x, double y) {
        return shake(seconds, x, y, Shake.DEFAULT_FREQUENCY, 0);
    }

    /** Shakes with so many swings a second. The same seed gives the same shake. */
    public static Action shake(double seconds, double x, double y, double frequency, int seed) {
        return new Shake(
                seconds,
                value("x", x),
                value("y", y),
                Value.of(Require.positive("frequency", frequency)),
                Value.of(seed));
    }

    /** Waits. It costs nothing until it ends. */
    public static Action delay(double seconds) {
        return new Delay(seconds);
    }

    /** Takes a property from one number to another. */
    public static Action tween(double seconds, Property property, double from, double to) {
        return new Tween(seconds, from, to, null, Channels.of(property));
    }

    /** Gives a callback the numbers from one to another, as often as it is sampled. */
    public static Action tween(double seconds, double from, double to, DoubleConsumer callback) {
        return new Tween(seconds, from, to, Objects.requireNonNull(callback, "callback"), Channels.NONE);
    }

    /** Lasts until the task is ended. As with a wait, its duration is not known in advance. */
    public static Action task(String name, Task task) {
        return new TaskLeaf(Objects.requireNonNull(name, "name"), Objects.requireNonNull(task, "task"));
    }

    /** Changes any one property by an amount: {@code tweenBy(1, Property.X, 50)} leaves y alone. */
    public static Action tweenBy(double seconds, Property property, double change) {
        return Shift.of("tweenBy", seconds, Goal.by(property, change));
    }

    /** Takes any one property from its present value to another. */
    public static Action tweenTo(double seconds, Property property, double target) {
        return Shift.of("tweenTo", seconds, Goal.to(property, target));
    }

    /** Shifts the entity for good, so that a descendant stays in the middle of the view. It rests while that is not inside it. */
    public static Action follow(Target descendant) {
        return follow(descendant, Framing.DEFAULT);
    }

    /** The same, showing nothing outside bounds in the entity's own space. */
    public static Action follow(Target descendant, double x1, double y1, double x2, double y2) {
        return follow(descendant, Framing.DEFAULT.withBounds(x1, y1, x2, y2));
    }

    /** The same with a lag, a dead zone or bounds. With either of the first two it sets out from where the entity stands. */
    public static Action follow(Target descendant, Framing framing) {
        return framing.follow(descendant);
    }

    /** Puts the entity somewhere at once. Running moves go on from there. */
    public static Action place(double x, double y) {
        return new Place(value("x", x), value("y", y)).make();
    }

    /** Makes it visible. */
    public static Action show() {
        return new Instants.Show(true).make();
    }

    /** Makes it invisible, with its children. */
    public static Action hide() {
        return new Instants.Show(false).make();
    }

    /** Hides it if it is visible, and shows it if not. */
    public static Action toggleVisibility() {
        return new Instants.ToggleVisibility().make();
    }

    /** Mirrors its picture left to right, or ends that. */
    public static Action flipX(boolean on) {
        return new Instants.Flip(Property.FLIP_X, on).make();
    }

    /** Mirrors its picture top to bottom, or ends that. */
    public static Action flipY(boolean on) {
        return new Instants.Flip(Property.FLIP_Y, on).make();
    }

    /** Deletes the entity and its children, which ends their actions. */
    public static Action removeSelf() {
        return new Instants.RemoveSelf().make();
    }

    /** Tells a name to listeners and machines. */
    public static Action emit(String name) {
        return new Instants.Emit(name).make();
    }

    /** Calls back at its exact time. The callback may do anything but step. */
    public static Action call(Runnable callback) {
        return new Instants.Call(Objects.requireNonNull(callback, "callback")).make();
    }

    /** Plays a sound once. */
    public static Action play(Sound sound) {
        return play(sound, 1);
    }

    /** Plays a sound once, at a volume where 1 is as recorded. */
    public static Action play(Sound sound, double volume) {
        return play(sound, PlayOptions.DEFAULT.withVolume(volume));
    }

    /** Plays a sound with a pitch, a pan, a fade or a bus. A loop takes the place of the scene's loop of that sound. */
    public static Action play(Sound sound, PlayOptions options) {
        return instant("play", PlaySound.of(sound, options));
    }

    /** Plays a sound over and over, until it is stopped. It is silent while its scene is left. */
    public static Action playLoop(Sound sound, double volume) {
        return play(sound, PlayOptions.DEFAULT.withVolume(volume).withLoop(true));
    }

    /** Stops a sound, wherever it was started. */
    public static Action stop(Sound sound) {
        return stop(sound, 0);
    }

    /** Fades a sound out over so many seconds, wherever it was started. The action itself takes no time. */
    public static Action stop(Sound sound, double seconds) {
        return instant("stop", new StopSound(sound, seconds));
    }

    /** Cross-fades to a music, as {@link dev.kineo.sound.Audio#playMusic} does. The action itself takes no time. */
    public static Action playMusic(Sound music, double seconds) {
        return instant("music", new ChangeMusic(Objects.requireNonNull(music, "music"), seconds));
    }

    /** Fades the music out. The action itself takes no time. */
    public static Action stopMusic(double seconds) {
        return instant("music", new ChangeMusic(null, seconds));
    }

    /** Any effect, as an action that takes no time and is its own mirror. */
    public static Action instant(String name, Effect effect) {
        return new Instant(name, effect, null);
    }

    /** Any effect, as an action that takes no time and has a mirror. */
    public static Action instant(String name, Effect effect, Supplier<Action> mirror) {
        return new Instant(name, effect, mirror);
    }

    /** Children one after another. Only the last may be endless. */
    public static Action sequence(Action... children) {
        return sequence(List.of(children));
    }

    /** The same, from a list. */
    public static Action sequence(List<Action> children) {
        return new Group.Sequence(children);
    }

    /** Children together, started in order. It lasts as long as the longest. */
    public static Action spawn(Action... children) {
        return spawn(List.of(children));
    }

    /** The same, from a list. */
    public static Action spawn(List<Action> children) {
        return new Group.Spawn("spawn", children);
    }

    /** Children together, each starting so many seconds after the one before. */
    public static Action stagger(double gap, Action... children) {
        return stagger(gap, List.of(children));
    }

    /** The same, from a list. */
    public static Action stagger(double gap, List<Action> children) {
        double micros = Micros.of(Require.notNegative("gap", gap));
        return new Group.Spawn(
                "stagger",
                IntStream.range(0, children.size())
                        .mapToObj(i -> Group.Spawn.late(i * micros, children.get(i)))
                        .toList());
    }

    /** The child exactly so many times. Each round reads its start values anew. */
    public static Action repeat(long times, Action child) {
        return new Group.Repeat(times, child);
    }

    /** The child over and over, with no drift. It must take time. */
    public static Action repeatForever(Action child) {
        return new Group.Repeat(Program.FOREVER, child);
    }

    /** The child on another entity. If that is gone, the child only takes its time. */
    public static Action targeted(Target target, Action child) {
        return new Group.Targeted(target, child);
    }

    /** The child, so many times as fast. */
    public static Action speed(double factor, Action child) {
        return new Group.Speed(factor, child);
    }

    /** Shows at each time what the child, started at the same moment, would show that long before its end. */
    public static Action reverseTime(Action child) {
        return new Group.ReverseTime(child);
    }

    /** Runs the child once, and then again for as long as a value is not 0 as a round ends. */
    public static Action repeatWhile(Value test, Action child) {
        return new Group.RepeatWhile(test, child);
    }

    /** The child if a value is not 0 as this is reached, and else nothing. {@code Machines.when} takes a condition. */
    public static Action when(Value test, Action then) {
        return when(test, then, delay(0));
    }

    /** One child if a value is not 0 as this is reached, and else the other. */
    public static Action when(Value test, Action then, Action otherwise) {
        return new Group.Choice(test, then, otherwise);
    }

    /**
     * Jumps each run of the current scene that has a tag to its end, as when a cut-scene is skipped: with all its effects,
     * but with no sound other than a loop, and past every wait.
     */
    public static Action finish(String tag) {
        return new Instants.Finish(tag).make();
    }

    private static Action jump(boolean to, double seconds, double x, double y, double height, int jumps) {
        Value count = Value.of(Require.atLeast("jumps", 0, jumps));
        return Curve.jump(to, seconds, value("x", x), value("y", y), value("height", height), count);
    }

    private static List<Value> controls(double x1, double y1, double x2, double y2, double x, double y) {
        return List.of(
                value("x1", x1), value("y1", y1), value("x2", x2), value("y2", y2), value("x", x), value("y", y));
    }

    private static Value value(String name, double number) {
        return Value.of(Require.finite(name, number));
    }

    private static List<Value> values(double[] points) {
        return Arrays.stream(points).mapToObj(number -> value("points", number)).toList();
    }

    private static Frames frames(@Nullable Picture picture, int row, int first, int last) {
        if (picture != null) {
            Frames.check("animate", picture, first, row);
            Frames.check("animate", picture, last, row);
        }
        return new Frames(
                picture,
                Value.of(row),
                Value.of(Require.atLeast("first", 0, first)),
                Value.of(Require.atLeast("last", 0, last)));
    }
}
