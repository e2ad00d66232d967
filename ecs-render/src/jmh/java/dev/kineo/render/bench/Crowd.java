package dev.kineo.render.bench;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;

/** What both contestants draw: turned sprites at seeded places, which take their pictures from a list in turn. */
@SuppressWarnings("ArrayRecordComponent") // Crowds are never compared.
record Crowd(List<Path> files, float[] xs, float[] ys, float[] degrees) {
    static final int WIDTH = 1280;
    static final int HEIGHT = 720;
    static final int SIDE = 8;

    static Crowd of(int sprites, int pictures, Path folder) throws IOException {
        Random random = new Random(1);
        List<Path> files = new ArrayList<>();
        for (int i = 0; i < pictures; i++) {
            BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB);
            int[] argb = new int[SIDE * SIDE];
            Arrays.fill(argb, random.nextInt() | 0xff000000);
            image.setRGB(0, 0, SIDE, SIDE, argb, 0, SIDE);
            files.add(folder.resolve(i + ".png"));
            ImageIO.write(image, "png", files.get(i).toFile());
        }
        return new Crowd(
                files,
                numbers(random, sprites, WIDTH),
                numbers(random, sprites, HEIGHT),
                numbers(random, sprites, 360));
    }

    /** The same over an area so many times as wide and high. */
    Crowd spreadOver(int times) {
        for (int i = 0; i < size(); i++) {
            xs[i] *= (float) times;
            ys[i] *= (float) times;
        }
        return this;
    }

    int size() {
        return xs.length;
    }

    private static float[] numbers(Random random, int count, float below) {
        float[] numbers = new float[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = random.nextFloat(below);
        }
        return numbers;
    }
}
