package dev.kineo.load.internal.definition;

import dev.kineo.load.internal.check.Requirement;
import dev.kineo.load.internal.logic.Outline;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Picture;
import dev.kineo.scene.internal.Node;
import dev.kineo.xml.internal.SourceLocation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An object with its kind worked in: checked, immutable, and ready to be made any number of times. */
public final class ObjectDefinition {
    public final String id;
    public final ObjectAttributes look;

    /** The live parameters. */
    public final List<VariableDefinition> arguments;

    /** What its own attributes name. */
    public final List<Requirement> needs;

    /** What modules make of its attributes. */
    public final List<Effect> effects;

    /** What a prefab gives it, before any variable or attribute that might read that is worked out. */
    public final List<Effect> prefabEffects;

    /** Its kind, and those that this builds on. */
    public List<String> kinds = List.of();

    private final Naming naming;
    /** Its attributes as they are written. Only a thorough compilation keeps them. */
    public Outline.@Nullable Attributes written;

    private final SourceLocation spot;
    private final Body body;
    private final String state;
    private final List<ObjectDefinition> children;
    private final long size;
    private final int height;

    public ObjectDefinition(
            SourceLocation spot,
            String id,
            Naming naming,
            ObjectAttributes look,
            Body body,
            String state,
            List<ObjectDefinition> children,
            List<VariableDefinition> arguments,
            List<Effect> prefabEffects,
            List<Effect> effects,
            List<Requirement> needs) {
        this.prefabEffects = List.copyOf(prefabEffects);
        this.effects = List.copyOf(effects);
        this.spot = spot;
        this.id = id;
        this.naming = naming;
        this.look = look;
        this.body = body;
        this.state = state;
        this.children = List.copyOf(children);
        this.arguments = List.copyOf(arguments);
        this.needs = List.copyOf(needs);
        long objects = body.size;
        int levels = body.height;
        for (ObjectDefinition child : children) {
            objects += child.size;
            levels = Math.max(levels, child.height);
        }
        size = objects + 1;
        height = levels + 1;
    }

    /** Where its element begins. */
    public SourceLocation spot() {
        return spot;
    }

    public Body body() {
        return body;
    }

    /** Its initial state; empty if it has no states. */
    public String state() {
        return state;
    }

    /** How many objects it makes, itself included. */
    public long size() {
        return size;
    }

    /** Its own picture. */
    public @Nullable Picture picture() {
        return look.picture;
    }

    public InitialValues attributes() {
        return look;
    }

    /** Whether a variable of this name is one of its own {@code var}s or live parameters. */
    public boolean declares(String variable) {
        return body.variables.containsKey(variable)
                || arguments.stream().anyMatch(argument -> argument.name().equals(variable));
    }

    /** A made-up name passes to a neighbour when an object is inserted, so a save goes by the attributes too. */
    public String savedName(String name) {
        return id.isEmpty() && name.indexOf(Node.ANONYMOUS) >= 0 ? name + '~' + Integer.toHexString(look.mark()) : name;
    }

    public int height() {
        return height;
    }

    /**
     * Names its children, in document order: a kind's first. One with no id is numbered among such siblings.
     *
     * @param name its own name
     * @param prefix what stands before the ids that are written where it is: nothing, or an instance's name and a slash
     */
    public void children(String name, String prefix, Visitor visitor) {
        if (size == 1) {
            return;
        }
        int unnamed = 0;
        String memberPrefix = name + '/';
        int members = body.members.size();
        for (int i = 0; i < members + children.size(); i++) {
            ObjectDefinition child = i < members ? body.members.get(i) : children.get(i - members);
            String before = i < members || child.naming == Naming.OWNED ? memberPrefix : prefix;
            String own = child.naming == Naming.MEMBER ? memberPrefix : before;
            visitor.visit(child, child.id.isEmpty() ? name + Node.ANONYMOUS + unnamed++ : own + child.id, before);
        }
    }

    /** What stands before a child's id. Only a prefab gives other children than written ones. */
    public enum Naming {
        /** The same as before its parent's. */
        WRITTEN,
        /** Its parent's name. */
        MEMBER,
        /** Its parent's name, which stands before the ids of its descendants too, as for the child of a kind. */
        OWNED
    }

    public interface Visitor {
        void visit(ObjectDefinition child, String name, String prefix);
    }
}
