package dev.kineo.kit.ui;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.KineoModule;
import dev.kineo.Registry;
import dev.kineo.expr.AccessLevel;
import dev.kineo.expr.Message;
import dev.kineo.input.Controls;
import dev.kineo.kit.languages.Languages;
import dev.kineo.load.WrittenElement;
import dev.kineo.xml.Place;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/**
 * Adds the screens that every game needs, as kinds: {@code pause-button}, {@code pause-menu}, {@code options-menu}, {@code save-menu}
 * and {@code load-menu}. They are made of smaller kinds, any of which a game restyles by declaring its own under that id.
 */
public record Menus() implements KineoModule {
    private static final String LESS = " −";
    private static final String MORE = " +";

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
        registry.texts(Menus::labelsOfControls);
        registry.effect("resetControls", element -> (world, entity, owner) -> {
            Controls controls = Kineo.of(world).controls();
            controls.names().forEach(controls::reset);
        });
    }

    /** A button has one row, and an axis one for each way. */
    private static void listControls(Kineo game, int entity) {
        Actor list = game.actor(entity);
        for (String name : game.controls().names()) {
            boolean axis = game.controls().get(name).isAxis();
            if (axis) {
                list.create(
                        "rebind-row", Map.of("control", name, "label", Message.of(label(name) + LESS), "way", "less"));
            }
            list.create("rebind-row", Map.of("control", name, "label", Message.of(label(name) + (axis ? MORE : ""))));
        }
    }

    private static Map<String, Place> labelsOfControls(List<WrittenElement> elements) {
        Map<String, Place> labels = new LinkedHashMap<>();
        if (elements.stream().anyMatch(element -> element.name().equals("listControls"))) {
            elements.stream()
                    .filter(element -> element.name().equals("control"))
                    .forEach(control -> {
                        for (String way : ways(control)) {
                            labels.putIfAbsent(label(control.value("id")) + way, control.place("id"));
                        }
                    });
        }
        return labels;
    }

    /** One that names only parts of a pad may be a button or an axis. */
    private static List<String> ways(WrittenElement control) {
        if (!(control.value("less") + control.value("more")).isEmpty()) {
            return List.of(LESS, MORE);
        }
        return control.value("keys").isEmpty() ? List.of("", LESS, MORE) : List.of("");
    }

    private static String label(String control) {
        return StringUtils.capitalize(control.replaceAll("[-_.]", " "));
    }
}
