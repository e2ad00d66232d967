package dev.kineo.editor.preview;

import com.artemis.Component;
import com.artemis.World;
import dev.kineo.Kineo;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.input.Pickable;
import dev.kineo.input.internal.Picker;
import dev.kineo.machine.StateMachine;
import dev.kineo.scene.Blend;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.Box;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Text;
import dev.kineo.scene.Tint;
import dev.kineo.scene.internal.DrawOrder;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Layer;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.geometry.Geometry;
import dev.kineo.time.internal.Parts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** A game made from the document, and which of its entities is which item. */
public final class Preview {
    private static final double TEXT_WIDTH_PER_LETTER = 0.56;

    private final Kineo kineo;
    private final World world;
    private final Geometry geometry;
    private final Map<Item, Node> nodes = new HashMap<>();
    private final Map<Node, Item> items = new HashMap<>();

    /** The document must be at the revision that the game was made from. The game now belongs to this thread. */
    public Preview(Engine.Game game, SceneDocument document) {
        kineo = game.kineo();
        kineo.adoptThread();
        world = kineo.world();
        geometry = Parts.get(world, Geometry.class);
        Layer layer = Entities.of(world).current();
        game.names().forEach((offset, name) -> {
            Node node = layer.find(name);
            if (node != null) {
                document.itemAt(offset).ifPresent(item -> {
                    nodes.put(item, node);
                    items.put(node, item);
                });
            }
        });
    }

    public Kineo kineo() {
        return kineo;
    }

    /** The entity of an object, or of a kind's sample. */
    public Optional<Node> node(Item item) {
        return Optional.ofNullable(nodes.get(item)).filter(Node::isAlive);
    }

    /** Every entity, the lowest first. */
    public List<Node> drawn() {
        return Parts.get(world, DrawOrder.class).nodes();
    }

    /** The item that an entity comes from, or else that of its nearest ancestor. What an include brings has none. */
    public Optional<Item> item(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::parent)
                .map(items::get)
                .filter(Objects::nonNull)
                .findFirst()
                .filter(Item::isAlive);
    }

    /** The state that an object is in; empty if it has none. */
    public String state(Item item) {
        return node(item)
                .map(node -> component(node, StateMachine.class))
                .map(StateMachine::state)
                .orElse("");
    }

    /** From an entity's own space to the scene's. */
    public Matrix3x2d space(@Nullable Node node) {
        return geometry.toScene(node, new Matrix3x2d());
    }

    /** From the unit square to an entity's box in the scene. One that is only text gets about that text's. */
    public Matrix3x2d box(Node node) {
        Matrix3x2d box = geometry.box(node, new Matrix3x2d());
        Text text = box.determinant() == 0 ? component(node, Text.class) : null;
        if (text == null) {
            return box;
        }
        StringBuilder words = new StringBuilder();
        text.words.write(world, node.entity(), words);
        double size = text.style.size();
        double length = words.length() * size * TEXT_WIDTH_PER_LETTER;
        double width = text.style.wrap() > 0 ? Math.min(length, text.style.wrap()) : length;
        double height = size * 1.25 * (width > 0 ? Math.ceil(length / width) : 0);
        return space(node)
                .translate(-width * text.style.align().share(), -height / 2)
                .scale(width, height);
    }

    public boolean isVisible(Node node) {
        return geometry.isVisible(node);
    }

    /** Whether an entity draws nothing, and would be lost without an outline. */
    public boolean isBlank(Node node) {
        Sprite sprite = component(node, Sprite.class);
        return (sprite == null || sprite.picture == null) && component(node, Text.class) == null;
    }

    /** Whether an entity has no picture, and takes the pointer. */
    public boolean isHotSpot(Node node) {
        Sprite sprite = component(node, Sprite.class);
        return (sprite == null || sprite.picture == null) && component(node, Pickable.class) != null;
    }

    /**
     * The item at a point: the topmost that shows there or, failing that, whose box is there.
     *
     * @param reach how near to the pivot of an object with no size counts, in scene pixels
     * @param chosen items that count also where they are hidden or clear
     */
    public Optional<Item> pick(double x, double y, double reach, Set<Item> chosen) {
        List<Node> drawn = drawn();
        Optional<Item> clear = Optional.empty();
        for (int i = drawn.size() - 1; i >= 0; i--) {
            Node node = drawn.get(i);
            Matrix3x2d box = box(node);
            boolean flat = box.determinant() == 0;
            Vector2d share =
                    flat ? new Vector2d(x - box.m20, y - box.m21) : box.invert().transformPosition(new Vector2d(x, y));
            boolean own = chosen.contains(items.get(node));
            boolean there = flat
                    ? share.length() <= reach && (own || node.firstChild() == null) && items.containsKey(node)
                    : share.x >= 0 && share.x < 1 && share.y >= 0 && share.y < 1;
            Optional<Item> item = there && (own || isVisible(node)) ? item(node) : Optional.empty();
            if (item.isPresent() && (own || flat || shows(node, share))) {
                return item;
            }
            clear = clear.isPresent() ? clear : item;
        }
        return clear;
    }

    /** The visible objects that lie wholly within a rectangle of the scene. */
    public List<Item> within(double left, double top, double right, double bottom) {
        Bounds bounds = new Bounds();
        return Item.outermost(items.keySet().stream()
                .filter(node -> isVisible(node)
                        && (!isBlank(node) || box(node).determinant() != 0 || node.firstChild() == null))
                .filter(node -> geometry.bounds(node, bounds).left >= left
                        && bounds.right <= right
                        && bounds.top >= top
                        && bounds.bottom <= bottom)
                .flatMap(node -> item(node).stream())
                .toList());
    }

    private boolean shows(Node node, Vector2d share) {
        Sprite sprite = component(node, Sprite.class);
        Tint tint = component(node, Tint.class);
        if (tint != null && (tint.alpha < 0.3 || tint.blend != Blend.NORMAL)) {
            return false;
        }
        return component(node, Text.class) != null
                || sprite == null
                || sprite.picture == null
                || Picker.isSolid(sprite, component(node, Box.class), share.x, share.y);
    }

    private <C extends Component> @Nullable C component(Node node, Class<C> type) {
        return world.getMapper(type).get(node.entity());
    }
}
