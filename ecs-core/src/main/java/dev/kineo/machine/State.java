package dev.kineo.machine;

import dev.kineo.action.Action;
import dev.kineo.machine.internal.Trigger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One state of a {@link Machine}. It is immutable. */
public final class State implements Machine.Part {
    final List<Init> inits;
    final @Nullable Draw draw;

    /** What plays the draw, unless that is a still or has a timer of its own. */
    final @Nullable Action animation;

    final List<Section> sections;
    final List<Section> timers;
    private final String name;

    private State(String name, List<Init> inits, @Nullable Draw draw, List<Section> sections, List<Section> timers) {
        this.name = name;
        this.inits = List.copyOf(inits);
        this.draw = draw;
        this.sections = List.copyOf(sections);
        this.timers = List.copyOf(timers);
        animation = draw == null || draw.isStill() || draw.go != null ? null : draw.animation();
    }

    static State of(String name, List<? extends Part> parts) {
        List<Init> inits = new ArrayList<>();
        List<Section> sections = new ArrayList<>();
        List<Section> timers = new ArrayList<>();
        Draw draw = null;
        for (Part part : parts) {
            if (part instanceof Init init) {
                inits.add(init);
            } else if (part instanceof Section section) {
                (section.trigger == Trigger.TIMER ? timers : sections).add(section);
            } else if (draw != null) {
                throw new IllegalArgumentException("the state \"" + name + "\" has two draws; keep one");
            } else {
                draw = (Draw) part;
                if (draw.go != null) {
                    timers.add(Machines.timer().until(draw.animation()).go(draw.go));
                }
            }
        }
        return new State(Objects.requireNonNull(name, "name"), inits, draw, sections, timers);
    }

    /** Its name. */
    public String name() {
        return name;
    }

    /** This state of a derived machine, on top of the state of that name in the machine that it derives from. */
    State over(@Nullable State base, int generation) {
        List<Section> own = Machine.inGeneration(sections, generation);
        if (base == null) {
            return new State(name, inits, draw, own, timers);
        }
        List<Section> inherited = draw == null
                ? base.timers
                : base.timers.stream().filter(timer -> !playsDraw(timer)).toList();
        return new State(
                name,
                Section.joined(base.inits, inits),
                draw == null ? base.draw : draw,
                Section.joined(own, base.sections),
                Section.joined(timers, inherited));
    }

    private static boolean playsDraw(Section timer) {
        return timer.motions.size() == 1 && timer.motions.get(0).action().name().equals("draw");
    }

    /** What a state is made of. */
    public sealed interface Part permits Init, Draw, Section {}
}
