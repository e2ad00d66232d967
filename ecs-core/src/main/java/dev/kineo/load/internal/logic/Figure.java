package dev.kineo.load.internal.logic;

import dev.kineo.load.internal.compile.Scope;
import dev.kineo.load.internal.definition.ObjectDefinition;
import dev.kineo.scene.internal.Node;
import dev.kineo.xml.internal.SourceLocation;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One object of a scene, or all instances that one {@code create} makes.
 *
 * @param name as play would name it
 * @param kind empty if it has none
 * @param definition what it is made from
 * @param parent the object that it is written in; null at the top, and for an instance that is made during play
 * @param origin how it comes into the game
 * @param include the shared include that it comes with, or an empty string
 * @param attributes its own, with those that its kinds give
 * @param parameters the names of its kinds' parameters
 * @param layers what it holds, its kinds' first
 */
public record Figure(
        String name,
        String kind,
        ObjectDefinition definition,
        @Nullable Figure parent,
        Origin origin,
        String include,
        Layer attributes,
        List<String> parameters,
        List<Layer> layers) {

    /** The property that stands for a parameter, or for any attribute as {@code create} gives it. */
    public static String parameter(String name) {
        return "$" + name.toLowerCase(Locale.ROOT);
    }

    /** Whether its name is made up, since it has no id. */
    public boolean isAnonymous() {
        return name.indexOf(Node.ANONYMOUS) >= 0;
    }

    /** Where it is written. */
    public SourceLocation spot() {
        return definition.spot();
    }

    /** Its first state; empty if it has none. */
    public String initial() {
        return definition.state();
    }

    /** How an object comes into the game. */
    public enum Origin {
        /** With its scene. */
        PLACED,
        /** Once, with a shared include. */
        SHARED,
        /** By a {@code create}. */
        CREATED,
        /** Only if Java or a module makes it. */
        UNUSED
    }

    /**
     * What an object or one of its kinds holds.
     *
     * @param lines its states, sections, runs and variables
     * @param self the name of the object that they call self
     */
    public record Layer(List<Line> lines, String self) {
        /** An object's name as it is written here, with self resolved. */
        public String resolve(String object) {
            return Scope.isRelative(object) ? self + object.substring(Scope.SELF.length()) : object;
        }
    }
}
