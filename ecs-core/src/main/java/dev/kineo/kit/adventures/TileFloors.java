package dev.kineo.kit.adventures;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.kit.adventures.internal.Floor;
import dev.kineo.kit.maps.TileLayer;
import dev.kineo.kit.maps.TileMaps;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.Box;
import dev.kineo.scene.Polygon;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The floors of tile maps, and of single layers: the whole rectangle, less the solid tiles. */
final class TileFloors {
    /** By the area's entity. Each holds until a tile changes. */
    private final Map<Integer, Known> known = new HashMap<>();

    private final Kineo game;
    private final Runnable onChange;
    private @Nullable TileMaps maps;

    TileFloors(Kineo game, Runnable onChange) {
        this.game = game;
        this.onChange = onChange;
    }

    /** Empty if the entity is no layer of tiles and has none under it. */
    Optional<Floor> floorOf(Actor area) {
        List<Placed> layers =
                layersOf(area).map(layer -> Placed.in(area, layer)).toList();
        if (layers.isEmpty()) {
            return Optional.empty();
        }
        Known floor = known.get(area.id());
        if (floor == null || !floor.layers.equals(layers)) {
            floor = new Known(
                    layers,
                    new Floor(
                            outlineOf(area),
                            layers.stream()
                                    .flatMap(layer -> solidsOf(layer).stream())
                                    .toList()));
            known.put(area.id(), floor);
        }
        return Optional.of(floor.floor);
    }

    /** A walker that was loaded in mid-stride must hear of changes too. */
    void restored() {
        known.clear();
        if (maps == null && !game.all(TileLayer.class).isEmpty()) {
            maps();
        }
    }

    /** Asked for only in a game that has tiles, since another may lack the module. */
    @CanIgnoreReturnValue
    private TileMaps maps() {
        if (maps == null) {
            maps = game.service(TileMaps.class);
            maps.onChange(layer -> {
                known.clear();
                onChange.run();
            });
        }
        return maps;
    }

    private Polygon outlineOf(Actor area) {
        if (area.has(TileLayer.class) || !area.has(Box.class)) {
            Bounds all = maps().bounds(layersOf(area).findFirst().orElseThrow().id(), new Bounds());
            return rectangle(all.left, all.top, all.right, all.bottom);
        }
        return rectangle(0, 0, area.width(), area.height());
    }

    /** Boxes that follow each other in a row are joined, which leaves far fewer holes to cut. */
    private List<Polygon> solidsOf(Placed layer) {
        List<Polygon> holes = new ArrayList<>();
        List<double[]> boxes = new ArrayList<>();
        int id = layer.actor.id();
        Bounds all = maps().bounds(id, new Bounds());
        if (maps().canBeSolid(id)) {
            maps().solids(id, all.left, all.top, all.right, all.bottom, (shape, x, y, oneWay) -> {
                double[] box = boxOf(shape, x, y);
                double[] last = boxes.isEmpty() ? null : boxes.get(boxes.size() - 1);
                if (box == null) {
                    holes.add(layer.place(shape, x, y));
                } else if (last != null && last[2] == box[0] && last[1] == box[1] && last[3] == box[3]) {
                    last[2] = box[2];
                } else {
                    boxes.add(box);
                }
            });
        }
        boxes.forEach(box -> holes.add(layer.place(rectangle(box[0], box[1], box[2], box[3]), 0, 0)));
        return holes;
    }

    /** Left, top, right and bottom; null for a shape that is no upright box. */
    private static double @Nullable [] boxOf(Polygon shape, double x, double y) {
        boolean upright = shape.corners() == 4
                && IntStream.range(0, 4)
                        .allMatch(i -> shape.x(i) == shape.x((i + 1) % 4) || shape.y(i) == shape.y((i + 1) % 4));
        return upright
                ? new double[] {
                    x + Math.min(shape.x(0), shape.x(2)),
                    y + Math.min(shape.y(0), shape.y(2)),
                    x + Math.max(shape.x(0), shape.x(2)),
                    y + Math.max(shape.y(0), shape.y(2))
                }
                : null;
    }

    private static Stream<Actor> layersOf(Actor actor) {
        return actor.has(TileLayer.class)
                ? Stream.of(actor)
                : actor.children().stream().flatMap(TileFloors::layersOf);
    }

    private static Polygon rectangle(double left, double top, double right, double bottom) {
        return Polygon.of(left, top, right, top, right, bottom, left, bottom);
    }

    private record Known(List<Placed> layers, Floor floor) {}

    /** A layer, and how far its corner is from the area's. */
    private record Placed(Actor actor, double x, double y) {
        static Placed in(Actor area, Actor layer) {
            double x = 0;
            double y = 0;
            for (Actor step = layer; !step.equals(area); step = step.parent().orElseThrow()) {
                x += step.x();
                y += step.y();
            }
            return new Placed(layer, x, y);
        }

        Polygon place(Polygon shape, double cellX, double cellY) {
            return Polygon.of(IntStream.range(0, 2 * shape.corners())
                    .mapToDouble(i -> i % 2 == 0 ? x + cellX + shape.x(i / 2) : y + cellY + shape.y(i / 2))
                    .toArray());
        }
    }
}
