package dev.kineo.action;

import com.artemis.Component;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A component that holds an entity's running parts of one kind, oldest first. Its public methods are not final,
 * so that the compiler repeats them in each public subclass, where reflection and other languages can call them. */
abstract class Holding extends Component {
    @Nullable
    Part oldest;

    /** How many are running on this entity. The component stays, with none, until the entity's last action ends. */
    public int count() {
        int count = 0;
        for (Part part = oldest; part != null; part = part.next) {
            count++;
        }
        return count;
    }

    /** What the oldest one is running. */
    public Action action() {
        return action(0);
    }

    /** What the one at an index is running; 0 is the oldest. */
    public Action action(int which) {
        return part(which).action();
    }

    final Part part(int which) {
        Part part = oldest;
        for (int i = 0; i < which && part != null; i++) {
            part = part.next;
        }
        if (part == null || which < 0) {
            throw new IndexOutOfBoundsException("%s holds %s, so it has none at index %s; ask count() first"
                    .formatted(getClass().getSimpleName(), count(), which));
        }
        return part;
    }

    final void add(Part part) {
        Part newest = oldest;
        if (newest == null) {
            oldest = part;
            return;
        }
        while (newest.next != null) {
            newest = newest.next;
        }
        newest.next = part;
    }

    final void remove(Part part) {
        if (oldest == part) {
            oldest = part.next;
        } else {
            Part older = Objects.requireNonNull(oldest);
            while (older.next != part) {
                older = Objects.requireNonNull(older.next);
            }
            older.next = part.next;
        }
        part.next = null;
    }
}
