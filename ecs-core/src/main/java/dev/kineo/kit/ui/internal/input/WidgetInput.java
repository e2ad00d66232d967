package dev.kineo.kit.ui.internal.input;

import dev.kineo.Actor;
import dev.kineo.Interaction;
import dev.kineo.ModuleContext;
import dev.kineo.ModuleListener;
import dev.kineo.kit.ui.internal.Layouts;

/** Builds the parts that take input, and connects them to a game. */
public final class WidgetInput implements ModuleListener {
    public final Fields fields;
    public final Scrolling scrolling;
    public final Focus focus;

    public WidgetInput(Layouts layouts, Grab grab) {
        ModuleContext context = layouts.tree.context;
        Interaction interaction = context.interaction();
        fields = new Fields(layouts.tree, interaction);
        scrolling = new Scrolling(layouts);
        focus = new Focus(layouts, fields, scrolling);
        new PointerRouter(layouts, interaction, grab, fields, scrolling, focus).listen();
        interaction.addFilter(new KeyRouter(layouts, interaction, fields, scrolling, focus));
        context.game().input().onTyped(typed -> {
            Actor field = fields.editing();
            if (field != null) {
                fields.type(field, typed);
            }
        });
        context.listen(this);
    }

    @Override
    public void restored() {
        fields.restored();
        focus.restored();
    }
}
