package dev.kineo.action;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.action.internal.Curve;
import dev.kineo.action.internal.Form;
import dev.kineo.action.internal.LeafModel;
import dev.kineo.action.internal.OpenLeaf;
import dev.kineo.action.internal.Shift;
import dev.kineo.action.internal.Tween;
import dev.kineo.action.internal.ease.Curves;
import dev.kineo.action.internal.run.Program;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.value.Constant;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns the tree of an action into a {@link Program}. */
final class ActionCompiler {
    /** For up to this many actions, a linear search is quicker than a map. */
    private static final int FEW = 16;

    /** More leaves than this at once are not worth reserving rows for. */
    private static final int WIDEST = 4;

    private final Action[] firstActions = new Action[FEW];
    private final int[] firstNodes = new int[FEW];
    private @Nullable Map<Action, Integer> laterNodes;
    private long[] code = new long[32];
    /** For each node, the least number of rounds of repeats inside it that take time. */
    private double[] rounds = new double[code.length];

    private Object[] references = new Object[FEW];
    private int words;
    private int referenceCount;
    private int actions;
    private int ops;

    /** How many leaves the action that was compiled last runs at once. */
    private int width;

    private ActionCompiler() {}

    static Program compile(Action action) {
        ActionCompiler compiler = new ActionCompiler();
        int root = compiler.node(action);
        return new Program(
                Arrays.copyOf(compiler.code, compiler.words),
                Arrays.copyOf(compiler.references, compiler.referenceCount),
                root,
                compiler.ops,
                compiler.width,
                action instanceof Group.Tagged tagged ? tagged.tag : "");
    }

    private int node(Action action) {
        width = 1;
        for (int i = 0; i < Math.min(actions, FEW); i++) {
            if (firstActions[i] == action) {
                return firstNodes[i];
            }
        }
        Integer known = laterNodes == null ? null : laterNodes.get(action);
        if (known != null) {
            return known;
        }
        int node = words;
        if (actions < FEW) {
            firstActions[actions] = action;
            firstNodes[actions] = node;
        } else {
            laterNodes = laterNodes == null ? new IdentityHashMap<>() : laterNodes;
            laterNodes.put(action, node);
        }
        actions++;
        emit(action);
        return node;
    }

    private void emit(Action action) {
        if (action instanceof Leaf leaf) {
            leaf(action, leaf.model(), Ease.LINEAR);
        } else if (action instanceof Instant instant) {
            begin(Program.INSTANT, action, 0);
            refer(instant.effect);
        } else if (action instanceof Group.Eased eased && eased.child() instanceof Leaf leaf) {
            leaf(action, leaf.model(), eased.ease);
        } else if (action instanceof Group.Sequence) {
            group(Program.SEQUENCE, action, action.children().size(), null);
        } else if (action instanceof Group.Spawn) {
            group(Program.SPAWN, action, action.children().size(), null);
        } else if (action instanceof Group.RepeatWhile loop) {
            group(Program.REPEAT, action, Program.WHILE, loop.test);
        } else if (action instanceof Group.Repeat repeat) {
            group(Program.REPEAT, action, repeat.times, null);
        } else if (action instanceof Group.Targeted targeted) {
            group(Program.TARGETED, action, 0, targeted.other);
        } else if (action instanceof Group.Choice choice) {
            group(Program.CHOICE, action, action.children().size(), choice.test);
        } else if (action instanceof Group.Speed speed) {
            group(Program.SPEED, action, Double.doubleToRawLongBits(speed.factor), null);
        } else if (action instanceof Group.Eased eased) {
            group(Program.EASED, action, 0, eased.ease.profile());
        } else {
            group(
                    action instanceof Group.ReverseTime && action.length > 0 ? Program.REVERSED : Program.PASS,
                    action,
                    0,
                    null);
        }
    }

    private void leaf(Action action, LeafModel model, Ease ease) {
        long bits = Program.leafBits(model.form(), ease.index < 0 ? Curves.UNNAMED : ease.index);
        int node = begin(model instanceof OpenLeaf ? Program.OPEN : Program.LEAF, action, bits);
        refer(model);
        if (ease.index < 0 || model.form() == Form.NUMBER) {
            refer(ease);
        }
        if (model.form() == Form.NUMBER) {
            refer(model.channels().property(0));
        }
        if (!isKnown(model)) {
            return;
        }
        code[node] |= Program.KNOWN;
        if (model instanceof Shift shift) {
            for (int channel = 0; channel < shift.channels().count(); channel++) {
                code[node] += Program.goalBits(channel, shift.goal(channel).way());
                word(Double.doubleToRawLongBits(shift.goal(channel).constant()));
            }
        } else {
            word(model.arguments().length);
            for (Value argument : model.arguments()) {
                word(Double.doubleToRawLongBits(((Constant) argument).number()));
            }
        }
    }

    private static boolean isKnown(LeafModel model) {
        for (Value argument : model.arguments()) {
            if (!(argument instanceof Constant constant && Double.isFinite(constant.number()))) {
                return false;
            }
        }
        return model.form() != Form.OTHER
                && (model instanceof Shift shift
                        ? shift.hasFixedDuration()
                        : model instanceof Curve || model instanceof Tween);
    }

    private void group(int op, Action action, long operand, @Nullable Object reference) {
        int node = begin(op, action, 0);
        if (reference != null) {
            refer(reference);
        }
        word(operand);
        int first = words;
        List<Action> children = action.children();
        for (int i = 0; i < children.size() + (op == Program.REPEAT ? 1 : 0); i++) {
            word(0);
        }
        int together = 0;
        double inner = 0;
        for (int i = 0; i < children.size(); i++) {
            int child = node(children.get(i));
            code[first + i] = child;
            together = op == Program.SPAWN ? together + width : Math.max(together, width);
            inner += rounds[child];
        }
        if (op == Program.REPEAT) {
            code[first + 1] = Double.doubleToRawLongBits(Math.max(1, inner));
            inner = action.length > 0 ? (double) operand * Math.max(1, inner) : 0;
        }
        rounds[node] = op == Program.CHOICE ? 0 : inner;
        width = Math.max(1, Math.min(WIDEST, together + (op == Program.EASED || op == Program.REVERSED ? 1 : 0)));
    }

    @CanIgnoreReturnValue
    private int begin(int op, Action action, long bits) {
        int node = words;
        ops |= 1 << op;
        word(Program.head(op, referenceCount) | bits);
        word(Double.doubleToRawLongBits(action.length));
        refer(action);
        return node;
    }

    private void word(long word) {
        if (words == code.length) {
            code = Arrays.copyOf(code, 2 * words);
            rounds = Arrays.copyOf(rounds, code.length);
        }
        code[words++] = word;
    }

    private void refer(Object reference) {
        if (referenceCount == references.length) {
            references = Arrays.copyOf(references, 2 * referenceCount);
        }
        references[referenceCount++] = reference;
    }
}
