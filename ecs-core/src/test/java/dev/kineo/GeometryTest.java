package dev.kineo;

import static dev.kineo.action.Actions.*;
import static org.assertj.core.api.Assertions.*;

import com.sun.management.ThreadMXBean;
import dev.kineo.scene.Bounds;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;

class GeometryTest {
    private final Kineo kineo = Kineo.builder().build();
    private final Actor parent = kineo.create().at(100, 100).rotation(90).scale(2);
    private final Actor child = kineo.create().parent(parent).at(10, 0).size(20, 10);

    @Test
    void pointsGoThroughTheParents() {
        assertThat(child.toScene(5, 1, new Vector2d())).isEqualTo(new Vector2d(98, 130));
        assertThat(child.toLocal(98, 130, new Vector2d())).isEqualTo(new Vector2d(5, 1));
    }

    @Test
    void boundsHoldTheTurnedBox() {
        Bounds bounds = child.bounds(new Bounds());
        assertThat(List.of(bounds.left, bounds.top, bounds.right, bounds.bottom))
                .containsExactly(90.0, 100.0, 110.0, 140.0);
    }

    @Test
    void turnedBoxesOverlapOnlyWhereTheyShareArea() {
        Actor diamond = kineo.create().size(20, 20).rotation(45);
        assertThat(diamond.at(120, 150).overlaps(child))
                .as("only their bounds meet")
                .isFalse();
        assertThat(diamond.at(116, 146).overlaps(child)).isTrue();
        assertThat(child.overlaps(diamond)).isTrue();
        assertThat(diamond.rotation(0).at(120, 120).overlaps(child))
                .as("edge to edge")
                .isFalse();
    }

    @Test
    void pickFindsTheTopmostThatShows() {
        Actor cover = kineo.create().at(100, 120).size(4, 4);
        assertThat(kineo.pick(100, 120)).isEqualTo(cover);
        assertThat(kineo.pick(100, 139)).isEqualTo(child);
        cover.z(-1);
        assertThat(kineo.pick(100, 120)).isEqualTo(child);
        parent.visible(false);
        assertThat(kineo.pick(100, 120)).isEqualTo(cover);
        assertThat(kineo.pick(100, 139)).isNull();
    }

    @Test
    void noneOfItAllocatesEvenWhileActionsRun() {
        parent.run(repeatForever(rotateBy(100, 1)));
        Actor other = kineo.create().at(100, 120).size(8, 8);
        other.run(fadeOut(100));
        int rounds = 2_000;
        long[] bytes = new long[1];
        kineo.run(repeat(2, sequence(delay(0.1), call(() -> bytes[0] = bytesFor(rounds, other)))));
        kineo.step(1);
        // One object a round would be sixteen times this.
        assertThat(bytes[0]).isLessThan(rounds);
    }

    private long bytesFor(int rounds, Actor other) {
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Bounds bounds = new Bounds();
        Vector2d point = new Vector2d();
        int found = 0;
        long before = thread.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < rounds; i++) {
            child.bounds(bounds);
            child.toScene(1, 2, point);
            child.toLocal(100, 120, point);
            found += kineo.actor(child.id()).overlaps(other) && other.equals(kineo.pick(100, 120)) ? 1 : 0;
        }
        long bytes = thread.getCurrentThreadAllocatedBytes() - before;
        assertThat(found).isEqualTo(rounds);
        return bytes;
    }
}
