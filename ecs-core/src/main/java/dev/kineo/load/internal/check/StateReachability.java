package dev.kineo.load.internal.check;

import dev.kineo.load.internal.compile.Compilation;
import dev.kineo.load.internal.definition.Body;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.SourceLocation;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Finds the states that nothing leads to. Only a thorough check asks for that. */
final class StateReachability {
    private final Compilation compilation;
    private final Map<SourceLocation, String> written = new LinkedHashMap<>();

    /** The states that something sends {@code other} to, which may be any object. */
    private final Set<String> enteredThroughOther = new HashSet<>();

    private final Set<SourceLocation> reached = new HashSet<>();

    StateReachability(Compilation compilation) {
        this.compilation = compilation;
    }

    /** Notes the states of an object that is placed in the scene. */
    void declare(Body body) {
        if (compilation.thorough) {
            body.states.forEach((id, state) -> state.spots().forEach(spot -> written.put(spot, id)));
        }
    }

    void reach(Body body, String id) {
        Body.WrittenState state = compilation.thorough ? body.states.get(id) : null;
        if (state != null) {
            reached.addAll(state.spots());
        }
    }

    /** Notes a state that something leads to in an object that only play can tell. */
    void reachInAnyObject(String id) {
        enteredThroughOther.add(id);
    }

    void report() {
        written.forEach((spot, state) -> compilation.judge(
                spot,
                reached.contains(spot) || enteredThroughOther.contains(state),
                "nothing leads to the state %s; add a go or a set for it, unless Java does that"
                        .formatted(Diagnostics.quote(state))));
    }
}
