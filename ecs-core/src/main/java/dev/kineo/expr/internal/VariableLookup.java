package dev.kineo.expr.internal;

import com.artemis.World;
import dev.kineo.internal.util.Decimals;
import dev.kineo.scene.Value;
import dev.kineo.scene.Words;

/**
 * A variable as an expression names it. Which one that is, and so its type, depends on where the object stands, so it
 * is found anew for each reading.
 */
public record VariableLookup(String name, int offset, NameResolver names) {
    /** It as a term of an expression. */
    Term term() {
        names.use(name, VariableUse.ANY, offset);
        String name = this.name;
        Value number = (world, owner) -> Variables.of(world).read(owner, name);
        if (name.startsWith("$")) {
            return new Term.Numeric(number);
        }
        Words words = (world, owner, out) -> {
            Variable variable = Variables.of(world).look(owner, name).as(VariableUse.SHOWN, "");
            if (variable.text == null) {
                Decimals.append(out, variable.value);
            } else {
                out.append(variable.text);
            }
        };
        Value isText = (world, owner) -> Operator.truth(Variables.of(world).look(owner, name).text != null);
        return new Term.Either(number, words, isText, use -> names.use(name, use, offset), this);
    }

    /** Finds it as a list. */
    public Finder list() {
        names.use(name, VariableUse.LIST, offset);
        String name = this.name;
        String heading = names.place(offset) + ": error: ";
        return (world, owner) -> Variables.of(world).look(owner, name).as(VariableUse.LIST, heading);
    }

    /** One of its items. */
    Value item(Value index) {
        Finder list = list();
        names.item(name, index, offset);
        String heading = names.place(offset) + ": error: ";
        return (world, owner) -> {
            Variable variable = list.find(world, owner);
            return variable.items()[variable.index(index.get(world, owner), heading)];
        };
    }

    /** Finds the variable that an entity sees. */
    public interface Finder {
        Variable find(World world, int owner);
    }
}
