package dev.kineo.machine;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Property;
import dev.kineo.scene.Value;
import java.util.List;

/** What happens on entry to a state: properties are set, then effects run. It is immutable. */
@CheckReturnValue
public final class Init implements State.Part {
    final List<Setting> settings;
    final List<Effect> effects;
    final boolean once;

    Init(List<Setting> settings, List<Effect> effects, boolean once) {
        this.settings = settings;
        this.effects = effects;
        this.once = once;
    }

    /** Also setting a property, which takes it over as a leaf would; position and rotation are simply placed. */
    public Init set(Property property, double value) {
        return set(property, Value.of(value));
    }

    /** The same, with a value that is read on entry. */
    public Init set(Property property, Value value) {
        return new Init(Section.joined(settings, List.of(new Setting(property, value))), effects, once);
    }

    /** Only on the first entry. */
    public Init once() {
        return new Init(settings, effects, true);
    }

    record Setting(Property property, Value value) {}
}
