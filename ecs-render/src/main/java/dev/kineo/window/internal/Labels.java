package dev.kineo.window.internal;

import com.artemis.Component;
import com.artemis.World;
import dev.kineo.internal.util.Decimals;
import dev.kineo.scene.Picture;
import dev.kineo.scene.TextStyle;
import dev.kineo.scene.Words;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An entity's data in a few words. */
final class Labels {
    private Labels() {}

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
