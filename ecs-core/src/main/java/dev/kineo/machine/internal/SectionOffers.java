package dev.kineo.machine.internal;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.scene.Target;
import dev.kineo.scene.internal.Node;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Offers an event to an object's sections, and fires the first that holds. Each method returns whether one fired. */
public interface SectionOffers {
    @CanIgnoreReturnValue
    boolean offer(Node node, Trigger trigger);

    /** To the sections that listen for this key or name. */
    @CanIgnoreReturnValue
    boolean offer(Node node, Trigger trigger, String name);

    /** To the {@code drop}s whose target passes a test. One that names no target is tested with null. */
    @CanIgnoreReturnValue
    boolean offerDrop(Node node, Predicate<@Nullable Target> isOver);
}
