package dev.kineo.window.internal;

import com.artemis.Component;
import com.artemis.World;
import dev.kineo.expr.internal.Decimals;
import dev.kineo.load.internal.Loader;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.scene.Picture;
import dev.kineo.scene.TextStyle;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.internal.SourceLocation;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Entities and their data in a few words. */
final class Labels {
    private Labels() {}

    /** Its id; else where it is written; else its Artemis id. */
    static String of(Node node, World world) {
        if (!node.id().isEmpty()) {
            return node.id();
        }
        if (isBuiltInPart(node, world)) {
            return "a built-in part of " + of(Objects.requireNonNull(node.home()), world);
        }
        Instantiator.Made made = Parts.get(world, Instantiator.class).madeFrom(node);
        SourceLocation spot = made == null ? null : made.object().spot();
        return spot == null ? "entity " + node.entity() : spot.source().file().getFileName() + ":" + spot.line();
    }

    /** Whether it is a child that a built-in kind has, which no author wrote. */
    static boolean isBuiltInPart(Node node, World world) {
        Instantiator.Made made = Parts.get(world, Instantiator.class).madeFrom(node);
        return made != null
                && node.home() != null
                && Loader.isBuiltIn(made.object().spot());
    }

    /** A component's fields by name: all of a game's own, and the public ones of Kineo's. */
    static Map<String, String> fields(Component component, World world, int entity) {
        boolean own = !component.getClass().getPackageName().matches("dev\\.kineo\\.(action|machine)");
        Map<String, String> values = new LinkedHashMap<>();
        for (Field field : component.getClass().getDeclaredFields()) {
            int modifiers = field.getModifiers();
            if (!Modifier.isStatic(modifiers)
                    && !field.isSynthetic()
                    && (own || Modifier.isPublic(modifiers))
                    && field.trySetAccessible()) {
                try {
                    values.put(field.getName(), brief(field.get(component), world, entity));
                } catch (IllegalAccessException impossible) {
                    throw new LinkageError(field + " was made accessible", impossible);
                }
            }
        }
        return values;
    }

    private static String brief(@Nullable Object value, World world, int entity) {
        if (value instanceof Double || value instanceof Float) {
            return Decimals.plain(((Number) value).doubleValue());
        }
        if (value instanceof Picture picture) {
            return picture.name();
        }
        if (value instanceof TextStyle style) {
            return Decimals.plain(style.size()) + " px, " + brief(style.align(), world, entity);
        }
        if (value instanceof Enum<?> constant) {
            return constant.name().toLowerCase(Locale.ROOT);
        }
        return value instanceof Words words ? words.read(world, entity) : String.valueOf(value);
    }
}
