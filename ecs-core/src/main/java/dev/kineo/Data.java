package dev.kineo;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.expr.internal.Datum;
import dev.kineo.expr.internal.Variable;
import dev.kineo.expr.internal.VariableUse;
import dev.kineo.internal.util.Require;
import dev.kineo.scene.Subscription;
import dev.kineo.scene.Target;
import dev.kineo.scene.internal.Node;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The text and list variables that an object, or the current scene, sees. The nearest declaration of a name wins: the
 * object, its parents, the scene, the game. One that is not declared, or holds another type, is refused. Once the
 * object is gone a write does nothing, and a read throws.
 */
public final class Data {
    private final Kineo kineo;
    private final @Nullable Actor owner;

    Data(Kineo kineo, @Nullable Actor owner) {
        this.kineo = kineo;
        this.owner = owner;
    }

    /** Declares a text variable of the object or, from {@link Kineo#data}, of the game unless that has one. */
    public void declareText(String name, String text) {
        declare(name, new Datum.Chars(text));
    }

    /** The same for a list of numbers, whose size is then fixed. */
    public void declareList(String name, double... items) {
        declare(name, Datum.Items.of(Require.atLeast("the size of a list", 1, items.length), items));
    }

    /** What a text variable holds. */
    public String text(String name) {
        return find(name, VariableUse.TEXT).datum().shown();
    }

    /** Sets a text variable. Braces in the text are never worked out. */
    public void text(String name, String text) {
        Objects.requireNonNull(text, "text");
        if (isWritable()) {
            kineo.variables.writeText(find(name, VariableUse.TEXT), text, node());
        }
    }

    /** How many items a list has. */
    public int size(String list) {
        return find(list, VariableUse.LIST).items().length;
    }

    /** An item of a list, from 0. */
    public double item(String list, int index) {
        Variable variable = find(list, VariableUse.LIST);
        return variable.items()[variable.index(index, "")];
    }

    /** Sets an item of a list. */
    public void item(String list, int index, double value) {
        if (isWritable()) {
            Variable variable = find(list, VariableUse.LIST);
            kineo.variables.writeItem(variable, variable.index(index, ""), value, node());
        }
    }

    /** Listens for each change of the variable, of any type, that this name stands for at that time. */
    @CanIgnoreReturnValue
    public Subscription onChange(String name, Runnable listener) {
        if (!isWritable()) {
            return () -> {};
        }
        Node node = node();
        return kineo.variables.listen((variable, changed) -> {
            if (changed
                    && variable.name().equals(name)
                    && (node == null || node.isAlive())
                    && variable == kineo.variables.find(node == null ? Target.NONE : node.entity(), name)) {
                listener.run();
            }
        });
    }

    private void declare(String name, Datum value) {
        kineo.agenda.checkThread();
        if (owner == null) {
            kineo.director.declare(name, value);
        } else if (owner.alive()) {
            kineo.variables.declare(owner.live(), name, value);
        }
    }

    private boolean isWritable() {
        kineo.agenda.checkThread();
        return owner == null || owner.alive();
    }

    private Variable find(String name, VariableUse use) {
        Node node = node();
        return kineo.variables
                .look(node == null ? Target.NONE : node.entity(), name)
                .as(use, "");
    }

    private @Nullable Node node() {
        kineo.agenda.checkThread();
        return owner == null ? null : owner.live();
    }
}
