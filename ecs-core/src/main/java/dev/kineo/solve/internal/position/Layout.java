package dev.kineo.solve.internal.position;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.load.internal.logic.Access;
import dev.kineo.solve.internal.model.Fact;
import dev.kineo.solve.internal.model.GameModel;
import dev.kineo.solve.internal.model.SceneLogic;
import dev.kineo.solve.internal.model.SceneMap;
import dev.kineo.solve.internal.model.Slice;
import dev.kineo.solve.internal.model.Thing;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The cells of a game's positions, for one choice of what matters. All threads share it. */
public final class Layout {
    public static final int HEADER = 0;

    /** All created objects, the last values of those that are gone, and the random generator. It is 0 unless the header is irregular. */
    public static final int REST = 1;

    public final GameModel model;
    public final SceneMap map;

    /** The cell of each variable of a scene or the game, and of each word for a module's state. */
    final Map<Fact, Integer> loose = new LinkedHashMap<>();

    /** The cell that says whether a scene has been visited, where that can matter. */
    final Map<String, Integer> visits = new LinkedHashMap<>();

    final Set<String> forgotten = new HashSet<>();
    final Set<String> includes = new TreeSet<>();
    final Numbering<Header> headers = new Numbering<>();
    final Numbering<String> texts = new Numbering<>();

    private final List<Numbering<Contents>> contents = new ArrayList<>();

    /** The scene that each cell belongs to, or an empty string. */
    private final List<String> scenes = new ArrayList<>();

    private final Slice plain;
    private final Slice wide;
    private final @Nullable Tracked[] plainTracked;
    private final @Nullable Tracked[] wideTracked;
    private final int[] objectCells;

    /** @param wanted the facts that the goal, the endings and the covers that have been met depend on */
    public Layout(GameModel model, Collection<Fact> wanted) {
        this.model = model;
        plain = new Slice(model, wanted, false);
        map = new SceneMap(model, plain);
        wide = map.hasChance() ? new Slice(model, wanted, true) : plain;
        plainTracked = Tracked.in(model, plain);
        wideTracked = Tracked.in(model, wide);
        addCell("");
        addCell("");
        objectCells = model.things().stream().mapToInt(this::addCell).toArray();
        for (Fact fact : wide.facts()) {
            boolean stored =
                    fact.sort() == Access.Sort.VARIABLE || new Access(fact.sort(), "", fact.name(), "").isOfModule();
            if (stored && !fact.owner().isObject()) {
                loose.put(fact, addCell(fact.owner().scene));
            }
        }
        for (SceneLogic scene : model.scenes()) {
            if (map.isForgotten(scene.name)) {
                forgotten.add(scene.name);
            }
            if (scenes.contains(scene.name)
                    || scene.rules().stream()
                            .anyMatch(rule ->
                                    wide.has(rule) && !rule.role().isInput() && rule.thing.scene.equals(scene.name))) {
                visits.put(scene.name, addCell(scene.name));
            }
        }
    }

    public int width() {
        return contents.size();
    }

    /** What matters while the random generator does, or once it no longer can. */
    public Slice slice(boolean chance) {
        return chance ? wide : plain;
    }

    public Header header(int[] position) {
        return headers.get(position[HEADER]);
    }

    /** The cell that holds a fact; -1 if none does. */
    public int cellOf(Fact fact) {
        return fact.owner().isObject() ? objectCells[fact.owner().index] : loose.getOrDefault(fact, -1);
    }

    /** The cells of a scene's own objects and variables. */
    public IntStream cellsOf(String scene) {
        return IntStream.range(0, width()).filter(cell -> scenes.get(cell).equals(scene));
    }

    /** The cells that making a scene may fill: those of what is made, of the shared variables that the scene before it lacks, and of modules. */
    IntStream cellsMadeBy(SceneLogic scene, Predicate<Thing> isMade, SceneLogic left) {
        IntStream shared = loose.entrySet().stream()
                .filter(entry -> entry.getKey().sort() != Access.Sort.VARIABLE
                        || (scene.shares(entry.getKey().name())
                                && !left.shares(entry.getKey().name())))
                .mapToInt(Map.Entry::getValue);
        return Stream.of(
                        cellsOf(scene.name),
                        scene.things().stream().filter(isMade).mapToInt(this::cellOf),
                        shared)
                .flatMapToInt(cells -> cells)
                .filter(cell -> cell >= 0);
    }

    /** The cell that says whether a scene has been visited; -1 if that makes no difference. */
    public int visitCell(String scene) {
        return visits.getOrDefault(scene, -1);
    }

    public boolean isForgotten(String scene) {
        return forgotten.contains(scene);
    }

    @Nullable
    Tracked tracked(Thing thing, boolean chance) {
        return (chance ? wideTracked : plainTracked)[thing.index];
    }

    int cellOf(Thing thing) {
        return objectCells[thing.index];
    }

    /** 0 for no contents. */
    int numberOf(int cell, Contents held) {
        return held.isEmpty() ? 0 : contents.get(cell).numberOf(held, Contents::copy);
    }

    private int addCell(Thing thing) {
        if (wideTracked[thing.index] == null) {
            return -1;
        }
        if (!thing.include().isEmpty()) {
            includes.add(thing.include());
        }
        return thing.isCreated() ? REST : addCell(thing.scene);
    }

    @CanIgnoreReturnValue
    private int addCell(String scene) {
        contents.add(new Numbering<>());
        scenes.add(scene);
        return contents.size() - 1;
    }
}
