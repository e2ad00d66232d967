package dev.kineo.load;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.scene.Effect;
import dev.kineo.xml.Place;

/**
 * An object that a {@link Prefab} describes: the one that names it, or a descendant. It may be used only while {@link
 * Prefab#build} runs. Kineo implements it.
 */
public interface PrefabObject {
    /** Adds a child called {@code THIS/name}. It has no name if this one is empty or taken, or has a /, a # or a colon. */
    PrefabObject addMember(String name, Place place);

    /**
     * Adds a child with an id in the whole scene; or, where the resource is named inside a kind or during play, called {@code
     * OWNER/id}. It has no id if this one is not valid, or is taken. An id that is written in the scene wins.
     */
    PrefabObject addChild(String id, Place place);

    /** Gives it an attribute of {@code obj}. For the object that names the resource, that is only a default. */
    @CanIgnoreReturnValue
    PrefabObject set(String attribute, double value);

    /** The same for text, which is never worked out as an expression, or for a parameter. A fault of it is reported at a place. */
    @CanIgnoreReturnValue
    PrefabObject set(String attribute, String value, Place place);

    /** Adds an effect that gives it components as it is made or loaded, before any expression of the scene is worked out. */
    @CanIgnoreReturnValue
    PrefabObject effect(Effect effect);

    /** Whether the scene has a kind. */
    boolean hasKind(String kind);

    /** Makes a descendant an instance of a kind. */
    @CanIgnoreReturnValue
    PrefabObject kind(String kind);

    /** Whether its kind, or one that that builds on, has a parameter, in any letter case. */
    boolean hasParameter(String name);

    /** What a descendant's {@code px}, {@code py}, {@code sx} or {@code sy} comes to, with what has been set so far. */
    double get(String attribute);

    /** Whether a descendant, with what has been set so far, has a picture of its own or in one of its states. */
    boolean hasPicture();
}
