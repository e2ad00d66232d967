package dev.kineo.window.internal;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.input.Button;
import dev.kineo.input.Hit;
import dev.kineo.input.Pickable;
import dev.kineo.internal.tools.Inspection;
import dev.kineo.scene.Frozen;
import dev.kineo.scene.Subscription;
import dev.kineo.xml.internal.Diagnostics;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows each click of a game, and says what it did, or why it did nothing. */
final class Clicks implements AutoCloseable {
    private static final int MOST_NAMED = 3;
    private static final Set<String> OF_A_CLICK = Set.of("press", "release", "click", "drag", "drop");

    private final List<Inspection.Offer> attempts = new ArrayList<>();

    private final Kineo kineo;
    private final Inspection inspection;
    private final List<Subscription> listening;
    private List<String> surroundings = List.of();
    private @Nullable Actor pressed;
    private String stateAtPress = "";
    private String place = "";
    private boolean completed;
    private boolean released;
    private @Nullable Report last;

    Clicks(Kineo kineo) {
        this.kineo = kineo;
        inspection = new Inspection(kineo);
        listening = List.of(
                inspection.onOffer(attempt -> {
                    if (OF_A_CLICK.contains(attempt.trigger())
                            && attempt.actor().equals(pressed)) {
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
        pressed = inspection.clickable(x, y);
        stateAtPress = pressed == null ? "" : pressed.state();
        place = Math.round(x) + ", " + Math.round(y);
        List<Actor> actors = new ArrayList<>(inspection.drawn());
        Collections.reverse(actors);
        surroundings = actors.stream()
                .filter(actor -> !actor.equals(pressed) && inspection.isInBox(actor, x, y))
                .flatMap(actor -> Stream.ofNullable(whyNot(actor, x, y)))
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
        Actor actor = pressed;
        if (actor == null) {
            return new Report(
                    place, false, surroundings.isEmpty() ? List.of("Nothing there takes clicks.") : surroundings);
        }
        String name = inspection.label(actor);
        List<String> sentences = new ArrayList<>();
        for (Inspection.Offer attempt : attempts) {
            sentences.add("The %s of %s %s.".formatted(attempt.trigger(), name, attempt.outcome()));
        }
        boolean heardByJava = completed && inspection.hasClickListener(actor);
        boolean effective = heardByJava || attempts.stream().anyMatch(Inspection.Offer::effective);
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

    private static boolean isClick(Inspection.Offer attempt) {
        return attempt.trigger().equals("click");
    }

    /** Why an object under the pointer does not get the click; null if it never takes any. */
    private @Nullable String whyNot(Actor actor, double x, double y) {
        Pickable pickable = kineo.world().getMapper(Pickable.class).get(actor.id());
        String name = inspection.label(actor);
        if (pickable == null || !pickable.active) {
            List<String> states = inspection.clickableStates(actor);
            return states.isEmpty()
                    ? null
                    : "%s is in %s, and takes clicks only in %s."
                            .formatted(
                                    name,
                                    Diagnostics.quote(actor.state()),
                                    states.stream().map(Diagnostics::quote).collect(Collectors.joining(", ")));
        }
        if (actor.has(Frozen.class)) {
            return name + " belongs to a scene beneath this one.";
        }
        if (!inspection.isVisible(actor)) {
            return name + " is hidden.";
        }
        if (pressed != null && inspection.hits(actor, x, y)) {
            return name + " is covered by " + inspection.label(pressed) + ".";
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
