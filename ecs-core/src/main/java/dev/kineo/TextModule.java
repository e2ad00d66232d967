package dev.kineo;

import dev.kineo.expr.AccessLevel;
import dev.kineo.expr.internal.Functions;
import dev.kineo.load.ResourceType;
import dev.kineo.scene.Font;
import dev.kineo.scene.Property;
import java.util.List;

/** Fonts, the revealing of letters, and the functions that give text. */
final class TextModule implements KineoModule {
    @Override
    public String name() {
        return "text";
    }

    @Override
    public void register(Registry registry) {
        registry.resource(ResourceType.of(
                "font", Font.class, List.of("ttf", "otf", "ttc", "otc"), (id, file) -> Font.of(file.path())));
        registry.property(Property.REVEAL);
        registry.textFunction("pad(number, digits)", AccessLevel.VARIABLES, Functions::pad);
    }
}
