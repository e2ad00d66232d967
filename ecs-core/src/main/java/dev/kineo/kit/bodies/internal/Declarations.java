package dev.kineo.kit.bodies.internal;

import com.artemis.Component;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.kit.bodies.Body;
import dev.kineo.kit.bodies.Solid;
import dev.kineo.kit.bodies.Tags;
import dev.kineo.scene.Value;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Gives entities what their XML declares. The components are saved, since play may change them, so a load would bring back
 * those of an older file. Each entity therefore notes what it was given, and is given it anew if the file now says otherwise.
 */
public final class Declarations {
    private static final Map<String, Class<? extends Component>> COMPONENTS =
            Map.of("body", Body.class, "solid", Solid.class, "tags", Tags.class);
    private static final List<String> NAMES = List.of("body", "solid", "tags");

    private final Kineo game;
    private final Colliders colliders;

    Declarations(Kineo game, Colliders colliders) {
        this.game = game;
        this.colliders = colliders;
    }

    /** Keeps a number of a body at a value or, with null, no more. */
    public void bind(Actor actor, BodySetting setting, @Nullable Value value, boolean polled) {
        if (actor.alive()) {
            Declared declared = actor.add(Declared.class);
            declared.live.compute(setting, (unused, before) -> value);
            declared.polled = !declared.live.isEmpty() && (declared.polled || (polled && value != null));
            colliders.changed(actor.id());
        }
    }

    void declare(int entity, Declared.Declaration declaration) {
        Actor actor = game.actor(entity);
        Declared declared = actor.add(Declared.class);
        declared.declarations.add(declaration);
        declaration.apply().accept(actor);
        note(colliders.track(entity), declaration.name(), declared.text(declaration.name()));
    }

    /** Notes whether an entity still has what its XML gave it. */
    void componentChanged(Actor actor) {
        LastTick last = game.world().getMapper(LastTick.class).get(actor.id());
        if (last != null && !(last.declared.isEmpty() && last.removed.isEmpty())) {
            last.removed = NAMES.stream()
                    .filter(name -> last.declared.containsKey(name) && !actor.has(componentOf(name)))
                    .toList();
        }
    }

    /** Takes away what XML has given again at a load, though play had removed it. */
    void restored(Actor actor, LastTick last) {
        for (String name : NAMES) {
            if (last.removed.contains(name)) {
                game.world().getMapper(componentOf(name)).remove(actor.id());
            }
        }
    }

    /** Applies the edits that were made to an entity's XML since it was saved. */
    void update(int entity) {
        Declared declared = game.world().getMapper(Declared.class).get(entity);
        LastTick last = game.world().getMapper(LastTick.class).get(entity);
        for (int i = 0; last != null && i < NAMES.size(); i++) {
            String name = NAMES.get(i);
            String text = declared == null ? "" : declared.text(name);
            if (!text.equals(last.declared.getOrDefault(name, ""))) {
                renew(game.actor(entity), name, declared == null ? List.of() : declared.declarations);
                note(last, name, text);
            }
        }
    }

    private static void renew(Actor actor, String name, List<Declared.Declaration> declarations) {
        Body before = actor.has(Body.class) ? actor.get(Body.class) : null;
        actor.without(componentOf(name));
        declarations.stream()
                .filter(each -> each.name().equals(name))
                .forEach(each -> each.apply().accept(actor));
        if (before != null && actor.has(Body.class)) {
            actor.get(Body.class).vx = before.vx;
            actor.get(Body.class).vy = before.vy;
        }
    }

    private static Class<? extends Component> componentOf(String name) {
        return Objects.requireNonNull(COMPONENTS.get(name));
    }

    private static void note(LastTick last, String name, String text) {
        Map<String, String> declared = new TreeMap<>(last.declared);
        declared.compute(name, (unused, before) -> text.isEmpty() ? null : text);
        last.declared = declared;
    }
}
