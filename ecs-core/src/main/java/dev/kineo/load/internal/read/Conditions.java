package dev.kineo.load.internal.read;

import dev.kineo.action.Action;
import dev.kineo.action.Actions;
import dev.kineo.expr.AccessLevel;
import dev.kineo.load.internal.compile.Scope;
import dev.kineo.load.internal.compile.Tag;
import dev.kineo.machine.Condition;
import dev.kineo.machine.Machines;
import dev.kineo.scene.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads conditions, and the actions that decide by one or wait for one. */
public final class Conditions {
    private Conditions() {}

    public static Action when(Tag tag, Scope scope) {
        Condition condition = read(tag, scope, AccessLevel.RANDOM, false);
        List<Tag> children = tag.children();
        Tag last = children.isEmpty() ? null : children.get(children.size() - 1);
        Tag otherwise = last != null && last.name().equals("else") ? last : null;
        List<Tag> then = new ArrayList<>();
        for (Tag child : children) {
            if (!child.name().equals("else")) {
                then.add(child);
            } else if (child != otherwise) {
                child.error("<else> must be the last thing in its <when>; move what follows it up, or out");
            }
        }
        ActionReader actions = scope.actions();
        return Machines.when(
                condition,
                actions.sequence(tag, then),
                otherwise == null ? Actions.delay(0) : actions.guarded(otherwise, () -> actions.sequence(otherwise)));
    }

    public static Action waitFor(Tag tag, Scope scope) {
        if (!tag.has("name")) {
            return Machines.waitFor(read(tag, scope, AccessLevel.WORLD, true));
        }
        Stream.of("test", "obj", "st", "not").forEach(other -> tag.exclusive("name", other));
        return Machines.waitFor(scope.signal(tag, "name"));
    }

    /** One that is waited for is polled if it reads more than variables. */
    public static Condition read(Tag tag, Scope scope, AccessLevel reach, boolean awaited) {
        tag.exclusive("test", "obj");
        tag.exclusive("test", "st");
        if (!tag.has("test") && !(tag.has("obj") && tag.has("st"))) {
            tag.lacks("%s needs something to look at; give it %sobj and st, or test"
                    .formatted(tag.part, awaited ? "name, " : ""));
        }
        Condition condition;
        if (tag.has("test")) {
            Value test = new WrittenTest(tag.string("test"), scope.value(tag, "test", reach));
            condition = awaited && scope.reached() == AccessLevel.WORLD ? Machines.poll(test) : Machines.test(test);
        } else {
            condition = Machines.inState(scope.target(tag, "obj"), scope.state(tag, "obj", "st", false));
        }
        return tag.flag("not") ? condition.not() : condition;
    }
}
