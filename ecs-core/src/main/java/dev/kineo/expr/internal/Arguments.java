package dev.kineo.expr.internal;

import dev.kineo.expr.Call;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.value.ObjectReference;
import java.util.List;
import java.util.Optional;

/** The arguments of one call, which refuse to be read as what they are not. */
record Arguments(String usage, List<Term> terms, int offset, NameResolver names, Readings readings) implements Call {
    @Override
    public boolean isShown() {
        return readings.isShown();
    }

    @Override
    public int size() {
        return terms.size();
    }

    @Override
    public Value number(int index) {
        Value number = terms.get(index).asNumber();
        if (number != null) {
            return number;
        }
        throw new ExpressionFault(offset, usage + " takes numbers, not words; remove the quotes");
    }

    @Override
    public Words words(int index) {
        return terms.get(index).words();
    }

    @Override
    public Optional<String> quoted(int index) {
        return terms.get(index) instanceof Term.Quoted quoted ? Optional.of(quoted.text()) : Optional.empty();
    }

    @Override
    public Target object(int index) {
        if (terms.get(index) instanceof Term.Quoted quoted) {
            return names.object(quoted.text(), offset);
        }
        Words name = words(index);
        return (world, owner) ->
                new ObjectReference(ObjectReference.SCENE_WIDE, name.read(world, owner)).find(world, owner);
    }

    /** A number that is refused during play unless it is finite. */
    Value finite(int index) {
        return Expressions.finite(number(index), names, offset);
    }

    VariableLookup.Finder list(int index) {
        if (terms.get(index) instanceof Term.Either either && either.variable() != null) {
            return either.variable().list();
        }
        throw new ExpressionFault(offset, usage + " takes a list; give it the name of one");
    }
}
