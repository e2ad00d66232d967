package dev.kineo.solve.internal.model;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.input.Hit;
import dev.kineo.load.internal.definition.ObjectAttributes;
import dev.kineo.load.internal.logic.Figure;
import dev.kineo.scene.Bounds;
import dev.kineo.xml.internal.Literals;
import dev.kineo.xml.internal.Role;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Which objects may keep the pointer from another. Each object that takes the pointer has a <em>region</em>: a rectangle that holds it
 * whatever happens, and is endless along an axis on which it can move. The search compares those with where an object that matters really is,
 * so an owl in a corner need not matter, and a crate that can be pushed always does.
 */
public final class Covers {
    private static final double FAR = Double.POSITIVE_INFINITY;
    private static final Pattern COPY = Pattern.compile("\\{@[^.]+\\.[wh]}");

    private final Map<List<Object>, List<Cover>> above = new ConcurrentHashMap<>();
    private final Map<Thing, Bounds> regions = new ConcurrentHashMap<>();
    private final GameModel model;

    public Covers(GameModel model) {
        this.model = model;
    }

    /** Adds the objects of a scene that may cover some of a rectangle, in which another is. */
    public void find(SceneLogic scene, Thing thing, Bounds place, Set<Thing> into) {
        for (Cover cover : above.computeIfAbsent(List.of(scene, thing), unused -> above(scene, thing))) {
            Bounds region = cover.region;
            if (region.left < place.right
                    && place.left < region.right
                    && region.top < place.bottom
                    && place.top < region.bottom) {
                into.add(cover.thing);
            }
        }
    }

    /** Adds those that are sure to be found as soon as an object is aimed at, so that the search need not begin again for them. */
    public void foresee(SceneLogic scene, Thing thing, Set<Thing> into) {
        Bounds region = regions.computeIfAbsent(thing, this::region);
        boolean exact = Double.isFinite(region.width() + region.height())
                && thing.lineage().stream().allMatch(link -> fixed(link, "rot", 0) == 0);
        // Only a region that is endless both ways reaches that far corner.
        find(
                scene,
                thing,
                exact ? region : set(new Bounds(), Double.MAX_VALUE / 2, Double.MAX_VALUE / 2, FAR, FAR),
                into);
    }

    private List<Cover> above(SceneLogic scene, Thing thing) {
        return scene.things().stream()
                .filter(other -> !other.equals(thing)
                        && !other.statesWith(Role::isPointer).isEmpty()
                        && mayBeAbove(scene, other, thing))
                .map(other -> new Cover(other, regions.computeIfAbsent(other, this::region)))
                .toList();
    }

    private boolean mayBeAbove(SceneLogic scene, Thing one, Thing other) {
        List<Thing> ones = new ArrayList<>(one.lineage());
        List<Thing> others = new ArrayList<>(other.lineage());
        if (Stream.concat(ones.stream(), others.stream())
                .anyMatch(link -> link.isCreated() || link.gives("raised") || link.gives("sort"))) {
            return true;
        }
        while (!ones.isEmpty()
                && !others.isEmpty()
                && ones.get(ones.size() - 1).equals(others.get(others.size() - 1))) {
            ones.remove(ones.size() - 1);
            others.remove(others.size() - 1);
        }
        if (ones.isEmpty() || others.isEmpty()) {
            return true;
        }
        Thing mine = ones.get(ones.size() - 1);
        Thing theirs = others.get(others.size() - 1);
        double higher = fixed(mine, "z", 0) - fixed(theirs, "z", 0);
        List<Thing> order = List.copyOf(scene.things());
        return Double.isNaN(higher) || higher > 0 || (higher == 0 && order.indexOf(mine) > order.indexOf(theirs));
    }

    private Bounds region(Thing thing) {
        if (thing.isCreated()) {
            return everywhere();
        }
        Bounds region = box(thing);
        for (Thing link : thing.lineage()) {
            if (fixed(link, "kx", 0) != 0
                    || fixed(link, "ky", 0) != 0
                    || link.gives("parallax")
                    || link.gives("upright")) {
                return everywhere();
            }
            map(region, fixed(link, "sx", 1), fixed(link, "sy", 1), 0, 0);
            if (fixed(link, "rot", 0) != 0) {
                double across = Math.max(-region.left, region.right);
                double down = Math.max(-region.top, region.bottom);
                double radius = Math.sqrt(across * across + down * down);
                set(region, -radius, -radius, radius, radius);
            }
            map(region, 1, 1, fixed(link, "x", 0), fixed(link, "y", 0));
        }
        return region;
    }

    /** What holds it in its own space. */
    private Bounds box(Thing thing) {
        Figure figure = thing.figures.get(0);
        ObjectAttributes look = figure.definition().look;
        Bounds box = look.box(new Bounds());
        if (look.hit == Hit.POLYGON) {
            return outline(figure.attributes().lines().get(0).value("points"));
        }
        if (look.pivotMoves() || Double.isNaN(fixed(thing, "px", 0) + fixed(thing, "py", 0))) {
            return everywhere();
        }
        if (!Double.isNaN(fixed(thing, "w", 0) + fixed(thing, "h", 0))) {
            return box;
        }
        // A child that only ever takes its parent's size, as a button's shield does, stays within that size of its
        // pivot.
        Thing parent = thing.parents.stream().findFirst().orElse(null);
        if (parent == null
                || !copies(thing, parent, "w")
                || !copies(thing, parent, "h")
                || box.width() != 0
                || box.height() != 0) {
            return everywhere();
        }
        Bounds size = box(parent);
        return look.hasSize() ? everywhere() : set(box, -size.width(), -size.height(), size.width(), size.height());
    }

    private boolean copies(Thing thing, Thing parent, String name) {
        return !model.isOpen
                && model.changersOf(Fact.property(thing, name)).stream()
                        .allMatch(step -> step.line.role() == Role.ENTRY
                                && COPY.matcher(step.line.value(name)).matches()
                                && step.reads.contains(Fact.property(parent, name)));
    }

    private static Bounds outline(String points) {
        try {
            double[] corners = Literals.points(points);
            DoubleSummaryStatistics xs = IntStream.range(0, corners.length / 2)
                    .mapToDouble(i -> corners[2 * i])
                    .summaryStatistics();
            DoubleSummaryStatistics ys = IntStream.range(0, corners.length / 2)
                    .mapToDouble(i -> corners[2 * i + 1])
                    .summaryStatistics();
            return set(new Bounds(), xs.getMin(), ys.getMin(), xs.getMax(), ys.getMax());
        } catch (IllegalArgumentException workedOut) {
            return everywhere();
        }
    }

    /** A property that is written as a number and that nothing changes; else NaN. */
    private double fixed(Thing thing, String name, double otherwise) {
        String text = thing.figures.get(0).attributes().lines().get(0).value(name);
        if (model.isChangeable(Fact.property(thing, name))) {
            return Double.NaN;
        }
        try {
            return text.isEmpty() ? otherwise : Literals.number(text);
        } catch (IllegalArgumentException workedOut) {
            return Double.NaN;
        }
    }

    /** Scales and shifts it. Along an axis where a number is not known, it becomes endless. */
    private static void map(Bounds region, double sx, double sy, double x, double y) {
        double left = Math.min(region.left * sx, region.right * sx) + x;
        double right = Math.max(region.left * sx, region.right * sx) + x;
        double top = Math.min(region.top * sy, region.bottom * sy) + y;
        double bottom = Math.max(region.top * sy, region.bottom * sy) + y;
        set(
                region,
                Double.isNaN(left) ? -FAR : left,
                Double.isNaN(top) ? -FAR : top,
                Double.isNaN(right) ? FAR : right,
                Double.isNaN(bottom) ? FAR : bottom);
    }

    private static Bounds everywhere() {
        return set(new Bounds(), -FAR, -FAR, FAR, FAR);
    }

    @CanIgnoreReturnValue
    private static Bounds set(Bounds bounds, double left, double top, double right, double bottom) {
        bounds.left = left;
        bounds.top = top;
        bounds.right = right;
        bounds.bottom = bottom;
        return bounds;
    }

    private record Cover(Thing thing, Bounds region) {}
}
