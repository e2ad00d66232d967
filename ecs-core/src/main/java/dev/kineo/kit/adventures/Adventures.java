package dev.kineo.kit.adventures;

import dev.kineo.KineoModule;
import dev.kineo.Registry;

/** The module of walk areas, walkers, lines and choices. */
public record Adventures() implements KineoModule {
    @Override
    public String name() {
        return "adventures";
    }

    @Override
    public void register(Registry registry) {
        registry.schema("adventures.schema.xml");
        registry.kinds("adventures.kinds.xml");
        WalkElements.register(registry);
        TalkElements.register(registry);
    }
}
