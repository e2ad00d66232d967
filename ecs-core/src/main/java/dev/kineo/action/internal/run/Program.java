package dev.kineo.action.internal.run;

import dev.kineo.action.Action;
import dev.kineo.action.Ease;
import dev.kineo.action.internal.BuiltInLeaf;
import dev.kineo.action.internal.Form;
import dev.kineo.action.internal.Goal;
import dev.kineo.action.internal.LeafModel;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Property;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;

/**
 * An action compiled to one array, so that moving on from one leaf to the next reads a cache line or two, and no
 * description. It is immutable.
 *
 * <p>A <em>node</em> is the index at which the words of one action begin: a head, its duration, and its operands.
 * Operands that are objects lie in a second array, at an index that the head gives. An action that stands in several
 * places of the tree has one node.
 */
public final class Program {
    public static final int LEAF = 0;

    /** A leaf with no deadline. */
    public static final int OPEN = 1;

    public static final int INSTANT = 2;
    public static final int SEQUENCE = 3;
    public static final int SPAWN = 4;
    public static final int REPEAT = 5;
    public static final int TARGETED = 6;
    public static final int CHOICE = 7;
    public static final int SPEED = 8;
    public static final int EASED = 9;
    public static final int REVERSED = 10;

    /** Only starts its child. */
    public static final int PASS = 11;

    /** The count of a repeat that never ends. */
    public static final long FOREVER = Long.MAX_VALUE;

    /** What a leaf that {@link #isKnown} adds to its head. */
    public static final int KNOWN = 1 << 13;

    /** The count of a repeat that has a test, which decides whether another round follows. */
    public static final long WHILE = FOREVER - 1;

    private static final int LANE_SHIFT = 4;

    private static final int WAY_SHIFT = 14;
    private static final int GOALS_SHIFT = 20;
    private static final int OPERANDS = 2;

    private final long[] code;
    private final Object[] references;
    private final int root;
    private final int ops;
    private final int width;
    private final String tag;

    /** It keeps the arrays. The root's action is the first reference. */
    public Program(long[] code, Object[] references, int root, int ops, int width, String tag) {
        this.code = code;
        this.references = references;
        this.root = root;
        this.ops = ops;
        this.width = width;
        this.tag = tag;
    }

    /** The head of a node whose references begin at an index: its action, and then what its op needs. */
    public static long head(int op, int references) {
        return (long) references << Integer.SIZE | op;
    }

    /** What a leaf adds to its head. */
    public static long leafBits(int form, int ease) {
        return (long) Lane.of(form, ease) << LANE_SHIFT;
    }

    /** What a leaf whose operands are its goals adds for each. */
    @SuppressWarnings("EnumOrdinal") // target() turns it back.
    public static long goalBits(int channel, Goal.Way way) {
        return (1L << GOALS_SHIFT) + ((long) way.ordinal() << (WAY_SHIFT + 2 * channel));
    }

    public int root() {
        return root;
    }

    /**
     * Loads the words around a node and the root into the cache. The result only keeps the compiler from dropping the
     * reads.
     */
    public int touch(int node) {
        return (int) (code[root] + code[node] + code[Math.min(node + 8, code.length - 1)]);
    }

    /** A bit for each op that it has. */
    public int ops() {
        return ops;
    }

    /** About how many leaves it runs at once, at most. */
    public int width() {
        return width;
    }

    /** What its runs are tagged with, or an empty string. */
    public String tag() {
        return tag;
    }

    public int op(int node) {
        return (int) code[node] & ((1 << LANE_SHIFT) - 1);
    }

    /** In microseconds; infinite, or NaN if it is not known in advance. */
    public double length(int node) {
        return Double.longBitsToDouble(code[node + 1]);
    }

    /** A leaf's form and easing; see {@link Lane}. */
    public int lane(int node) {
        return (int) code[node] >> LANE_SHIFT & Lane.MASK;
    }

    /**
     * Whether the program holds all of a leaf's numbers except its start values: its {@link #goals}, or else its {@link
     * #argument}s.
     */
    public boolean isKnown(int node) {
        return (code[node] & KNOWN) != 0;
    }

    /** One of the {@link #count} arguments of a known leaf that has no goals. */
    public double argument(int node, int index) {
        return Double.longBitsToDouble(code[node + OPERANDS + 1 + index]);
    }

    /** That of a known leaf of {@link Form#NUMBER}. */
    public Property property(int node) {
        return (Property) reference(node, 3);
    }

    /** If a leaf goes in a straight line to goals that are known in advance, how many channels it has; else 0. */
    public int goals(int node) {
        return (int) code[node] >> GOALS_SHIFT & 3;
    }

    /** Where such a leaf takes a channel from a start value. */
    public double target(int node, int channel, double from) {
        double value = Double.longBitsToDouble(code[node + OPERANDS + channel]);
        int way = (int) code[node] >> (WAY_SHIFT + 2 * channel) & 3;
        return way == 0
                ? from + value
                : way == 1 ? value : way == 2 ? from * value : Goal.Way.SHORTEST_TURN.target(from, value);
    }

    /** How many children a sequence or a spawn has, or how many rounds a repeat. */
    public long count(int node) {
        return code[node + OPERANDS];
    }

    /** How many rounds that take time a round of a repeat is sure to have, counting those of inner repeats; 1 or more. */
    public double innerRounds(int node) {
        return Double.longBitsToDouble(code[node + OPERANDS + 2]);
    }

    /** That of a {@code speed}. */
    public double factor(int node) {
        return Double.longBitsToDouble(code[node + OPERANDS]);
    }

    public int child(int node, int index) {
        return (int) code[node + OPERANDS + 1 + index];
    }

    /** How many children a node has, whatever its op. */
    public int children(int node) {
        return switch (op(node)) {
            case LEAF, OPEN, INSTANT -> 0;
            case SEQUENCE, SPAWN, CHOICE -> (int) count(node);
            default -> 1;
        };
    }

    public Action action() {
        return (Action) references[0];
    }

    public Action action(int node) {
        return (Action) reference(node, 0);
    }

    public LeafModel model(int node) {
        // A cast to a class is much quicker than one to an interface.
        Object model = reference(node, 1);
        return model instanceof BuiltInLeaf builtIn ? builtIn : (LeafModel) model;
    }

    /** The easing of a leaf, if that has no name. */
    public Ease ease(int node) {
        return (Ease) reference(node, 2);
    }

    public Effect effect(int node) {
        return (Effect) reference(node, 1);
    }

    public Target target(int node) {
        return (Target) reference(node, 1);
    }

    public Value test(int node) {
        return (Value) reference(node, 1);
    }

    EaseProfile profile(int node) {
        return (EaseProfile) reference(node, 1);
    }

    private Object reference(int node, int which) {
        return references[(int) (code[node] >>> Integer.SIZE) + which];
    }
}
