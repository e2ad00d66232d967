package dev.kineo.kit.bodies.internal;

import com.artemis.World;
import com.artemis.utils.IntBag;
import dev.kineo.Actor;
import dev.kineo.ModuleContext;
import dev.kineo.scene.Subscription;
import dev.kineo.scene.Target;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Finds, at each tick, what has begun to touch and what has ceased to, and tells the sections and the listeners. Only the pairs
 * that something waits for are looked for. A machine waits for those of all its states, so entering a state begins no touch.
 */
public final class Touches {
    private final List<Pair> pairs = new CopyOnWriteArrayList<>();
    private final List<Event> events = new ArrayList<>();
    private final IntBag near = new IntBag();
    private final ModuleContext context;
    private final Colliders colliders;
    private final Overlaps overlaps;
    private final Comparator<Event> order;
    private final Consumer<RuntimeException> failures;

    Touches(ModuleContext context, Colliders colliders, Outlines outlines, Consumer<RuntimeException> failures) {
        this.context = context;
        this.colliders = colliders;
        this.failures = failures;
        overlaps = new Overlaps(outlines);
        Comparator<Actor> document = context.documentOrder();
        order = Comparator.<Event, Actor>comparing(event -> event.listener.actor, document)
                .thenComparing(
                        event -> event.touch.other().alive() ? event.touch.other() : null,
                        Comparator.nullsFirst(document));
    }

    public Subscription listen(Pair pair) {
        pairs.add(pair);
        colliders.revision++;
        context.wakeTicks();
        return () -> pairs.remove(pair);
    }

    /** Returns whether anything began or ended. */
    boolean run() {
        for (int i = 0; i < colliders.listeners.size(); i++) {
            Collider listener = colliders.listeners.get(i);
            for (int j = 0; j < listener.wantedGroups.size(); j++) {
                search(listener, listener.wantedGroups.get(j), false);
            }
            for (int j = 0; j < listener.wantedObjects.size(); j++) {
                test(listener, listener.wantedObjects.get(j));
            }
        }
        for (int i = 0; i < pairs.size(); i++) {
            TagGroup first = colliders.group(pairs.get(i).tag);
            TagGroup second = colliders.group(pairs.get(i).otherTag);
            // A search costs more than keeping a place in the index, so the few look for the many.
            boolean swapped = second.members.size() < first.members.size();
            List<Collider> few = (swapped ? second : first).members;
            for (int j = 0; j < few.size(); j++) {
                search(few.get(j), swapped ? first : second, swapped);
            }
        }
        boolean wanted = !pairs.isEmpty() || !colliders.listeners.isEmpty();
        for (int i = 0; wanted && i < colliders.all.size(); i++) {
            if (colliders.all.get(i).body != null) {
                addStoppers(colliders.all.get(i));
            }
        }
        for (int i = 0; i < colliders.all.size(); i++) {
            Collider collider = colliders.all.get(i);
            if (collider.involved) {
                compare(collider);
                collider.involved = !collider.last.touches.isEmpty();
            }
        }
        boolean any = !events.isEmpty();
        if (any) {
            tell();
        }
        return any;
    }

    private void search(Collider one, TagGroup group, boolean swapped) {
        group.near(one.swept, near);
        for (int i = 0; i < near.size(); i++) {
            Collider other = colliders.get(near.get(i));
            test(swapped ? other : one, swapped ? one : other);
        }
    }

    /** Passing through only begins a touch, so one that has parted ends though the tick began with it. */
    private void test(Collider listener, Collider other) {
        if (listener != other
                && !listener.found.contains(other)
                && (overlaps.now(listener, other)
                        || (indexOf(listener.last.touches, other.actor) < 0
                                && (overlaps.passed(listener, other) || overlaps.passed(other, listener))))) {
            listener.found.add(other);
            listener.involved = true;
        }
    }

    private void addStoppers(Collider body) {
        for (int i = 0; i < body.stoppers.size(); i++) {
            Collider solid = body.stoppers.get(i);
            addIfWanted(body, solid);
            addIfWanted(solid, body);
            if (solid.map != null) {
                addIfWanted(body, solid.map);
                addIfWanted(solid.map, body);
            }
        }
    }

    private void addIfWanted(Collider listener, Collider other) {
        boolean wanted = listener.wantedObjects.contains(other);
        for (int i = 0; i < listener.triggers.size(); i++) {
            wanted |= listener.triggers.get(i).target() == null
                    && other.tags.contains(listener.triggers.get(i).tag());
        }
        for (int i = 0; i < pairs.size(); i++) {
            wanted |= listener.tags.contains(pairs.get(i).tag) && other.tags.contains(pairs.get(i).otherTag);
        }
        if (wanted && !listener.gone && !other.gone && !listener.found.contains(other)) {
            listener.found.add(other);
            listener.involved = true;
        }
    }

    private void compare(Collider listener) {
        List<LastTick.Touch> before = listener.last.touches;
        List<LastTick.Touch> after = before;
        for (int i = 0; i < before.size(); i++) {
            LastTick.Touch touch = before.get(i);
            Collider other =
                    touch.other().alive() ? colliders.find(touch.other().id()) : null;
            if (other == null || !(listener.found.remove(other) || isPaused(listener) || isPaused(other))) {
                after = after == before ? new ArrayList<>(before) : after;
                after.remove(indexOf(after, touch.other()));
                events.add(new Event(listener, touch, false));
            }
        }
        if (!listener.found.isEmpty()) {
            after = after == before ? new ArrayList<>(before) : after;
            listener.found.sort(colliders.documentOrder);
            for (Collider other : listener.found) {
                LastTick.Touch touch =
                        new LastTick.Touch(other.actor, other.tags, listener.wantedObjects.contains(other));
                after.add(touch);
                events.add(new Event(listener, touch, true));
            }
            listener.found.clear();
        }
        listener.last.touches = after;
    }

    /** A body that has no time is stopped by nothing, but still stands where it stood. */
    private boolean isPaused(Collider collider) {
        return collider.body != null && colliders.placements.timeScale(collider.entity) == 0;
    }

    private static int indexOf(List<LastTick.Touch> touches, Actor other) {
        int index = touches.size() - 1;
        while (index >= 0 && !touches.get(index).other().equals(other)) {
            index--;
        }
        return index;
    }

    /** A section hears of a touch even if an earlier one has removed the other, so a bullet that removes itself still hurts. */
    private void tell() {
        List<Event> sorted = events.stream().sorted(order).toList();
        events.clear();
        for (Event event : sorted) {
            Actor actor = event.listener.actor;
            Actor other = event.touch.other();
            try {
                if (!event.listener.triggers.isEmpty()) {
                    context.fire(actor, TouchTrigger.class, trigger -> fits(trigger, event), other);
                }
                for (Pair pair : pairs) {
                    if (pair.begins == event.begins
                            && actor.alive()
                            && (other.alive() || !event.begins)
                            && event.listener.tags.contains(pair.tag)
                            && event.touch.tags().contains(pair.otherTag)) {
                        pair.listener.accept(actor, other);
                    }
                }
            } catch (RuntimeException thrown) {
                failures.accept(thrown);
            }
        }
    }

    private boolean fits(TouchTrigger trigger, Event event) {
        Target target = trigger.target();
        if (trigger.begins() != event.begins || target == null) {
            return trigger.begins() == event.begins && event.touch.tags().contains(trigger.tag());
        }
        // Of an object that is gone, the name and the actor both find nothing.
        World world = context.game().world();
        return event.touch.named()
                && target.find(world, event.listener.entity)
                        == event.touch.other().find(world, Target.NONE);
    }

    /** A listener of Java's, for the beginnings or the ends of touches between two tags. */
    public record Pair(String tag, String otherTag, boolean begins, BiConsumer<Actor, Actor> listener) {}

    private record Event(Collider listener, LastTick.Touch touch, boolean begins) {}
}
