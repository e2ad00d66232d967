package dev.kineo.kit.particles;

import dev.kineo.KineoModule;
import dev.kineo.Registry;
import dev.kineo.action.Action;
import dev.kineo.action.Actions;
import dev.kineo.kit.particles.Components.Emitters;

/**
 * Adds {@code <particles>}, and makes the same actions for Java.
 *
 * <pre>{@code
 * Kineo game = Kineo.builder().with(new Particles()).build();
 * ParticleStyle sparks = ParticleStyle.of(spark).withLife(Range.of(0.3, 0.6)).withSpeed(200).withGravity(400).withEndAlpha(0);
 * torch.run(Particles.stream(sparks, 60));
 * crate.run(sequence(Particles.burst(sparks, 40), removeSelf()));
 * }</pre>
 *
 * <p>Particles are drawn over their entity's picture and under its children, with its colour and alpha. Those of a burst, and
 * those that trail, outlive it: an entity with no name takes its place until they have died.
 */
public record Particles() implements KineoModule {

    /** Makes so many particles a second until it is stopped. Those that are alive then live on. */
    public static Action stream(ParticleStyle style, double rate) {
        return Actions.task("particles", Emission.of(style, false, rate, Emission.FOR_EVER));
    }

    /** The same for so many seconds. */
    public static Action stream(double seconds, ParticleStyle style, double rate) {
        if (!(seconds >= 0 && Double.isFinite(seconds))) {
            throw new IllegalArgumentException("seconds must be finite and 0 or more, but is " + seconds);
        }
        return Actions.task("particles", Emission.of(style, false, rate, seconds));
    }

    /** Makes so many particles at once, and takes no time. */
    public static Action burst(ParticleStyle style, int count) {
        return Actions.task("particles", Emission.of(style, true, count, 0));
    }

    @Override
    public String name() {
        return "particles";
    }

    @Override
    public void register(Registry registry) {
        Seeds seeds = new Seeds();
        registry.schema("particles.schema.xml");
        registry.action("particles", ParticlesElement::read);
        registry.description("particles", Emission.class);
        registry.component("kineo.particles", Emitters.class);
        registry.state("kineo.particles", seeds);
        ParticlePainter painter = new ParticlePainter();
        registry.service(EmitterService.class, context -> painter.drawing(new EmitterService(context, seeds)));
        registry.painter(Emitters.class, painter);
    }
}
