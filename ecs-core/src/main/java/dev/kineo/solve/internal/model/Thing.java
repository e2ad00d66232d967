package dev.kineo.solve.internal.model;

import dev.kineo.input.Hit;
import dev.kineo.load.internal.logic.Figure;
import dev.kineo.load.internal.logic.Line;
import dev.kineo.load.internal.logic.Outline;
import dev.kineo.xml.internal.Role;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** An object of the game, or all the created instances of one kind. A scene, and the game, each have one to own their variables. */
public final class Thing {
    /** Differs from that of every other, and is the same on every run. */
    public final int index;

    /** As play names it, with {@code n} for a created one's number; empty for a scene and for the game. */
    public final String name;

    /** Empty unless it belongs to one scene. */
    public final String scene;

    final List<Figure> figures = new ArrayList<>(1);
    final Set<Thing> parents = new LinkedHashSet<>(2);
    final Set<Thing> children = new LinkedHashSet<>(0);
    final Set<String> states = new LinkedHashSet<>(0);
    final Set<String> variables = new LinkedHashSet<>(0);

    Thing(int index, String name, String scene) {
        this.index = index;
        this.name = name;
        this.scene = scene;
    }

    public boolean isObject() {
        return !name.isEmpty();
    }

    /** Whether it is made during play, so that there may be any number of it. */
    public boolean isCreated() {
        return isObject()
                && (figures.get(0).origin() == Figure.Origin.CREATED
                        || figures.get(0).origin() == Figure.Origin.UNUSED);
    }

    /** Whether it is a part of one of the kinds that every scene has. */
    public boolean isBuiltIn() {
        return isObject() && figures.get(0).spot().source().isBuiltIn();
    }

    /** The shared include that it comes with, or an empty string. */
    public String include() {
        return isObject() ? figures.get(0).include() : "";
    }

    public Set<String> states() {
        return Collections.unmodifiableSet(states);
    }

    /** It, and all that it may be inside. */
    public Set<Thing> lineage() {
        return closure(thing -> thing.parents);
    }

    /** It, and all that may be inside it. */
    Set<Thing> subtree() {
        return closure(thing -> thing.children);
    }

    /** Whether any figure of it gives an attribute. */
    public boolean gives(String attribute) {
        return figures.stream()
                .anyMatch(figure -> figure.attributes().lines().get(0).has(attribute));
    }

    /** Whether the frame that it shows decides where it can be hit. */
    boolean isShapedByFrames() {
        return figures.stream()
                .map(figure -> figure.definition().look)
                .anyMatch(look -> look.hit == Hit.PIXEL || look.pivotMoves());
    }

    /** For each state that has a section of such a role, its id; an empty one if the object itself has. */
    Set<String> statesWith(Predicate<Role> role) {
        Set<String> found = new LinkedHashSet<>();
        figures.stream()
                .flatMap(figure -> figure.layers().stream())
                .flatMap(layer -> layer.lines().stream())
                .forEach(line -> {
                    if (line.isState()
                            ? line.children().stream().map(Line::role).anyMatch(role)
                            : role.test(line.role())) {
                        found.add(line.isState() ? line.value("id") : "");
                    }
                });
        return found;
    }

    /** What a player would call it. */
    @Override
    public String toString() {
        if (!isObject()) {
            return scene;
        }
        Figure figure = figures.get(0);
        if (!figure.isAnonymous()) {
            return isCreated() ? "a " + name.replace(Outline.nameOfCreated(""), "") : name;
        }
        return "the %s at %s:%s"
                .formatted(
                        figure.kind().isEmpty() ? "object" : figure.kind(),
                        figure.spot().source().file().getFileName(),
                        figure.spot().line());
    }

    private Set<Thing> closure(Function<Thing, Set<Thing>> next) {
        Set<Thing> found = new LinkedHashSet<>(List.of(this));
        for (Deque<Thing> left = new ArrayDeque<>(found); !left.isEmpty(); ) {
            next.apply(left.remove()).stream().filter(found::add).forEach(left::add);
        }
        return found;
    }
}
