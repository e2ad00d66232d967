package dev.kineo.kit.ui.internal;

import com.artemis.ComponentMapper;
import dev.kineo.Actor;
import dev.kineo.Arrangement;
import dev.kineo.Kineo;
import dev.kineo.ModuleContext;
import dev.kineo.scene.Frozen;
import dev.kineo.scene.Target;
import dev.kineo.scene.Tint;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The questions that widgets ask of the entities round them. Entities go by their ids, so a walk makes no actors. */
public final class WidgetTree {
    private static final int USUAL_ACCENT = 0xffc857;

    public final ModuleContext context;
    public final Kineo game;
    public final Arrangement arrangement;
    private final ComponentMapper<Widget> written;
    private final ComponentMapper<SavedWidget> saved;
    private final ComponentMapper<Tint> tints;
    private final ComponentMapper<Frozen> frozen;

    WidgetTree(ModuleContext context, Arrangement arrangement) {
        this.context = context;
        this.arrangement = arrangement;
        game = context.game();
        written = game.world().getMapper(Widget.class);
        saved = game.world().getMapper(SavedWidget.class);
        tints = game.world().getMapper(Tint.class);
        frozen = game.world().getMapper(Frozen.class);
    }

    public @Nullable Widget widget(int entity) {
        Widget own = saved.get(entity);
        return own == null ? written.get(entity) : own;
    }

    /** The component to write: the saved one if Java asks. */
    Widget editable(int entity, boolean fromJava) {
        if (!fromJava) {
            return written.create(entity);
        }
        if (!saved.has(entity) && written.has(entity)) {
            saved.create(entity).copyFrom(written.get(entity));
        }
        return saved.create(entity);
    }

    public boolean isVisible(int entity) {
        Tint tint = tints.get(entity);
        return tint == null || tint.visible;
    }

    public boolean isFrozen(Actor actor) {
        return frozen.has(actor.id());
    }

    /** Whether it is in the scene that is played, and neither it nor an ancestor is hidden. */
    public boolean isShown(Actor actor) {
        return actor.alive()
                && !isFrozen(actor)
                && nearest(actor.id(), link -> !game.actor(link).visible()) == Target.NONE;
    }

    public static boolean isDisabled(Actor actor) {
        return actor.state().equals("disabled");
    }

    /** The first of an entity and its ancestors that passes a test; {@link Target#NONE} if none does. */
    public int nearest(int entity, IntPredicate test) {
        int link = entity;
        while (link != Target.NONE && !test.test(link)) {
            link = arrangement.parent(link);
        }
        return link;
    }

    /** Whether an entity is another, or lies in it. All lie in {@link Target#NONE}. */
    public boolean isInside(int entity, int outer) {
        return nearest(entity, link -> link == outer) == outer;
    }

    /** Visits the descendants of an entity, or of the scene, in document order. The visitor says whether to go into each. */
    public void walk(int top, IntPredicate visitor) {
        for (int child = arrangement.firstChild(top); child != Target.NONE; child = arrangement.nextSibling(child)) {
            if (visitor.test(child)) {
                walk(child, visitor);
            }
        }
    }

    /** The colour of the focus, a slider's fill, a caret and a scroll bar. */
    public int accent(int entity) {
        for (int link = entity; link != Target.NONE; link = arrangement.parent(link)) {
            Widget widget = widget(link);
            if (widget != null && widget.accent != null) {
                return widget.accent;
            }
        }
        return USUAL_ACCENT;
    }
}
