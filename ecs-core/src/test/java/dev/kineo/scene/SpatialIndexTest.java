package dev.kineo.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.artemis.utils.IntBag;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;

class SpatialIndexTest {
    private static final double[] SCALES = {1e-9, 1, 100, 100, 3000, 1e7, 1e18, 1e150};

    private final SpatialIndex index = new SpatialIndex();

    @Property(tries = 60, seed = "20")
    void agreesWithAPlainLoopWhileBoxesOfAnySizeComeMoveAndGo(@ForAll long seed) {
        Random random = new Random(seed);
        Map<Integer, double[]> boxes = new TreeMap<>();
        index.clear();
        double usual = SCALES[random.nextInt(SCALES.length)];
        for (int turn = 0; turn < 3000; turn++) {
            int key = random.nextInt(500);
            double[] old = boxes.get(key);
            if (random.nextInt(10) < (turn / 1000 == 1 ? 8 : 1)) {
                boxes.remove(key);
                index.remove(key);
            } else {
                double shift = random.nextGaussian() * usual / 30;
                double[] box = old == null || random.nextInt(4) == 0
                        ? box(random, usual)
                        : new double[] {old[0] + shift, old[1] - shift, old[2] + shift, old[3] - shift};
                boxes.put(key, box);
                index.put(key, box[0], box[1], box[2], box[3]);
            }
            if (turn % 40 == 0) {
                compare(boxes, box(random, usual), random.nextBoolean() ? usual / 4 : Double.POSITIVE_INFINITY);
                compare(boxes, boxes.getOrDefault(key, new double[] {-usual, -usual, usual, usual}), 0);
            }
        }
    }

    @Test
    void looksAtFewOfManyBoxesThoughSomeAreHugeOrFarAway() {
        for (int key = 0; key < 40_000; key++) {
            int row = key / 200;
            index.put(key, key % 200 * 10, row * 10, key % 200 * 10, row * 10);
        }
        index.put(40_000, 1e15, -1e15, 1e15, -1e15);
        index.put(40_001, -1e300, 5000, 1e300, 1e300);
        int[] asked = {0};
        int found = index.nearest(1001, 1001, Double.POSITIVE_INFINITY, key -> {
            asked[0]++;
            int row = key / 200;
            return key >= 40_000
                    ? Double.POSITIVE_INFINITY
                    : Vector2d.distanceSquared(key % 200 * 10, row * 10, 1001, 1001);
        });
        assertThat(found).isEqualTo(20_100);
        assertThat(asked[0]).isLessThan(30);
    }

    @Test
    void refusesWhatIsNoBox() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> index.put(-1, 0, 0, 1, 1))
                .withMessageContaining("key");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> index.put(0, 0, Double.NaN, 1, 1))
                .withMessageContaining("top");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> index.put(0, 2, 0, 1, 1))
                .withMessageContaining("inside out");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> index.nearest(0, 0, -1, key -> 0))
                .withMessageContaining("radius");
        assertThat(index.contains(0)).isFalse();
    }

    private void compare(Map<Integer, double[]> boxes, double[] area, double radius) {
        IntBag found = index.query(area[0], area[1], area[2], area[3], new IntBag());
        assertThat(Arrays.copyOf(found.getData(), found.size()))
                .containsExactly(boxes.entrySet().stream()
                        .filter(entry -> touch(entry.getValue(), area))
                        .mapToInt(Map.Entry::getKey)
                        .toArray());
        Map<Integer, Double> distances = new TreeMap<>();
        boxes.forEach((key, box) -> distances.put(key, Vector2d.distanceSquared(box[0], box[1], area[0], area[1])));
        assertThat(index.nearest(area[0], area[1], radius, key -> Objects.requireNonNull(distances.get(key))))
                .isEqualTo(distances.entrySet().stream()
                        .filter(entry -> entry.getValue() <= radius * radius)
                        .min(Map.Entry.comparingByValue())
                        .map(Map.Entry::getKey)
                        .orElse(SpatialIndex.NONE));
        assertThat(index.size()).isEqualTo(boxes.size());
    }

    private static boolean touch(double[] a, double[] b) {
        return a[0] <= b[2] && a[1] <= b[3] && a[2] >= b[0] && a[3] >= b[1];
    }

    private static double[] box(Random random, double usual) {
        double scale = random.nextInt(8) == 0 ? SCALES[random.nextInt(SCALES.length)] : usual;
        boolean piled = random.nextInt(5) == 0;
        double x = piled ? usual : random.nextGaussian() * scale;
        double y = piled ? 0 : random.nextGaussian() * scale;
        double size = random.nextBoolean() ? 0 : Math.scalb(scale, 2 - random.nextInt(12));
        return new double[] {x, y, x + size * random.nextDouble(), y + size * random.nextDouble()};
    }
}
