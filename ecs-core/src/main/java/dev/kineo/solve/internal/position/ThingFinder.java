package dev.kineo.solve.internal.position;

import com.artemis.World;
import com.artemis.utils.Bag;
import dev.kineo.game.internal.Director;
import dev.kineo.load.internal.definition.SceneDefinition;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.load.internal.logic.Outline;
import dev.kineo.scene.internal.Node;
import dev.kineo.solve.internal.model.GameModel;
import dev.kineo.solve.internal.model.Thing;
import dev.kineo.time.internal.Parts;
import java.util.IdentityHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells which of the model's objects an entity of one running game is. */
public final class ThingFinder {
    private static final Pattern NUMBER = Pattern.compile(":\\d+");

    private final IdentityHashMap<SceneDefinition, String> sceneNames = new IdentityHashMap<>();
    private final Bag<Known> known = new Bag<>();
    private final GameModel model;
    private final Instantiator instantiator;
    private final Director director;

    public ThingFinder(GameModel model, World world) {
        this.model = model;
        instantiator = Parts.get(world, Instantiator.class);
        director = Parts.get(world, Director.class);
    }

    /** Null for what Java or a module has made. */
    public @Nullable Thing of(@Nullable Node node) {
        if (node == null || node.isRoot()) {
            return null;
        }
        Known last = known.safeGet(node.entity());
        if (last == null || !last.node.equals(node)) {
            last = new Known(node, find(instantiator.madeFrom(node)));
            known.set(node.entity(), last);
        }
        return last.thing;
    }

    /** A name without the number of a created object. */
    static String unnumbered(String name) {
        return NUMBER.matcher(name).replaceAll(Outline.nameOfCreated(""));
    }

    String nameOf(SceneDefinition scene) {
        return sceneNames.computeIfAbsent(
                scene, unused -> director.game().sceneCache.nameOf(scene.file()));
    }

    private @Nullable Thing find(Instantiator.@Nullable Made made) {
        if (made == null) {
            return null;
        }
        if (made.origin().instance() != null) {
            return model.find("", "", unnumbered(made.name()));
        }
        String include = made.origin().sharedFile();
        return include == null
                ? model.find(nameOf(made.scene()), "", made.name())
                : model.find("", include, made.name());
    }

    private record Known(Node node, @Nullable Thing thing) {}
}
