package dev.kineo.kit.ui.internal.input;

import com.artemis.utils.IntBag;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.kit.ui.internal.ComponentHolders;
import dev.kineo.kit.ui.internal.Layouts;
import dev.kineo.kit.ui.internal.Widget;
import dev.kineo.kit.ui.internal.WidgetTree;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.Target;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Which entity the keys and the pads work. The focus lives in a <em>scope</em>: the last visible object that keeps it, or else the
 * scene, if that asks for one. Each scope remembers its own, so a dialog that closes leaves the focus where it was.
 */
public final class Focus {
    /** The mark of a scene that has {@code focus="1"}. */
    public static final String SCENE_MARK = "kineo.focus";

    /** While a talk shows its options, nothing else can be chosen. */
    private static final String OPTION = "speech-option";

    private static final Set<String> KINDS = Set.of("button", "toggle", OPTION);

    private final Layouts layouts;
    private final WidgetTree tree;
    private final Kineo game;
    private final Fields fields;
    private final Scrolling scrolling;
    private final ComponentHolders marked;

    Focus(Layouts layouts, Fields fields, Scrolling scrolling) {
        this.layouts = layouts;
        this.fields = fields;
        this.scrolling = scrolling;
        tree = layouts.tree;
        game = tree.game;
        marked = new ComponentHolders(tree.context, Focused.class);
    }

    /** What has the focus, if that can be worked. */
    public @Nullable Actor current() {
        Actor last = remembered();
        return last != null && tree.isShown(last) && !WidgetTree.isDisabled(last) ? last : null;
    }

    /** Gives an entity the focus of its scope and scrolls to it. A field is edited, even where there is no focus. */
    public void give(Actor actor) {
        if (!actor.alive()) {
            return;
        }
        if (actor.has(TextField.class)) {
            fields.begin(actor);
        } else {
            fields.end();
        }
        scrolling.reveal(actor);
        mark(actor);
    }

    /** Takes the focus away, and ends any edit. */
    public void clear() {
        fields.end();
        Actor last = remembered();
        if (last != null) {
            last.without(Focused.class);
        }
    }

    boolean isEnabled() {
        return scope() != Target.NONE || tree.context.isSceneMarked(SCENE_MARK);
    }

    /** The object that keeps the focus; {@link Target#NONE} for the scene. */
    int scope() {
        List<Actor> scopes = layouts.shown(widget -> widget.scope);
        return scopes.isEmpty() ? Target.NONE : scopes.get(scopes.size() - 1).id();
    }

    /** A focus that is on show goes with the pointer's press. None appears for it. */
    void follow(Actor pressed) {
        int target = remembered() == null ? Target.NONE : tree.nearest(pressed.id(), this::takesFocus);
        if (target != Target.NONE) {
            mark(game.actor(target));
        }
    }

    /** To the next in the document, or with -1 to the one before, and round at the end. */
    void tab(int way) {
        List<Actor> all = candidates(false);
        Actor from = origin();
        if (!all.isEmpty()) {
            int found = from == null ? -1 : Collections.binarySearch(all, from, tree.context.documentOrder());
            int next = found >= 0 ? found + way : way > 0 ? -found - 1 : -found - 2;
            give(all.get(Math.floorMod(next, all.size())));
        }
    }

    /** To the nearest that way; with no focus, to the first. Returns whether there was one. */
    boolean move(Direction way) {
        Actor from = origin();
        List<Actor> all = candidates(true);
        Actor target =
                from == null || !tree.isShown(from) ? all.stream().findFirst().orElse(null) : nearest(from, all, way);
        if (target != null) {
            give(target);
        }
        return target != null;
    }

    /** After a key has opened or closed something, an object that keeps the focus is not left without it. */
    void ensure() {
        if (scope() != Target.NONE && current() == null) {
            tab(1);
        }
    }

    /** After a box has been paged, a focus in it goes to what shows now. */
    void keepOnShow(int box, boolean last) {
        Actor from = current();
        if (from != null && from.id() != box && tree.isInside(from.id(), box) && !scrolling.shows(box, from)) {
            List<Actor> shown = candidates(true).stream()
                    .filter(actor -> tree.isInside(actor.id(), box) && scrolling.shows(box, actor))
                    .toList();
            if (!shown.isEmpty()) {
                give(shown.get(last ? shown.size() - 1 : 0));
            }
        }
    }

    void restored() {
        marked.restored();
    }

    private void mark(Actor actor) {
        int scope = scopeOf(actor);
        if (!actor.has(Focused.class) && (scope != Target.NONE || tree.context.isSceneMarked(SCENE_MARK))) {
            marked.all().stream()
                    .filter(other -> !tree.isFrozen(other) && scopeOf(other) == scope)
                    .forEach(other -> other.without(Focused.class));
            actor.add(Focused.class);
            marked.add(actor);
            WidgetEvent.FOCUSED.fire(tree.context, actor);
        }
    }

    private @Nullable Actor origin() {
        Actor editing = fields.editing();
        return editing == null ? remembered() : editing;
    }

    private @Nullable Actor remembered() {
        List<Actor> all = marked.all();
        int scope = all.isEmpty() ? Target.NONE : scope();
        return all.stream()
                .filter(actor -> !tree.isFrozen(actor) && scopeOf(actor) == scope)
                .min(tree.context.documentOrder())
                .orElse(null);
    }

    private int scopeOf(Actor actor) {
        return tree.nearest(actor.id(), link -> {
            Widget widget = tree.widget(link);
            return widget != null && widget.scope;
        });
    }

    /** What lies in the same box comes first, even if it is scrolled out of sight. In another box, only what shows counts. */
    private @Nullable Actor nearest(Actor from, List<Actor> all, Direction way) {
        int home = scrolling.around(tree.arrangement.parent(from.id()), null);
        Bounds start = from.bounds(new Bounds());
        Bounds seen = new Bounds();
        Actor best = null;
        double least = Double.POSITIVE_INFINITY;
        boolean atHome = false;
        for (Actor actor : all) {
            int box = scrolling.around(tree.arrangement.parent(actor.id()), null);
            boolean inside = home != Target.NONE && tree.isInside(actor.id(), home);
            double distance = way.distance(start, actor.bounds(seen));
            if (Double.isFinite(distance)
                    && (box == Target.NONE || tree.isInside(from.id(), box) || inside || scrolling.shows(box, actor))
                    && (inside == atHome ? distance < least : inside)) {
                best = actor;
                least = distance;
                atHome = inside;
            }
        }
        return best;
    }

    /** In document order. Of a long list, all the rows or only those near its view. */
    private List<Actor> candidates(boolean near) {
        List<Actor> found = new ArrayList<>();
        gatherIn(scope(), near, found);
        List<Actor> options =
                found.stream().filter(actor -> actor.kinds().contains(OPTION)).toList();
        return options.isEmpty() ? found : options;
    }

    private void gatherIn(int parent, boolean near, List<Actor> found) {
        IntBag few = near && parent != Target.NONE ? layouts.nearShow(parent) : null;
        if (few == null) {
            tree.walk(parent, child -> {
                gather(child, near, found);
                return false;
            });
        } else {
            IntStream.of(Arrays.copyOf(few.getData(), few.size())).forEach(child -> gather(child, near, found));
        }
    }

    /** A box that holds nothing to focus takes the focus itself, so that the keys can scroll it. */
    private void gather(int entity, boolean near, List<Actor> found) {
        Actor actor = game.actor(entity);
        if (actor.visible()) {
            int before = found.size();
            if (takesFocus(entity)) {
                found.add(actor);
            }
            gatherIn(entity, near, found);
            Widget widget = tree.widget(entity);
            if (found.size() == before && widget != null && widget.focusable == null && layouts.range(entity) > 0) {
                found.add(actor);
            }
        }
    }

    private boolean takesFocus(int entity) {
        Actor actor = game.actor(entity);
        Widget widget = tree.widget(entity);
        boolean takes = (widget != null && widget.focusable != null)
                ? widget.focusable
                : actor.has(Slider.class) || actor.has(TextField.class) || !Collections.disjoint(actor.kinds(), KINDS);
        return takes && !WidgetTree.isDisabled(actor);
    }
}
