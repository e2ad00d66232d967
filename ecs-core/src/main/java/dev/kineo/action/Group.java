package dev.kineo.action;

import dev.kineo.action.internal.ActionRecipes;
import dev.kineo.action.internal.OpenLeaf;
import dev.kineo.action.internal.run.Program;
import dev.kineo.internal.util.Micros;
import dev.kineo.internal.util.Require;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.value.Recipe;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * An action that is made of others. Each kind here knows its duration and its reverse, and refuses invalid arguments.
 */
abstract sealed class Group extends Action implements Recipe.Source {
    private final List<Action> children;

    private Group(String name, double length, List<Action> children) {
        super(name, length, children);
        this.children = List.copyOf(children);
    }

    @Override
    final List<Action> children() {
        return children;
    }

    /** Its first or only child. */
    final Action child() {
        return children.get(0);
    }

    /** Children one after another. */
    static final class Sequence extends Group {
        Sequence(List<Action> children) {
            super("sequence", lengthOf(children), children);
        }

        @Override
        public Recipe<Action> recipe() {
            return new ActionRecipes.Sequence(children());
        }

        @Override
        public Action reverse() {
            if (length == ENDLESS) {
                throw new IllegalArgumentException(
                        "an endless sequence has no reverse; reverse its finite part instead");
            }
            List<Action> mirrors =
                    new ArrayList<>(children().stream().map(Action::reverse).toList());
            Collections.reverse(mirrors);
            return new Sequence(mirrors);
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

    /** Children together. */
    static final class Spawn extends Group {
        Spawn(String name, List<Action> children) {
            super(name, lengthOf(children), children);
        }

        @Override
        public Recipe<Action> recipe() {
            return new ActionRecipes.Spawn(children());
        }

        /** The child, after a delay of the given microseconds. */
        static Action late(double lateness, Action child) {
            return lateness == 0 ? child : new Sequence(List.of(Actions.delay(Micros.toSeconds(lateness)), child));
        }

        @Override
        public Action reverse() {
            if (length == ENDLESS) {
                throw new IllegalArgumentException(
                        "an endless " + name() + " has no reverse; reverse each child instead");
            }
            children().forEach(child -> fixedLength("the reverse of " + name(), child));
            return new Spawn(
                    name(),
                    children().stream()
                            .map(child -> late(length - child.length, child.reverse()))
                            .toList());
        }

        private static double lengthOf(List<Action> children) {
            double longest = 0;
            for (Action child : children) {
                longest = child.length == ENDLESS || longest == ENDLESS ? ENDLESS : Math.max(longest, child.length);
            }
            return longest;
        }
    }

    /** A child several times, or for ever. */
    static final class Repeat extends Group {
        final long times;

        Repeat(long times, Action child) {
            super(times == Program.FOREVER ? "repeatForever" : "repeat", lengthOf(times, child), List.of(child));
            this.times = times;
        }

        @Override
        public Recipe<Action> recipe() {
            return new ActionRecipes.Repeat(times, child());
        }

        static IllegalArgumentException timeless(Action child) {
            return new IllegalArgumentException(
                    "repeatForever cannot repeat %s, which takes no time; add a delay to it".formatted(child.name()));
        }

        @Override
        public Action reverse() {
            return new Repeat(times, child().reverse());
        }

        @Override
        double steps() {
            return (double) times * child().steps();
        }

        private static double lengthOf(long times, Action child) {
            if (times < 0) {
                throw new IllegalArgumentException("times must be 0 or more, but is " + times);
            }
            if (times > 1 && child.length == ENDLESS) {
                throw new IllegalArgumentException(child.name()
                        + " never ends, so a repeat of it would never reach its second round; run it by itself");
            }
            if (times == Program.FOREVER && child.length < 1) {
                throw timeless(child);
            }
            return times == Program.FOREVER ? ENDLESS : times == 0 ? 0 : (double) times * child.length;
        }
    }

    /** A child that runs once, and then again for as long as a value is not 0 as a round ends. */
    static final class RepeatWhile extends Group {
        final Value test;

        RepeatWhile(Value test, Action child) {
            super("repeatWhile", UNKNOWN, List.of(child));
            this.test = Objects.requireNonNull(test, "test");
        }

        @Override
        public Recipe<Action> recipe() {
            return new ActionRecipes.RepeatWhile(test, child());
        }

        @Override
        public Action reverse() {
            throw OpenLeaf.refusal("reverse", this);
        }
    }

    /** A child that runs on another entity. */
    static final class Targeted extends Group {
        final Target other;

        Targeted(Target other, Action child) {
            super("targeted", child.length, List.of(child));
            this.other = Objects.requireNonNull(other, "target");
        }

        @Override
        public Recipe<Action> recipe() {
            return new ActionRecipes.Targeted(other, child());
        }

        @Override
        public Action reverse() {
            return new Targeted(other, child().reverse());
        }
    }

    /** A child whose clock runs faster or slower. */
    static final class Speed extends Group {
        final double factor;

        Speed(double factor, Action child) {
            super("speed", child.length / Require.positive("factor", factor), List.of(child));
            this.factor = factor;
        }

        @Override
        public Recipe<Action> recipe() {
            return new ActionRecipes.Speed(factor, child());
        }

        @Override
        public Action reverse() {
            return new Speed(factor, child().reverse());
        }
    }

    /** A child under an easing. A leaf applies the easing itself; a group gets a timeline of its own. */
    static final class Eased extends Group {
        final Ease ease;

        Eased(Action child, Ease ease) {
            super(child.name(), lengthOf(child), List.of(child));
            this.ease = Objects.requireNonNull(ease, "ease");
        }

        @Override
        public Recipe<Action> recipe() {
            Ease plain = Objects.requireNonNullElse(ease.mirrorOf, ease);
            boolean custom = Ease.parse(plain.toString()).isEmpty();
            return new ActionRecipes.Eased(child(), plain.toString(), custom ? plain : null, ease.mirrorOf != null);
        }

        @Override
        public Action reverse() {
            return child().reverse().ease(ease.mirror());
        }

        private static double lengthOf(Action child) {
            return child instanceof Leaf && !(child instanceof OpenLeaf) && child.length != ENDLESS
                    ? child.length
                    : fixedLength("an easing", child);
        }
    }

    /** A child shown from its end back to its start. */
    static final class ReverseTime extends Group {
        /** It keeps the start values of every leaf, in every round. */
        private static final int MAX_STEPS = 10_000;

        ReverseTime(Action child) {
            super("reverseTime", fixedLength("reverseTime", child), List.of(child));
            if (child.steps() > MAX_STEPS) {
                throw new IllegalArgumentException(
                        "reverseTime cannot take more than %s leaves and instants, counting every round; use reverse instead"
                                .formatted(MAX_STEPS));
            }
        }

        @Override
        public Action reverse() {
            return child();
        }

        @Override
        public Recipe<Action> recipe() {
            return new ActionRecipes.ReverseTime(child());
        }
    }

    /** One of two children, by a test that is made as it is reached. */
    static final class Choice extends Group {
        final Value test;

        Choice(Value test, Action then, Action otherwise) {
            super("when", then.length == otherwise.length ? then.length : UNKNOWN, List.of(then, otherwise));
            this.test = Objects.requireNonNull(test, "test");
        }

        @Override
        public Recipe<Action> recipe() {
            return new ActionRecipes.When(test, child(), children().get(1));
        }

        @Override
        public Action reverse() {
            fixedLength("reverse", this);
            return new Choice(test, child().reverse(), children().get(1).reverse());
        }
    }

    /** A child whose runs have a tag. */
    static final class Tagged extends Group {
        final String tag;

        Tagged(String tag, Action child) {
            super(child.name(), child.length, List.of(child));
            this.tag = tag;
        }

        @Override
        public Recipe<Action> recipe() {
            return new ActionRecipes.Tagged(tag, child());
        }

        @Override
        public Action reverse() {
            return new Tagged(tag, child().reverse());
        }
    }
}
