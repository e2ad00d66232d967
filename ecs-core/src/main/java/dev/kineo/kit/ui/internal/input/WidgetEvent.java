package dev.kineo.kit.ui.internal.input;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Actor;
import dev.kineo.ModuleContext;
import dev.kineo.machine.CustomTrigger;

/** What the module's sections wait for. */
public enum WidgetEvent implements CustomTrigger {
    FOCUSED,
    SUBMIT,
    CANCEL,
    PAUSE;

    @CanIgnoreReturnValue
    boolean fire(ModuleContext context, Actor actor) {
        return context.fire(actor, WidgetEvent.class, this::equals, null);
    }
}
