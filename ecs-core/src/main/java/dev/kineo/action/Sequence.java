package dev.kineo.action;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Children one after another. */
final class Sequence extends Action {
    final Action[] children;

    Sequence(List<Action> children) {
        super("sequence", lengthOf(children), Need.SEQUENCES.bit, children);
        this.children = children.toArray(Action[]::new);
    }

    @Override
    public Action reverse() {
        if (length == ENDLESS) {
            throw new IllegalArgumentException("an endless sequence has no reverse; reverse its finite part instead");
        }
        List<Action> mirrors =
                new ArrayList<>(children().stream().map(Action::reverse).toList());
        Collections.reverse(mirrors);
        return new Sequence(mirrors);
    }

    @Override
    List<Action> children() {
        return Arrays.asList(children);
    }

    @Override
    boolean start(@Nullable Group parent, Timeline timeline, Performer target, double at) {
        return target.runner.sequences.start(this, parent, timeline, target, at);
    }

    @Override
    Part blankPart() {
        return new SequenceSystem.Running(this);
    }

    private static double lengthOf(List<Action> children) {
        double sum = 0;
        Action endless = null;
        for (Action child : children) {
            if (endless != null) {
                throw new IllegalArgumentException(
                        "%s never ends, so the %s after it in the sequence would never start; put it last, or use spawn"
                                .formatted(endless.name(), child.name()));
            }
            endless = child.length == ENDLESS ? child : null;
            sum += child.length;
        }
        return endless == null ? sum : ENDLESS;
    }
}
