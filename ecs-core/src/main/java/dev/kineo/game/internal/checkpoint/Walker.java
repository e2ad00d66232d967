package dev.kineo.game.internal.checkpoint;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.scene.internal.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds and copies all the state that some roots lead to. Objects wait by class, and are copied in batches, so that the
 * loops are short and each sees one class. The references of a batch are then followed a field at a time, where the next
 * is mostly null, the same object or of the same class.
 */
final class Walker {
    /** So many entities are copied together, which stay in the processor's cache while their references are followed. */
    private static final int BLOCK = 256;

    private final IdentityHashMap<Class<?>, Group> groups = new IdentityHashMap<>();
    private final Deque<Group> due = new ArrayDeque<>();
    private final Visited visited = new Visited();
    private final Scratch scratch;
    private List<Copy> objects = new ArrayList<>();
    private List<Copy> containers = new ArrayList<>();
    private Group last = new Group(Object.class);

    Walker(Scratch scratch) {
        this.scratch = scratch;
    }

    /** Leaves out an object whose state is copied in another way. */
    void skip(Object object) {
        visited.add(object);
    }

    /** Copies an object by its fields, even if it is a system or a game's own. */
    void addRoot(Object root) {
        Group group = groupOf(root);
        if (group.policy != CopyPolicy.KEPT) {
            follow(root);
        } else if (!group.plan().fields.isEmpty() && visited.add(root)) {
            enqueue(group, root);
        }
    }

    /**
     * Copies the nodes and the components of all entities. So no reference to a living node needs to be followed. A
     * component that leads nowhere is not remembered, since it is rarely met again, and copying it twice is harmless.
     */
    void addEntities(@Nullable Node[] nodes, @Nullable Object[][] components) {
        for (int from = 0; from < nodes.length; from += BLOCK) {
            for (int entity = from; entity < Math.min(nodes.length, from + BLOCK); entity++) {
                Node node = nodes[entity];
                if (node != null && node.isAlive()) {
                    enqueue(groupOf(node), node);
                }
            }
            for (@Nullable Object[] store : components) {
                addComponents(store, from, Math.min(store.length, from + BLOCK));
            }
            copyWaiting();
        }
    }

    /** All that the roots lead to, but for what an earlier copy of this walk holds. */
    GraphCopy collect() {
        copyWaiting();
        GraphCopy graphCopy = new GraphCopy(objects, containers);
        objects = new ArrayList<>();
        containers = new ArrayList<>();
        return graphCopy;
    }

    /** Ends a walk, also one that failed, and lets go of the game's objects. */
    void end() {
        visited.clear();
        while (!due.isEmpty()) {
            due.remove().take();
        }
        objects.clear();
        containers.clear();
        scratch.cursor.close();
    }

    private void addComponents(@Nullable Object[] store, int from, int to) {
        for (int entity = from; entity < to; entity++) {
            Object component = store[entity];
            if (component != null) {
                Group group = groupOf(component);
                if (group.plan().followed.length == 0 || visited.add(component)) {
                    enqueue(group, component);
                }
            }
        }
    }

    private void copyWaiting() {
        while (!due.isEmpty()) {
            Group group = due.remove();
            Object[] waiting = group.take();
            FieldPlan plan = group.plan();
            Copy.OfFields batch = Copy.OfFields.of(plan, waiting, scratch);
            if (plan.changeable > 0) {
                objects.add(batch);
            }
            for (int place : plan.followed) {
                followAll(batch.references(), place, plan.referenceWidth);
            }
        }
    }

    private void followAll(@Nullable Object[] values, int first, int stride) {
        Object previous = null;
        for (int i = first; i < values.length; i += stride) {
            Object value = values[i];
            if (value != null && value != previous) {
                previous = value;
                if (value instanceof Node node ? !node.isAlive() || node.isRoot() : !(value instanceof String)) {
                    follow(value);
                }
            }
        }
    }

    private void follow(Object value) {
        Group group = groupOf(value);
        switch (group.policy) {
            case KEPT -> {}
            case FIELDS -> {
                FieldPlan plan = group.plan();
                // A cycle must pass through something that can change, so a record need not be remembered.
                if (!plan.fields.isEmpty() && (group.isRecord || visited.add(value))) {
                    enqueue(group, value);
                }
            }
            case FIXED -> followAll(contentsOf(value), 0, 1);
            default -> {
                if (visited.add(value)) {
                    copyContents(group, value);
                }
            }
        }
    }

    private void copyContents(Group group, Object value) {
        if (group.policy == CopyPolicy.NUMBER_ARRAY) {
            objects.add(NumbersCopy.of(value));
        } else if (group.policy == CopyPolicy.OBJECT_ARRAY) {
            Copy.OfObjects copy = Copy.OfObjects.of((Object[]) value);
            objects.add(copy);
            if (!group.holdsOnlyKept) {
                followAll(copy.saved(), 0, 1);
            }
        } else if (group.policy == CopyPolicy.COLLECTION) {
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
            return collection.isEmpty() ? Scratch.NOTHING : collection.toArray();
        }
        return fixed instanceof Map<?, ?> map
                ? scratch.entriesOf(map)
                : ((Optional<?>) fixed).stream().toArray();
    }

    private void enqueue(Group group, Object object) {
        if (group.count == group.waiting.length) {
            if (group.count == 0) {
                due.add(group);
            }
            group.waiting = Arrays.copyOf(group.waiting, Math.max(group.expected, 2 * group.count));
        }
        group.waiting[group.count++] = object;
    }

    private Group groupOf(Object object) {
        Class<?> type = object.getClass();
        if (type == last.type) {
            return last;
        }
        Group group = groups.get(type);
        if (group == null) {
            group = new Group(type);
            groups.put(type, group);
        }
        last = group;
        return group;
    }

    /** One class, with those of its objects that wait to be copied. */
    private static final class Group {
        final Class<?> type;
        final CopyPolicy policy;
        final boolean isRecord;
        final boolean holdsOnlyKept;
        Object[] waiting = Scratch.NOTHING;
        int count;

        /** The next batch is taken to be as large as the last, up to a block. */
        int expected = 1;

        private @Nullable FieldPlan plan;

        Group(Class<?> type) {
            this.type = type;
            policy = CopyPolicy.of(type);
            isRecord = type.isRecord();
            holdsOnlyKept = type.isArray() && CopyPolicy.keepsAll(type.getComponentType());
        }

        FieldPlan plan() {
            if (plan == null) {
                plan = FieldPlan.of(type);
            }
            return plan;
        }

        @CanIgnoreReturnValue
        Object[] take() {
            Object[] taken = count == waiting.length ? waiting : Arrays.copyOf(waiting, count);
            expected = Math.min(count, BLOCK);
            waiting = Scratch.NOTHING;
            count = 0;
            return taken;
        }
    }
}
