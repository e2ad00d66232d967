package dev.kineo.editor.preview;

import com.artemis.Component;
import com.artemis.World;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.names.Names;
import dev.kineo.input.Pickable;
import dev.kineo.internal.tools.Inspection;
import dev.kineo.machine.StateMachine;
import dev.kineo.scene.AssetException;
import dev.kineo.scene.Blend;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Text;
import dev.kineo.scene.Tint;
import dev.kineo.text.TextLayout;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** A game made from the document, and which of its entities is which item. */
public final class Preview {

    private final Kineo kineo;
    private final World world;
    private final Inspection inspection;
    private final Map<Item, Actor> actors = new HashMap<>();
    private final Map<Actor, Item> items = new HashMap<>();

    /** The alpha that each hidden entity had. One that is clear keeps its place in a layout, which an invisible one would not. */
    private final Map<Actor, Double> concealed = new HashMap<>();

    /** By each file that is brought in, the include that does so. */
    private final Map<Path, Item> includes = new HashMap<>();

    private final List<Item> includeItems;
    private @Nullable Set<Item> hidden;

    /** The document must be at the revision that the game was made from. The game now belongs to this thread. */
    public Preview(Engine.Game game, SceneDocument document) {
        kineo = game.kineo();
        kineo.adoptThread();
        world = kineo.world();
        inspection = new Inspection(kineo);
        includeItems = Stream.ofNullable(document.root())
                .flatMap(root -> root.children(Tags.INCLUDE))
                .toList();
        game.names().forEach((offset, name) -> {
            Actor actor = kineo.find(name).orElse(null);
            if (actor != null) {
                document.itemAt(offset).ifPresent(item -> {
                    actors.put(item, actor);
                    items.put(actor, item);
                });
            }
        });
    }

    /** An entity, then its ancestors. */
    public static Stream<Actor> lineage(Actor actor) {
        return Stream.iterate(actor, Objects::nonNull, link -> link.parent().orElse(null));
    }

    public Kineo kineo() {
        return kineo;
    }

    /** The entity of an object, or of a kind's sample. */
    public Optional<Actor> node(Item item) {
        return Optional.ofNullable(actors.get(item)).filter(Actor::alive);
    }

    /** The entity that a path such as {@code door} or {@code self/knob} means where an item stands. */
    public Optional<Actor> find(Item from, String path) {
        if (!path.equals(Tags.SELF) && !path.startsWith(Tags.SELF + "/")) {
            return kineo.find(path);
        }
        return from.enclosing(Tags.KIND)
                .or(from::machine)
                .flatMap(this::node)
                .flatMap(self -> kineo.find(self.name() + path.substring(Tags.SELF.length())));
    }

    /** Every entity, the lowest first. */
    public List<Actor> drawn() {
        return inspection.drawn();
    }

    /** The item that an entity comes from, or else that of its nearest ancestor. What an include brings has none. */
    public Optional<Item> item(Actor actor) {
        return lineage(actor)
                .map(items::get)
                .filter(Objects::nonNull)
                .findFirst()
                .filter(Item::isAlive);
    }

    /** The same or, for what an include brings, that include. Those are known once {@link #conceal} has been called. */
    public Optional<Item> owner(Actor actor) {
        return item(actor)
                .or(() -> lineage(actor)
                        .reduce((inner, outer) -> outer)
                        .flatMap(inspection::file)
                        .map(includes::get)
                        .filter(Item::isAlive));
    }

    /**
     * Leaves some objects and includes out of the picture, and brings back all others.
     *
     * @param parts gives a file, and all that it includes
     */
    public void conceal(Set<Item> wanted, Function<Path, Set<Path>> parts) {
        if (wanted.equals(hidden)) {
            return;
        }
        hidden = Set.copyOf(wanted);
        includeItems.forEach(include -> Names.file(include, Tags.SOURCE)
                .map(parts)
                .orElse(Set.of())
                .forEach(file -> includes.putIfAbsent(file, include)));
        concealed.forEach(
                (actor, alpha) -> Optional.of(actor).filter(Actor::alive).ifPresent(living -> living.alpha(alpha)));
        concealed.clear();
        for (Actor actor : wanted.isEmpty() ? List.<Actor>of() : drawn()) {
            if ((items.containsKey(actor) || actor.parent().isEmpty())
                    && owner(actor).filter(wanted::contains).isPresent()) {
                concealed.put(actor, actor.alpha());
                actor.alpha(0);
            }
        }
    }

    public boolean isConcealed(Actor actor) {
        return !concealed.isEmpty() && lineage(actor).anyMatch(concealed::containsKey);
    }

    /** The upright rectangle round its box or, if it has none, round its children's. */
    public Bounds bounds(Actor actor) {
        Matrix3x2d box = box(actor);
        List<Bounds> inside = box.determinant() == 0
                ? actor.children().stream().map(this::bounds).toList()
                : List.of();
        Bounds bounds = new Bounds();
        bounds.left = inside.stream()
                .mapToDouble(one -> one.left)
                .min()
                .orElse(box.m20 + Math.min(box.m00, 0) + Math.min(box.m10, 0));
        bounds.right = inside.stream()
                .mapToDouble(one -> one.right)
                .max()
                .orElse(box.m20 + Math.max(box.m00, 0) + Math.max(box.m10, 0));
        bounds.top = inside.stream()
                .mapToDouble(one -> one.top)
                .min()
                .orElse(box.m21 + Math.min(box.m01, 0) + Math.min(box.m11, 0));
        bounds.bottom = inside.stream()
                .mapToDouble(one -> one.bottom)
                .max()
                .orElse(box.m21 + Math.max(box.m01, 0) + Math.max(box.m11, 0));
        return bounds;
    }

    /** The state that an object is in; empty if it has none. */
    public String state(Item item) {
        return node(item)
                .map(actor -> component(actor, StateMachine.class))
                .map(StateMachine::state)
                .orElse("");
    }

    /** From an entity's own space to the scene's. */
    public Matrix3x2d space(@Nullable Actor actor) {
        return inspection.space(actor);
    }

    /** Its pivot, as shares of its box. */
    public Vector2d pivot(Actor actor) {
        return inspection.pivot(actor);
    }

    public boolean hasChildren(Actor actor) {
        return inspection.hasChildren(actor);
    }

    /** From the unit square to an entity's box in the scene. One that is only text gets that text's. */
    public Matrix3x2d box(Actor actor) {
        Matrix3x2d box = inspection.box(actor);
        Text text = box.determinant() == 0 ? component(actor, Text.class) : null;
        if (text == null) {
            return box;
        }
        try {
            TextLayout layout = kineo.fonts().layout(text.words.read(world, actor.id()), text.style);
            return space(actor)
                    .translate(-layout.width() * text.style.align().share(), -layout.height() * text.valign.share())
                    .scale(layout.width(), layout.height());
        } catch (AssetException damagedFont) {
            // The list of problems names it.
            return box;
        }
    }

    public boolean isVisible(Actor actor) {
        return inspection.isVisible(actor) && !isConcealed(actor);
    }

    /** Whether an entity draws nothing, and would be lost without an outline. */
    public boolean isBlank(Actor actor) {
        Sprite sprite = component(actor, Sprite.class);
        return (sprite == null || sprite.picture == null) && component(actor, Text.class) == null;
    }

    /** Whether an entity has no picture, and takes the pointer. */
    public boolean isHotSpot(Actor actor) {
        Sprite sprite = component(actor, Sprite.class);
        return (sprite == null || sprite.picture == null) && component(actor, Pickable.class) != null;
    }

    /**
     * The entities at a point, from the top down: first those that show there, then those whose box alone is there.
     *
     * @param reach how near to the pivot of an object with no size counts, in scene pixels
     * @param chosen items that count also where they are hidden or clear
     */
    public List<Actor> under(double x, double y, double reach, Set<Item> chosen) {
        List<Actor> drawn = drawn();
        List<Actor> showing = new ArrayList<>();
        List<Actor> clear = new ArrayList<>();
        for (int i = drawn.size() - 1; i >= 0; i--) {
            Actor actor = drawn.get(i);
            Matrix3x2d box = box(actor);
            boolean flat = box.determinant() == 0;
            Vector2d share =
                    flat ? new Vector2d(x - box.m20, y - box.m21) : box.invert().transformPosition(new Vector2d(x, y));
            boolean own = items.containsKey(actor) && chosen.contains(items.get(actor));
            boolean there = flat
                    ? share.length() <= reach && (own || !hasChildren(actor)) && items.containsKey(actor)
                    : share.x >= 0 && share.x < 1 && share.y >= 0 && share.y < 1;
            if (there && (own ? !isConcealed(actor) : isVisible(actor))) {
                (own || flat || shows(actor, share) ? showing : clear).add(actor);
            }
        }
        showing.addAll(clear);
        return showing;
    }

    /** The visible objects of some sort that lie wholly within a rectangle of the scene. */
    public List<Item> within(double left, double top, double right, double bottom, Predicate<Item> sort) {
        Bounds bounds = new Bounds();
        return Item.outermost(items.keySet().stream()
                .filter(actor -> actor.alive()
                        && isVisible(actor)
                        && (!isBlank(actor) || box(actor).determinant() != 0 || !hasChildren(actor)))
                .filter(actor -> actor.bounds(bounds).left >= left
                        && bounds.right <= right
                        && bounds.top >= top
                        && bounds.bottom <= bottom)
                .flatMap(actor -> item(actor).stream())
                .filter(sort)
                .toList());
    }

    private boolean shows(Actor actor, Vector2d share) {
        Sprite sprite = component(actor, Sprite.class);
        Tint tint = component(actor, Tint.class);
        if ((tint != null && (tint.alpha < 0.3 || tint.blend != Blend.NORMAL))
                || (isBlank(actor) && item(actor).isEmpty())) {
            return false;
        }
        return component(actor, Text.class) != null
                || sprite == null
                || sprite.picture == null
                || inspection.isSolid(actor, share.x, share.y);
    }

    private <C extends Component> @Nullable C component(Actor actor, Class<C> type) {
        return world.getMapper(type).get(actor.id());
    }
}
