package dev.kineo.kit.ui;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.KineoModule;
import dev.kineo.Registry;
import dev.kineo.expr.AccessLevel;
import dev.kineo.expr.Message;
import dev.kineo.input.Controls;
import dev.kineo.kit.languages.Languages;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Adds the screens that every game needs, as kinds: {@code pause-button}, {@code pause-menu}, {@code options-menu}, {@code save-menu}
 * and {@code load-menu}. They are made of smaller kinds, any of which a game restyles by declaring its own under that id.
 */
public record Menus() implements KineoModule {
    @Override
    public String name() {
        return "menus";
    }

    @Override
    public List<Class<? extends KineoModule>> needs() {
        return List.of(Ui.class, Languages.class);
    }

    @Override
    public void register(Registry registry) {
        registry.schema("menus.schema.xml");
        registry.kinds("menus.kinds.xml");
        registry.function(
                "controlCount()",
                AccessLevel.WORLD,
                call -> (world, owner) -> Kineo.of(world).controls().names().size());
        registry.effect("listControls", element -> (world, entity, owner) -> listControls(Kineo.of(world), entity));
        registry.effect("resetControls", element -> (world, entity, owner) -> {
            Controls controls = Kineo.of(world).controls();
            controls.names().forEach(controls::reset);
        });
    }

    /** A button has one row, and an axis one for each way. */
    private static void listControls(Kineo game, int entity) {
        Actor list = game.actor(entity);
        for (String name : game.controls().names()) {
            String words = name.replaceAll("[-_.]", " ");
            int first = words.offsetByCodePoints(0, 1);
            String label = words.substring(0, first).toUpperCase(Locale.ROOT) + words.substring(first);
            boolean axis = game.controls().get(name).isAxis();
            if (axis) {
                list.create("rebind-row", Map.of("control", name, "label", Message.of(label + " −"), "way", "less"));
            }
            list.create("rebind-row", Map.of("control", name, "label", Message.of(axis ? label + " +" : label)));
        }
    }
}
