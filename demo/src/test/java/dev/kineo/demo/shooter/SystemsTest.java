package dev.kineo.demo.shooter;

import static dev.kineo.action.Actions.*;
import static dev.kineo.machine.Machines.machine;
import static dev.kineo.machine.Machines.state;
import static org.assertj.core.api.Assertions.*;

import com.artemis.BaseSystem;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each system in a game that holds no other. */
class SystemsTest {
    @TempDir
    private Path folder;

    @Test
    void heldKeysSteerThePilotUpToTheEdge() {
        Kineo kineo = gameOf(new PilotSystem());
        Actor ship = kineo.create().at(100, 100).with(new Pilot());
        kineo.input().keyDown("right");
        kineo.step(0.5);
        assertThat(ship.x()).isEqualTo(380);
        kineo.step(5);
        assertThat(ship.x()).isEqualTo(kineo.width() - 40);
    }

    @Test
    void theGunFiresFiftyBulletsASecondWhileSpaceIsHeld() throws IOException {
        Kineo kineo = gameOf(new GunSystem());
        Actor field = fieldWithKind(kineo, "bullet");
        kineo.create().parent(field).with(new Gun());
        kineo.step(1);
        kineo.input().keyDown("space");
        kineo.step(1);
        assertThat(field.children())
                .filteredOn(child -> child.name().startsWith("bullet"))
                .hasSize(50);
    }

    @Test
    void thrustFliesAheadAndOutOfTheScene() {
        Kineo kineo = gameOf(new ThrustSystem());
        Actor orb = kineo.create().at(100, 100).rotation(90).with(new Thrust(200));
        kineo.step(1);
        assertThat(orb.y()).isEqualTo(300);
        kineo.step(3);
        assertThat(orb.alive()).isFalse();
    }

    @Test
    void aHeadingFollowsTheAction() {
        Kineo kineo = gameOf(new HeadingSystem());
        Actor dart = kineo.create().with(new Heading());
        dart.run(moveBy(1, -100, 100));
        kineo.step(0.1);
        kineo.step(0.1);
        assertThat(dart.rotation()).isCloseTo(135, within(1e-9));
    }

    @Test
    void aHullTakesOnlyTheBulletsThatWreckIt() throws IOException {
        Kineo kineo = gameOf(new HitSystem());
        Actor foe = thing(kineo, "flying", "wrecked")
                .parent(fieldWithKind(kineo, "impact"))
                .with(new Hull(2));
        List<Actor> bullets = Stream.generate(() -> kineo.create().size(4, 4).with(new Bullet()))
                .limit(3)
                .toList();
        kineo.step(0.01);
        assertThat(foe.state()).isEqualTo("wrecked");
        assertThat(bullets).filteredOn(Actor::alive).hasSize(1);
    }

    @Test
    void aHazardHitsTheShipWhenItTouches() {
        Kineo kineo = gameOf(new CrashSystem());
        Actor ship = thing(kineo, "flying", "hit").name("ship");
        kineo.create().at(100, 0).size(10, 10).with(new Hazard()).run(moveBy(1, -100, 0));
        kineo.step(0.8);
        assertThat(ship.state()).isEqualTo("flying");
        kineo.step(0.1);
        assertThat(ship.state()).isEqualTo("hit");
    }

    @Test
    void theMagnetTakesOnlyLootThatIsNear() {
        Kineo kineo = gameOf(new MagnetSystem());
        kineo.create().name("ship");
        Actor near = thing(kineo, "adrift", "taken").x(150).with(new Loot());
        Actor far = thing(kineo, "adrift", "taken").x(250).with(new Loot());
        kineo.step(0.2);
        kineo.step(0.2);
        assertThat(near.state()).isEqualTo("taken");
        assertThat(far.x()).isEqualTo(250);
    }

    private static Kineo gameOf(BaseSystem system) {
        return Kineo.builder().with(system).build();
    }

    private static Actor thing(Kineo kineo, String first, String second) {
        return kineo.create().size(20, 20).machine(machine(state(first), state(second)));
    }

    private Actor fieldWithKind(Kineo kineo, String kind) throws IOException {
        String scene = "<scene><kind id='" + kind + "'/><obj id='field'/></scene>";
        return kineo.load(Files.writeString(folder.resolve("scene.xml"), scene)).actor("field");
    }
}
