package dev.kineo.solve.internal.position;

import com.artemis.Component;
import com.artemis.World;
import com.google.gson.JsonPrimitive;
import dev.kineo.Actor;
import dev.kineo.action.ActionHandle;
import dev.kineo.expr.internal.Variable;
import dev.kineo.game.internal.save.record.ValueWriter;
import dev.kineo.game.internal.state.Registrations;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Parts;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Writes variables, and what modules keep, into a cell. */
final class StoredValues {
    /** A thousand times finer than expressions compare, and far coarser than the errors of adding tenths. */
    private static final double STEPS_IN_ONE = 1e12;

    private final World world;
    private final Layout layout;
    private final Registrations registrations;
    private final ValueWriter json;

    StoredValues(World world, Layout layout) {
        this.world = world;
        this.layout = layout;
        registrations = Parts.get(world, Registrations.class);
        json = new ValueWriter((value, type) -> new JsonPrimitive(
                value instanceof Actor actor
                        ? actor.alive() ? ThingFinder.unnumbered(actor.name()) : ""
                        : value instanceof Picture picture
                                ? picture.name()
                                : value instanceof ActionHandle handle ? String.valueOf(handle.isDone()) : "?"));
    }

    void write(@Nullable Variable variable, Contents out) {
        if (variable != null && variable.isNumber()) {
            out.add(rounded(variable.value()));
        } else if (variable != null && variable.isList()) {
            for (double item : variable.items()) {
                out.add(rounded(item));
            }
        } else if (variable != null) {
            write(variable.datum().shown(), out);
        }
    }

    void write(String text, Contents out) {
        out.add(layout.texts.numberOf(text));
    }

    /** A module's state of this name, or every component of it. A word that names neither only links an action to a trigger. */
    void writeState(String name, Contents out) {
        Object state = registrations.states().get(name);
        if (state != null) {
            writeFields(state, out);
        } else if (registrations.moduleComponents().containsKey(name)) {
            Entities.of(world)
                    .nodes()
                    .filter(node -> componentOf(node, name) != null)
                    .sorted(Node::documentOrder)
                    .forEach(node -> {
                        write(ThingFinder.unnumbered(node.name()), out);
                        writeOther(node, name, null, out);
                    });
        }
    }

    /** What an object has under a name that is no property's: its picture, a component, or an attribute that it was created with. */
    void writeOther(Node node, String name, Instantiator.@Nullable Instance instance, Contents out) {
        Component component = componentOf(node, name);
        Sprite sprite = name.equals("picture") ? world.getMapper(Sprite.class).get(node.entity()) : null;
        if (component != null) {
            writeFields(component, out);
        } else if (sprite != null && sprite.picture != null) {
            write(sprite.picture.name(), out);
        } else {
            write(
                    instance == null
                            ? ""
                            : String.valueOf(instance.attributes().get(StringUtils.removeStart(name, '$'))),
                    out);
        }
    }

    /** So that a tenth added and taken away leads back to the same position. */
    private static double rounded(double number) {
        return Math.abs(number) < 1000 ? Math.rint(number * STEPS_IN_ONE) / STEPS_IN_ONE : number;
    }

    private @Nullable Component componentOf(Node node, String name) {
        Class<? extends Component> type = registrations
                .moduleComponents()
                .getOrDefault(name, registrations.components().get(name));
        return type == null ? null : world.getMapper(type).get(node.entity());
    }

    private void writeFields(Object holder, Contents out) {
        write(json.fields(holder, registrations.shapes().of(holder.getClass())).toString(), out);
    }
}
