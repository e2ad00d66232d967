package dev.kineo.scene.internal.artemis;

import com.artemis.Component;
import com.artemis.PooledComponent;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/** What Artemis asks of a component's class, with a message that gives the cure. */
public final class Components {
    private Components() {}

    public static <C extends Component> C blank(Class<C> type) {
        try {
            return constructorOf(type).newInstance();
        } catch (ReflectiveOperationException unusable) {
            throw refusal(type, unusable);
        }
    }

    /** Refuses a class whose instances a game cannot make for itself. */
    public static void check(Class<? extends Component> type) {
        constructorOf(type);
        if (PooledComponent.class.isAssignableFrom(type)) {
            throw new IllegalArgumentException(
                    "%s is a PooledComponent, which only its pool may make; call Actor.add(%1$s.class), and set its fields"
                            .formatted(type.getSimpleName()));
        }
    }

    @CanIgnoreReturnValue
    public static <C> Constructor<C> constructorOf(Class<C> type) {
        try {
            if (Modifier.isPublic(type.getModifiers())) {
                return type.getConstructor();
            }
            throw refusal(type, null);
        } catch (NoSuchMethodException missing) {
            throw refusal(type, missing);
        }
    }

    private static IllegalArgumentException refusal(Class<?> type, @Nullable Exception cause) {
        return new IllegalArgumentException(
                "the component %s must be a public class with a public constructor that takes no arguments; add public %s() {}"
                        .formatted(type.getName(), type.getSimpleName()),
                cause);
    }
}
