package dev.kineo.demo;

import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.annotations.Wire;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.IntBag;
import dev.kineo.Kineo;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Transform;
import org.joml.Vector2d;

/** Steers each bird towards a point that wanders over the bay, along with its neighbours, and clear of them. */
@All({Flight.class, Transform.class, Sprite.class})
final class FlockSystem extends IteratingSystem {
    private static final double SIGHT = 110;
    private static final double ELBOW_ROOM = 52;
    private static final double CRUISE = 105;
    private static final double PANIC_SECONDS = 1.6;

    private final transient Vector2d steering = new Vector2d();
    private double calmAt;

    @Wire
    private Kineo kineo;

    @Wire
    private ComponentMapper<Flight> flights;

    @Wire
    private ComponentMapper<Transform> transforms;

    @Wire
    private ComponentMapper<Sprite> sprites;

    /** Scatters the flock for a moment. */
    void startle() {
        calmAt = kineo.time() + PANIC_SECONDS;
    }

    @Override
    protected void initialize() {
        kineo.saves().state("flock", this);
    }

    @Override
    protected void process(int bird) {
        boolean panic = kineo.time() < calmAt;
        Transform place = transforms.get(bird);
        Vector2d velocity = flights.get(bird).velocity;
        double wander = kineo.time() * 0.3;
        steering.set(0.3 * (600 + 220 * Math.cos(wander) - place.x), 0.9 * (250 + 70 * Math.sin(3 * wander) - place.y));
        steering.y -= 0.6 * velocity.y;
        heedNeighbours(place, velocity, panic ? 2.5 * ELBOW_ROOM : ELBOW_ROOM);
        steering.fma(2 * ((panic ? 2 : 1) * CRUISE / Math.max(1, velocity.length()) - 1), velocity);

        velocity.fma(kineo.delta(), steering);
        place.x += velocity.x * kineo.delta();
        place.y += velocity.y * kineo.delta();
        place.rotation = 25 * velocity.x * velocity.y / Math.max(1, velocity.lengthSquared());
        sprites.get(bird).flipX = velocity.x < 0;
    }

    private void heedNeighbours(Transform place, Vector2d velocity, double room) {
        IntBag birds = getEntityIds();
        for (int i = 0; i < birds.size(); i++) {
            Transform other = transforms.get(birds.get(i));
            double distance = Math.hypot(place.x - other.x, place.y - other.y);
            if (distance < SIGHT) {
                steering.fma(0.12, flights.get(birds.get(i)).velocity).fma(-0.12, velocity);
            }
            if (distance > 0 && distance < room) {
                double push = 220 * (1 - distance / room) / distance;
                steering.add(push * (place.x - other.x), push * (place.y - other.y));
            }
        }
    }
}
