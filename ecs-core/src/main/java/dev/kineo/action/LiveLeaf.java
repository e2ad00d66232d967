package dev.kineo.action;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.scene.Property;
import dev.kineo.time.internal.Micros;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * A leaf under way. Its numbers are in one of two places: a row of a {@link Lane}, while it is a plain move, turn, fade
 * or scaling that runs evenly; or else a {@link Track}, which can do everything. A delay has neither.
 */
@SuppressWarnings("NullAway.Init") // Parts are reused, so describe() stands in for a constructor.
final class LiveLeaf extends Part {
    Leaf leaf;

    /** The action round the leaf that gives it its easing, if it has one. */
    private @Nullable Eased eased;

    /** Its duration this time, on its timeline. */
    double length;

    @Nullable
    Lane lane;

    int row;

    @Nullable
    Track track;

    /** It has ended, but a warp may take time back into it. */
    boolean lingers;

    @CanIgnoreReturnValue
    LiveLeaf describe(Leaf leaf, @Nullable Eased eased) {
        this.leaf = leaf;
        this.eased = eased;
        length = leaf.length;
        lingers = false;
        return this;
    }

    @Override
    Action action() {
        return eased == null ? leaf : eased;
    }

    Ease ease() {
        return eased == null ? Ease.LINEAR : eased.ease;
    }

    @Override
    double span() {
        return length;
    }

    /** Un-eased; see {@link Timeline#elapsedIn}. For an endless leaf, in seconds. */
    double progress() {
        double elapsed = timeline.elapsedIn(start, length);
        if (length == 0) {
            return elapsed == Timeline.BEFORE ? elapsed : 1;
        }
        return length == Action.ENDLESS ? Micros.toSeconds(elapsed) : elapsed / length;
    }

    /** Shows the present time. */
    void show() {
        if (lane != null) {
            lane.show(row, target.runner.agenda.now());
        } else if (track != null) {
            track.show(progress());
        }
    }

    void showIfBehind() {
        if (track != null && progress() < track.progress) {
            show();
        }
    }

    /** Whether it still writes a property. */
    boolean controls(Property property) {
        int index = leaf.indexOf(property);
        return index >= 0 && (lane != null || (track != null && !track.hasLost(index)));
    }

    @Override
    protected int touch() {
        int sum = target.parts + (target.isAlive() ? 1 : 0) + (timeline instanceof Run run ? run.touch() : 0);
        sum += target.leaves != null && target.leaves.oldest == this ? 1 : 0;
        sum += parent == null ? target.runner.touch(target.entity) : parent.touch();
        return sum + (lane == null ? 0 : lane.touch(row)) + target.runner.intervals.touch(target.entity);
    }

    @Override
    void arrive() {
        Run run = timeline.run();
        Group above = parent;
        double at = length == Action.ENDLESS ? timeline.now() : start + length;
        if (land()) {
            report(above, run, at);
        }
    }

    /** Shows the end value, and retires or lingers. Returns false if showing it made a game stop the run. */
    boolean land() {
        if (lane != null) {
            lane.land(row);
        } else if (track != null) {
            Run run = timeline.run();
            track.show(length == Action.ENDLESS ? progress() : 1);
            if (run.isDone()) {
                return false;
            }
            if (track != null && timeline.mayRevisit(start + length)) {
                occupy(null);
                lingers = true;
                return true;
            }
        }
        retire();
        return true;
    }

    @Override
    void abort() {
        revert();
        retire();
    }

    /** Lets go of a leaf that lingered. */
    void dismiss() {
        revert();
        target.release();
        discard();
    }

    @Override
    void discard() {
        target.runner.intervals.discard(this);
    }

    @Override
    void suspend() {
        super.suspend();
        target.runner.intervals.suspend(this);
    }

    @Override
    void resume() {
        if (!lingers) {
            target.runner.intervals.activate(this);
            timeline.schedule(this, start + length);
        }
    }

    @Override
    double[] save() {
        Track numbers = lane == null ? track : lane.read(this, new Track());
        double[] tail = numbers == null ? new double[0] : numbers.save();
        return DoubleStream.concat(DoubleStream.of(length, lingers ? 1 : 0), Arrays.stream(tail))
                .toArray();
    }

    @Override
    void load(double[] numbers) {
        expect(numbers.length >= 2 && numbers[0] >= 0, "a leaf has no duration");
        expect(Double.isNaN(leaf.length) || numbers[0] == leaf.length || numbers.length == 2, "another duration");
        length = numbers[0];
        lingers = numbers[1] != 0;
        if (numbers.length > 2) {
            track = new Track();
            track.load(this, Arrays.copyOfRange(numbers, 2, numbers.length));
        }
    }

    @Override
    void rejoin() {
        target.runner.intervals.rejoin(this);
    }

    private void revert() {
        if (track != null && leaf.reverts()) {
            track.show(Timeline.BEFORE);
        }
    }
}
