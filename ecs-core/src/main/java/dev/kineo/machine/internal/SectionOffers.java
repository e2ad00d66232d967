package dev.kineo.machine.internal;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.machine.CustomTrigger;
import dev.kineo.scene.Target;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.EnginePart;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Offers an event to an object's sections, and fires the first that holds. Each method returns whether one fired. */
public interface SectionOffers extends EnginePart {
    @CanIgnoreReturnValue
    boolean offer(Node node, Trigger trigger);

    /** To the sections that listen for this key or name. */
    @CanIgnoreReturnValue
    boolean offer(Node node, Trigger trigger, String name);

    /** To the {@code drop}s whose target passes a test. One that names no target is tested with null. */
    @CanIgnoreReturnValue
    boolean offerDrop(Node node, Predicate<@Nullable Target> isOver);

    /** To the sections of modules whose trigger passes a test. */
    @CanIgnoreReturnValue
    boolean offerCustom(Node node, Predicate<CustomTrigger> fits);

    /** Whether an object has a {@code drop} in force that works both ways, and names one that passes a test. */
    boolean takesDrop(Node node, Predicate<Target> isDropped);

    /** To those drops, for another object that has been dropped on this one. */
    @CanIgnoreReturnValue
    boolean offerDropOf(Node dropped, Node node, Predicate<Target> isDropped);
}
