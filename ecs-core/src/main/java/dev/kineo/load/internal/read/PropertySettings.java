package dev.kineo.load.internal.read;

import dev.kineo.load.internal.compile.Scope;
import dev.kineo.load.internal.compile.Tag;
import dev.kineo.scene.Property;
import dev.kineo.scene.Tint;
import dev.kineo.scene.Value;
import dev.kineo.xml.internal.Field;
import java.util.LinkedHashMap;
import java.util.Map;

/** The properties that an {@code init} or a {@code set} gives, as attributes. */
public final class PropertySettings {
    private PropertySettings() {}

    /** In the schema's order, and then the colour's channels. */
    public static Map<Property, Value> of(Tag tag, Scope scope) {
        Map<Property, Value> settings = new LinkedHashMap<>();
        for (Field field : tag.givenFields()) {
            Property property = scope.compilation.loader.vocabulary().properties.get(field.id());
            if (property != null) {
                settings.put(property, scope.value(tag, field.id()));
            }
        }
        if (tag.has("color")) {
            Tint tint = new Tint(tag.color("color"));
            settings.put(Property.RED, Value.of(tint.red));
            settings.put(Property.GREEN, Value.of(tint.green));
            settings.put(Property.BLUE, Value.of(tint.blue));
        }
        return settings;
    }
}
