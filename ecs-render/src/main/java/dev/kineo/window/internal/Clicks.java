package dev.kineo.window.internal;

import dev.kineo.Kineo;
import dev.kineo.input.Button;
import dev.kineo.input.Hit;
import dev.kineo.input.Pickable;
import dev.kineo.input.internal.Picker;
import dev.kineo.machine.internal.Attempt;
import dev.kineo.machine.internal.MachineInspection;
import dev.kineo.machine.internal.Trigger;
import dev.kineo.machine.internal.pointer.Hotspots;
import dev.kineo.scene.Subscription;
import dev.kineo.scene.internal.DrawOrder;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.geometry.Geometry;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.internal.Diagnostics;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** Follows each click of a game, and says what it did, or why it did nothing. */
final class Clicks implements AutoCloseable {
    private static final int MOST_NAMED = 3;
    private static final Set<Trigger> OF_A_CLICK =
            Set.of(Trigger.PRESS, Trigger.RELEASE, Trigger.CLICK, Trigger.DRAG, Trigger.DROP);

    private final List<Attempt> attempts = new ArrayList<>();
    private final Vector2d share = new Vector2d();
    private final Kineo kineo;
    private final Picker picker;
    private final Geometry geometry;
    private final MachineInspection machines;
    private final List<Subscription> listening;
    private List<String> surroundings = List.of();
    private @Nullable Node pressed;
    private String stateAtPress = "";
    private String place = "";
    private boolean completed;
    private boolean released;
    private @Nullable Report last;

    Clicks(Kineo kineo) {
        this.kineo = kineo;
        picker = Parts.get(kineo.world(), Picker.class);
        geometry = Parts.get(kineo.world(), Geometry.class);
        machines = Parts.get(kineo.world(), MachineInspection.class);
        listening = List.of(
                machines.witness(attempt -> {
                    if (OF_A_CLICK.contains(attempt.trigger()) && attempt.node() == pressed) {
                        attempts.add(attempt);
                    }
                }),
                kineo.onClick(actor -> completed = true),
                kineo.input().onButton((button, down) -> released |= button == Button.MAIN && !down));
    }

    /** Looks at what is under the pointer, before the game gets the press and changes it. */
    void beforePress(double x, double y) {
        update();
        attempts.clear();
        completed = false;
        pressed = picker.pick(x, y);
        stateAtPress = pressed == null ? "" : kineo.actor(pressed.entity()).state();
        place = Math.round(x) + ", " + Math.round(y);
        List<Node> nodes =
                new ArrayList<>(Parts.get(kineo.world(), DrawOrder.class).nodes());
        Collections.reverse(nodes);
        surroundings = nodes.stream()
                .filter(node -> node != pressed && node.isAlive() && holds(node, x, y))
                .flatMap(node -> Stream.ofNullable(whyNot(node, x, y)))
                .limit(MOST_NAMED)
                .toList();
    }

    /** Concludes a click that has ended. One that did nothing is told to the terminal too. */
    void update() {
        if (released && !place.isEmpty()) {
            last = conclude();
            if (!last.effective) {
                System.err.println("the click at " + place + " did nothing: " + String.join(" ", last.sentences));
            }
            place = "";
        }
        released = false;
    }

    @Nullable
    Report last() {
        return last;
    }

    @Override
    public void close() {
        listening.forEach(Subscription::close);
    }

    private Report conclude() {
        Node node = pressed;
        if (node == null) {
            return new Report(
                    place, false, surroundings.isEmpty() ? List.of("Nothing there takes clicks.") : surroundings);
        }
        String name = Labels.of(node, kineo.world());
        List<String> sentences = new ArrayList<>();
        for (Attempt attempt : attempts) {
            sentences.add("The %s of %s %s."
                    .formatted(attempt.trigger().name().toLowerCase(Locale.ROOT), name, attempt.outcome()));
        }
        boolean heardByJava =
                completed && Parts.get(kineo.world(), Hotspots.class).hasClickListener(node);
        boolean effective = heardByJava || attempts.stream().anyMatch(Attempt::effective);
        if (heardByJava) {
            sentences.add("A Java listener of " + name + " was called.");
        } else if (!completed && sentences.isEmpty()) {
            sentences.add("The button went down on " + name + ", but came up elsewhere.");
        } else if (sentences.isEmpty()) {
            sentences.add(name + " takes the pointer, but has no click"
                    + (stateAtPress.isEmpty() ? "." : " in " + Diagnostics.quote(stateAtPress) + "."));
        }
        // A button that only changes its colour has done nothing, if its click was refused.
        effective &= heardByJava
                || attempts.stream().noneMatch(Clicks::isClick)
                || attempts.stream().anyMatch(attempt -> isClick(attempt) && attempt.effective());
        if (!effective) {
            sentences.addAll(surroundings);
        }
        return new Report(place, effective, sentences);
    }

    private static boolean isClick(Attempt attempt) {
        return attempt.trigger() == Trigger.CLICK;
    }

    private boolean holds(Node node, double x, double y) {
        geometry.toBox(node, x, y, share);
        return share.x >= 0 && share.x < 1 && share.y >= 0 && share.y < 1;
    }

    /** Why an object under the pointer does not get the click; null if it never takes any. */
    private @Nullable String whyNot(Node node, double x, double y) {
        Pickable pickable = kineo.world().getMapper(Pickable.class).get(node.entity());
        String name = Labels.of(node, kineo.world());
        if (pickable == null || !pickable.active) {
            List<String> states = machines.clickableStates(node);
            return states.isEmpty()
                    ? null
                    : "%s is in %s, and takes clicks only in %s."
                            .formatted(
                                    name,
                                    Diagnostics.quote(kineo.actor(node.entity()).state()),
                                    states.stream().map(Diagnostics::quote).collect(Collectors.joining(", ")));
        }
        if (node.isFrozen()) {
            return name + " belongs to a scene beneath this one.";
        }
        if (!geometry.isVisible(node)) {
            return name + " is hidden.";
        }
        if (pressed != null && picker.hits(node, x, y)) {
            return name + " is covered by " + Labels.of(pressed, kineo.world()) + ".";
        }
        return name + (pickable.hit == Hit.NONE ? " has hit=\"none\"." : " has hit=\"pixel\", and is clear there.");
    }

    /**
     * One click.
     *
     * @param place where, in the scene
     * @param effective whether it did anything
     * @param sentences what it did, or why not
     */
    record Report(String place, boolean effective, List<String> sentences) {}
}
