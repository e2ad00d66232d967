package dev.kineo.kit.bodies.internal;

import com.artemis.Component;
import dev.kineo.Actor;
import dev.kineo.scene.Immutable;
import dev.kineo.scene.Value;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** What an entity's XML says of it now, and the expressions that stay live. XML gives it again at each load, so it is not saved. */
public final class Declared extends Component {
    /** By the name of the element or the attribute. A kind's comes before its instance's. */
    List<Declaration> declarations = new ArrayList<>(1);

    Map<BodySetting, Value> live = new EnumMap<>(BodySetting.class);
    /** Whether a live expression reads more than variables, and so may change though nothing happens. */
    boolean polled;

    /**
     * One {@code body}, {@code solid} or {@code tags}.
     *
     * @param text says all that it gives, so that an edit shows
     * @param apply gives that to an entity, but for its speed
     */
    record Declaration(String name, String text, Consumer<Actor> apply) implements Immutable {}

    String text(String name) {
        return declarations.stream()
                .filter(each -> each.name.equals(name))
                .map(each -> "<" + each.text + ">")
                .collect(Collectors.joining());
    }
}
