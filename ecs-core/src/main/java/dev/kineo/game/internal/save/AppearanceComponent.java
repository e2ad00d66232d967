package dev.kineo.game.internal.save;

import com.artemis.Component;
import dev.kineo.scene.Box;
import dev.kineo.scene.Compositing;
import dev.kineo.scene.Smooth;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Text;
import dev.kineo.scene.Tint;
import dev.kineo.scene.Transform;
import dev.kineo.xml.internal.Diagnostics;
import java.util.List;
import java.util.Locale;

/** The built-in components that say where an entity is and how it looks, which a save holds as a {@link SavedObject.Appearance}. */
public enum AppearanceComponent {
    TRANSFORM(Transform.class),
    BOX(Box.class),
    SPRITE(Sprite.class),
    TINT(Tint.class),
    SMOOTH(Smooth.class),
    TEXT(Text.class),
    COMPOSITING(Compositing.class);

    public static final List<AppearanceComponent> ALL = List.of(values());

    public final Class<? extends Component> type;

    /** Its name in a save. */
    public final String key = name().toLowerCase(Locale.ROOT);

    AppearanceComponent(Class<? extends Component> type) {
        this.type = type;
    }

    public static AppearanceComponent withKey(String key) {
        return ALL.stream()
                .filter(component -> component.key.equals(key))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("there is no component " + Diagnostics.quote(key)));
    }
}
