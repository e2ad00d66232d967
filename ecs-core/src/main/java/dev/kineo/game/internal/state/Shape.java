package dev.kineo.game.internal.state;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a field holds, worked out from its declared type. */
public sealed interface Shape {
    Class<?> type();

    /** A number, a boolean, a character, a string or an enum's constant. */
    record Scalar(Class<?> type) implements Shape {}

    /** An object that is saved by name and never copied: an actor, a picture, a callback. */
    record Reference(Class<?> type) implements Shape {}

    /** An array, a list or a set. */
    record Items(Class<?> type, Shape item) implements Shape {}

    /** A map. */
    record Entries(Class<?> type, Shape key, Shape value) implements Shape {}

    /** A component, a record or a vector. It is a class, since a record may hold others of its own type. */
    final class Fields implements Shape {
        final List<Member> members = new ArrayList<>();
        private final Class<?> type;

        Fields(Class<?> type) {
            this.type = type;
        }

        @Override
        public Class<?> type() {
            return type;
        }

        public List<Member> members() {
            return Collections.unmodifiableList(members);
        }
    }

    /** One field, which has been made accessible. */
    record Member(Field field, Shape shape) {
        public @Nullable Object get(Object holder) {
            try {
                return field.get(holder);
            } catch (IllegalAccessException refused) {
                throw new IllegalStateException(refused);
            }
        }

        public void set(Object holder, @Nullable Object value) {
            try {
                field.set(holder, value);
            } catch (IllegalAccessException refused) {
                throw new IllegalStateException(refused);
            }
        }
    }
}
