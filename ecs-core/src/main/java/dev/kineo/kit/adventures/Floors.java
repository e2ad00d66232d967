package dev.kineo.kit.adventures;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.kit.adventures.internal.Floor;
import dev.kineo.scene.Polygon;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** The floors of a game's areas as they are just now, and ways over them for walkers in any space. */
final class Floors {
    private static final int KEPT = 32;

    /** By the outline and the holes. Cutting those takes longer than finding a way does. */
    private final Map<List<Polygon>, Floor> known = new LinkedHashMap<>(KEPT, 1, true) {
        @Override
        protected boolean removeEldestEntry(Map.Entry<List<Polygon>, Floor> eldest) {
            return size() > KEPT;
        }
    };

    final TileFloors tiles;
    private final Kineo game;

    Floors(Kineo game, TileFloors tiles) {
        this.game = game;
        this.tiles = tiles;
    }

    /** A shortest way from where a walker stands, in its parent's space. */
    List<Vector2d> way(Actor walker, Actor area, Vector2dc goal) {
        Vector2d start = new Vector2d(walker.x(), walker.y());
        Vector2d wanted = toArea(walker, area, goal);
        List<Vector2dc> found = floorOf(area).path(toArea(walker, area, start), wanted);
        List<Vector2d> way = new ArrayList<>(List.of(start));
        // A goal that is reached is not to be rounded on its way through two spaces.
        found.stream()
                .skip(1)
                .forEach(corner ->
                        way.add(corner.distance(wanted) == 0 ? new Vector2d(goal) : fromArea(walker, area, corner)));
        return way;
    }

    /** Whether the way from where a walker stands through some corners is still on the floor. */
    boolean isClear(Actor walker, Actor area, List<Vector2d> corners) {
        return floorOf(area)
                .isClear(Stream.concat(Stream.of(new Vector2d(walker.x(), walker.y())), corners.stream())
                        .<Vector2dc>map(corner -> toArea(walker, area, corner))
                        .toList());
    }

    static Vector2d fromArea(Actor walker, Actor area, Vector2dc point) {
        Vector2d inScene = area.toScene(point.x(), point.y(), new Vector2d());
        return walker.parent()
                .map(parent -> parent.toLocal(inScene.x, inScene.y, inScene))
                .orElse(inScene);
    }

    private static Vector2d toArea(Actor walker, Actor area, Vector2dc point) {
        Vector2d inScene = walker.parent()
                .map(parent -> parent.toScene(point.x(), point.y(), new Vector2d()))
                .orElseGet(() -> new Vector2d(point));
        if (!area.toLocal(inScene.x, inScene.y, inScene).isFinite()) {
            throw new IllegalStateException(
                    "%s cannot walk, since %s is scaled to nothing; give that a size".formatted(walker, area));
        }
        return inScene;
    }

    private Floor floorOf(Actor area) {
        return area.has(WalkArea.class)
                ? known.computeIfAbsent(
                        shapesOf(area), shapes -> new Floor(shapes.get(0), shapes.subList(1, shapes.size())))
                : tiles.floorOf(area).orElseThrow(() -> noArea(area));
    }

    /** The outline, and then the holes that are there. */
    private List<Polygon> shapesOf(Actor actor) {
        WalkArea area = actor.get(WalkArea.class);
        if (area.outline == null) {
            throw noArea(actor);
        }
        return Stream.concat(
                        Stream.of(area.outline),
                        area.holes.stream()
                                .filter(hole ->
                                        hole.there() == null || hole.there().holds(game.world(), actor.id()))
                                .map(WalkArea.Hole::shape))
                .toList();
    }

    private static IllegalStateException noArea(Actor actor) {
        return new IllegalStateException(
                actor + " is no area to walk in; give it an <area> or a WalkArea, or name a tile map");
    }
}
