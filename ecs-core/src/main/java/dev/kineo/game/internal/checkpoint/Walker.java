package dev.kineo.game.internal.checkpoint;

import dev.kineo.scene.internal.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds and copies all the state that some roots lead to. Objects wait by class, and are copied in batches, so that the
 * loops are short and each sees one class. The references of a batch are then followed a field at a time, where the next
 * is mostly null, the same object or of the same class.
 */
final class Walker {
    /** Small enough that a batch's rows are still in the processor's cache when they are followed. */
    private static final int BATCH = 256;

    private final Map<Class<?>, Group> groups = new IdentityHashMap<>();
    private final Deque<Group> due = new ArrayDeque<>();
    private final Scratch scratch;

    private Set<Object> seen = Set.of();
    private int seenBefore;
    private List<Copy> objects = new ArrayList<>();
    private List<Copy> containers = new ArrayList<>();
    private Group last = new Group(Object.class);

    Walker(Scratch scratch) {
        this.scratch = scratch;
    }

    /** Begins a walk, which {@link #end} must end. */
    void begin() {
        seen = Collections.newSetFromMap(new IdentityHashMap<>(seenBefore));
    }

    /** Leaves out an object whose state is copied in another way. */
    void skip(Object object) {
        seen.add(object);
    }

    /** Copies an object by its fields, even if it is a system or a game's own. */
    void addRoot(Object root) {
        Group group = groupOf(root);
        if (group.treatment != Treatment.KEPT) {
            follow(root);
        } else if (seen.add(root)) {
            enqueue(group, root);
        }
    }

    /** Copies the components of one class. Those that lead nowhere need not be told apart: copying one twice is harmless. */
    void addComponents(@Nullable Object[] components) {
        for (Object component : components) {
            if (component != null) {
                Group group = groupOf(component);
                if (group.plan().followed.length == 0 || seen.add(component)) {
                    enqueue(group, component);
                }
            }
        }
    }

    /** Copies the nodes of all living entities, to which references need then not be followed. */
    void addNodes(@Nullable Node[] nodes) {
        for (Node node : nodes) {
            if (node != null && node.isAlive()) {
                enqueue(groupOf(node), node);
            }
        }
    }

    /** All that the roots lead to, but for what an earlier memento of this walk holds. */
    Memento collect() {
        while (!due.isEmpty()) {
            Group group = due.remove();
            while (!group.waiting.isEmpty()) {
                copyBatch(group);
            }
            group.isDue = false;
        }
        Memento memento = new Memento(List.copyOf(objects), List.copyOf(containers));
        objects = new ArrayList<>(objects.size());
        containers = new ArrayList<>(containers.size());
        return memento;
    }

    /** Lets go of the game's objects, also after a refusal. */
    void end() {
        seenBefore = seen.size();
        seen = Set.of();
        for (Group group : groups.values()) {
            group.waiting.clear();
            group.isDue = false;
        }
        due.clear();
        objects.clear();
        containers.clear();

        scratch.cursor.close();
    }

    private void copyBatch(Group group) {
        List<Object> taken = group.waiting.subList(Math.max(0, group.waiting.size() - BATCH), group.waiting.size());
        FieldPlan plan = group.plan();
        Copy.OfFields batch = Copy.OfFields.of(plan, taken.toArray(), scratch);
        taken.clear();
        if (plan.mutable) {
            objects.add(batch);
        }
        for (int place : plan.followed) {

            followAll(batch.references(), place, plan.referenceWidth);
        }
    }

    private void followAll(@Nullable Object[] values, int first, int stride) {
        Object previous = null;
        for (int i = first; i < values.length; i += stride) {
            Object value = values[i];
            if (value != null && value != previous) {
                previous = value;
                if (!(value instanceof Node node && node.isAlive() && !node.isRoot())) {
                    follow(value);
                }
            }
        }
    }

    private void follow(Object value) {
        Group group = groupOf(value);
        switch (group.treatment) {
            case KEPT -> {}
            case FIELDS -> {
                FieldPlan plan = group.plan();
                // A cycle must pass through something that can change, so the rest need not be remembered.
                if (plan.mutable ? seen.add(value) : plan.followed.length > 0 && (group.isRecord || seen.add(value))) {
                    enqueue(group, value);
                }
            }
            case FIXED -> followAll(contentsOf(value), 0, 1);
            default -> {
                if (seen.add(value)) {
                    copyContents(group, value);
                }
            }
        }
    }

    private void copyContents(Group group, Object value) {
        if (group.treatment == Treatment.NUMBER_ARRAY) {
            objects.add(Copy.OfNumbers.of(value));
        } else if (group.treatment == Treatment.OBJECT_ARRAY) {
            Copy.OfObjects copy = Copy.OfObjects.of((Object[]) value);
            objects.add(copy);
            if (!group.holdsOnlyKept) {
                followAll(copy.saved(), 0, 1);
            }
        } else if (group.treatment == Treatment.COLLECTION) {
            Copy.OfCollection copy = Copy.OfCollection.of((Collection<?>) value);
            followAll(copy.saved(), 0, 1);
            containers.add(copy);
        } else {
            Copy.OfMap copy = Copy.OfMap.of((Map<?, ?>) value, scratch);
            followAll(copy.saved(), 0, 2);
            followAll(copy.saved(), 1, 2);
            containers.add(copy);
        }
    }

    private @Nullable Object[] contentsOf(Object fixed) {
        if (fixed instanceof Collection<?> collection) {
            return collection.toArray();
        }
        return fixed instanceof Map<?, ?> map
                ? scratch.entriesOf(map)
                : ((Optional<?>) fixed).stream().toArray();
    }

    private void enqueue(Group group, Object object) {
        group.waiting.add(object);
        if (!group.isDue) {
            group.isDue = true;
            due.add(group);
        }
    }

    private Group groupOf(Object object) {
        if (object.getClass() != last.type) {
            last = groups.computeIfAbsent(object.getClass(), Group::new);
        }
        return last;
    }

    /** One class, with those of its objects that wait to be copied. */
    private static final class Group {
        final Class<?> type;
        final Treatment treatment;
        final boolean isRecord;
        final boolean holdsOnlyKept;
        final List<Object> waiting = new ArrayList<>();
        boolean isDue;
        private @Nullable FieldPlan plan;

        Group(Class<?> type) {
            this.type = type;
            treatment = Treatment.of(type);
            isRecord = type.isRecord();
            holdsOnlyKept = type.isArray() && Treatment.keepsAll(type.getComponentType());
        }

        FieldPlan plan() {
            if (plan == null) {
                plan = FieldPlan.of(type);
            }
            return plan;
        }
    }
}
