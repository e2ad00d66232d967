package dev.kineo.game.internal;

import com.artemis.World;
import dev.kineo.load.internal.ObjectDefinition;
import dev.kineo.load.internal.SceneDefinition;
import dev.kineo.load.internal.Stage;
import dev.kineo.machine.internal.GestureSnapshot;
import dev.kineo.machine.internal.MachineControl;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.Layer;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.Sounds;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Copies a playthrough's scenes and shared includes out as plain data. */
final class Recorder {
    private final Map<Node, Troupe> troupes = new HashMap<>();
    private final World world;
    private final Playthrough game;
    private final Stage stage;
    private final ObjectRecorder objects;

    /** With {@code forEdit}, a variable that is as its XML declares it is left out, so that an edit of that shows. */
    Recorder(World world, Playthrough game, boolean forEdit) {
        this.world = world;
        this.game = game;
        stage = world.getSystem(Stage.class);
        objects = new ObjectRecorder(world, game, this::refOf, forEdit);
        game.troupes.values().forEach(troupe -> troupe.tops.values().forEach(top -> troupes.put(top, troupe)));
    }

    List<SaveFile.Cast> scenes() {
        return game.rooms.values().stream().map(this::cast).toList();
    }

    List<SaveFile.Cast> shared() {
        return game.troupes.values().stream().map(this::cast).toList();
    }

    SaveFile.Pointer pointer(SaveFile.@Nullable Held held) {
        GestureSnapshot gesture = MachineControl.of(world).gesture();
        GestureSnapshot.Press press = gesture.press();
        return new SaveFile.Pointer(
                gesture.hovered().stream().map(this::refOf).toList(),
                press == null
                        ? null
                        : new SaveFile.Press(refOf(press.node()), press.moved(), press.dragging(), press.points()),
                gesture.interrupted().entrySet().stream()
                        .map(drag -> new SaveFile.Drag(
                                refOf(drag.getKey()),
                                drag.getValue().x(),
                                drag.getValue().y()))
                        .toList(),
                held);
    }

    SaveFile.Ref refOf(Node node) {
        Stage.Made made = node.isAlive() ? stage.madeFrom(node) : null;
        if (made == null) {
            return SaveFile.Ref.GONE;
        }
        for (Node above = node; above != null; above = above.parent()) {
            Troupe troupe = troupes.get(above);
            if (troupe != null) {
                return new SaveFile.Ref(troupe.file, true, made.savedName());
            }
        }
        return game.rooms.values().stream()
                .filter(room -> room.layer() == node.layer())
                .map(room -> new SaveFile.Ref(room.name(), false, made.savedName()))
                .findFirst()
                .orElse(SaveFile.Ref.GONE);
    }

    private SaveFile.Cast cast(Room room) {
        List<Node> tops = new ArrayList<>();
        for (Node top = room.layer().root().firstChild(); top != null; top = top.nextSibling()) {
            if (troupes.isEmpty() || !troupes.containsKey(top)) {
                tops.add(top);
            }
        }
        return cast(room.name(), null, room.layer(), tops);
    }

    private SaveFile.Cast cast(Troupe troupe) {
        return cast(troupe.file, troupe, troupe.wings, troupe.tops.values());
    }

    private SaveFile.Cast cast(String file, @Nullable Troupe troupe, Layer layer, Collection<Node> tops) {
        Stage.Production production = Objects.requireNonNull(stage.productionOf(layer));
        List<Stage.Made> living = new ArrayList<>();
        for (Node top : tops) {
            for (Node node = top; node != null; node = node.following(top)) {
                Stage.Made made = node.isAlive() ? stage.madeFrom(node) : null;
                if (made != null) {
                    living.add(made);
                }
            }
        }

        return new SaveFile.Cast(
                file,
                troupe == null ? "" : troupe.originName,
                objects.variables(layer.root(), production.scene().variables()),
                new TreeMap<>(production.created()),
                removed(production.scene(), troupe == null ? null : file, living),
                layer.departed().snapshot(),
                loops(layer),
                living.stream().map(objects::record).toList());
    }

    /** What the XML makes and is not there, which tells a removed object from one that is added to the XML later. */
    private static List<String> removed(SceneDefinition scene, @Nullable String sharedFile, List<Stage.Made> living) {
        Set<String> names = new HashSet<>(living.size() * 2);
        living.forEach(made -> names.add(made.name()));
        List<String> removed = new ArrayList<>();
        ObjectDefinition.Visitor look = (object, name, prefix) -> {
            if (!names.contains(name)) {
                removed.add(object.savedName(name));
            }
        };
        for (SceneDefinition.Top top : scene.objects()) {
            if (Objects.equals(top.sharedFile(), sharedFile)) {
                look.visit(top.object(), top.name(), "");
            }
        }
        living.forEach(made -> made.object().children(made.name(), made.prefix(), look));
        return removed;
    }

    private List<SaveFile.Loop> loops(Layer layer) {
        Sounds sounds = world.getSystem(Sounds.class);
        List<SaveFile.Loop> loops = new ArrayList<>();
        for (Sounds.Voice voice : sounds.loops()) {
            Node owner = voice.owner();
            if (voice.layer() == layer && owner != null) {
                Stage.Made made = owner.isAlive() ? stage.madeFrom(owner) : null;
                List<Value> volumes = made == null
                        ? List.of()
                        : made.object().body().loopVolumes(voice.sound().name());
                int place = volumes.indexOf(voice.volume());
                loops.add(new SaveFile.Loop(
                        voice.sound().name(),
                        sounds.volumeOf(voice),
                        place < 0 ? null : refOf(owner),
                        Math.max(0, place)));
            }
        }
        return loops;
    }
}
