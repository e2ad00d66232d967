package dev.kineo;

import com.artemis.ComponentMapper;
import com.artemis.utils.IntBag;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.action.IntervalAction;
import dev.kineo.machine.internal.pointer.Gestures;
import dev.kineo.scene.Arranger;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.Box;
import dev.kineo.scene.Property;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Target;
import dev.kineo.scene.internal.Animator;
import dev.kineo.scene.internal.DrawOrder;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.geometry.Arrangements;
import dev.kineo.scene.internal.geometry.Boxes;
import dev.kineo.time.internal.Parts;
import org.jspecify.annotations.Nullable;

/** What an {@link Arranger} works with. It goes by Artemis ids, which must be those of living entities, and allocates nothing. */
public final class Arrangement {
    private final Kineo game;
    private final Arrangements arrangements;
    private final Gestures gestures;
    private final ComponentMapper<Box> boxes;
    private final ComponentMapper<Sprite> sprites;

    Arrangement(Kineo game, Arranger arranger) {
        this.game = game;
        arrangements = game.entities.arrangements();
        gestures = Parts.get(game.world(), Gestures.class);
        boxes = game.world().getMapper(Box.class);
        sprites = game.world().getMapper(Sprite.class);
        ComponentMapper<IntervalAction> leaves = game.world().getMapper(IntervalAction.class);
        arrangements.add(
                arranger,
                entity -> leaves.has(entity) || game.actions().of(entity).count() > 0);
        game.variables.listen((variable, changed) -> {
            if (changed && arranger.variableChanged()) {
                arrangements.request();
            }
        });
    }

    /** Has the arranger told of an entity for the rest of that one's life. */
    public void watch(int entity) {
        arrangements.watch(game.entities.node(entity));
    }

    /** Has {@link Arranger#arrange} called for a cause of the module's own. */
    public void request() {
        arrangements.request();
    }

    /** Has it called now, if that is due. */
    public void update() {
        arrangements.update();
    }

    /** An entity's parent; {@link Target#NONE} at the top of a scene. */
    public int parent(int entity) {
        Node parent = game.entities.node(entity).parent();
        return parent == null ? Target.NONE : parent.entity();
    }

    /** The first child of an entity or, given {@link Target#NONE}, of the current scene; {@link Target#NONE} if there is none. */
    public int firstChild(int entity) {
        return living(
                (entity == Target.NONE ? game.entities.current().root() : game.entities.node(entity)).firstChild());
    }

    /** The sibling that follows an entity in the document; {@link Target#NONE} after the last. */
    public int nextSibling(int entity) {
        return living(game.entities.node(entity).nextSibling());
    }

    /** An entity's box in its own space. Its other components are then as of the clock's time too. Returns dest. */
    @CanIgnoreReturnValue
    public Bounds box(int entity, Bounds dest) {
        game.entities.bringUp(game.entities.node(entity));
        Box box = boxes.get(entity);
        Sprite sprite = sprites.get(entity);
        double width = Boxes.width(box, sprite);
        double height = Boxes.height(box, sprite);
        dest.left = 0 - Boxes.pivotX(box, sprite) * width;
        dest.top = 0 - Boxes.pivotY(box, sprite) * height;
        dest.right = dest.left + width;
        dest.bottom = dest.top + height;
        return dest;
    }

    /** Puts an entity's pivot at a place. A running move or shake goes on from there, and a drag glides back to there. */
    public void place(int entity, double x, double y) {
        Node node = game.entities.node(entity);
        game.entities.bringUp(node);
        Animator animator = game.entities.animator();
        animator.place(entity, Property.X, x);
        animator.place(entity, Property.Y, y);
        animator.placed(entity, Property.X);
        animator.placed(entity, Property.Y);
        gestures.laidOut(node, x, y);
    }

    /**
     * Has only these children of an entity drawn and picked, since the others lie outside its clip; with null, all again. It is
     * in no checkpoint, and must be said again whenever the children change.
     */
    public void showOnly(int entity, @Nullable IntBag children) {
        Parts.get(game.world(), DrawOrder.class).showOnly(game.entities.node(entity), children);
    }

    private static int living(@Nullable Node first) {
        Node node = first;
        while (node != null && !node.isAlive()) {
            node = node.nextSibling();
        }
        return node == null ? Target.NONE : node.entity();
    }
}
