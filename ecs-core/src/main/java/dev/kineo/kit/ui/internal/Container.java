package dev.kineo.kit.ui.internal;

import dev.kineo.Actor;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.TextStyle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What has been worked out for an entity that has a {@link Widget}. It all follows from the components, so it is in no save. */
final class Container {
    final Actor actor;
    final int entity;
    final Bounds box = new Bounds();

    /** Its children in document order, if it places or scrolls them. */
    final List<Item> items = new ArrayList<>(0);

    /** The visible ones. */
    final List<Item> shown = new ArrayList<>(0);

    /** Whether the items must be listed anew. If not, only new last children are looked for. */
    boolean reordered = true;

    boolean culled;

    /** With the padding. */
    double contentWidth;

    double contentHeight;

    /** How many items stand side by side across the way in which they run on. */
    int abreast = 1;

    /** The text that was last measured, and its size. */
    String words = "";

    @Nullable
    TextStyle style;

    double textWidth;
    double textHeight;

    Container(Actor actor) {
        this.actor = actor;
        entity = actor.id();
    }
}
