package dev.kineo.render.internal;

/** A rectangle of premultiplied {@code 0xaarrggbb} pixels, row by row from the top. */
public final class Pixels {
    final int[] argb;
    final int width;
    final int height;

    public Pixels(int[] argb, int width, int height) {
        this.argb = argb;
        this.width = width;
        this.height = height;
    }

    /** Takes over straight pixels, and multiplies their colours by their alpha. */
    static Pixels premultiplied(int[] argb, int width, int height) {
        for (int i = 0; i < argb.length; i++) {
            int alpha = argb[i] >>> 24;
            if (alpha != 0xff) {
                argb[i] = alpha << 24
                        | (((argb[i] >> 16 & 0xff) * alpha + 127) / 255) << 16
                        | (((argb[i] >> 8 & 0xff) * alpha + 127) / 255) << 8
                        | ((argb[i] & 0xff) * alpha + 127) / 255;
            }
        }
        return new Pixels(argb, width, height);
    }

    /** A part. Where it reaches outside, the edge is repeated. */
    Pixels cut(int left, int top, int cutWidth, int cutHeight) {
        if (left == 0 && top == 0 && cutWidth == width && cutHeight == height) {
            return this;
        }
        int[] part = new int[cutWidth * cutHeight];
        for (int y = 0; y < cutHeight; y++) {
            for (int x = 0; x < cutWidth; x++) {
                part[y * cutWidth + x] = at(left + x, top + y);
            }
        }
        return new Pixels(part, cutWidth, cutHeight);
    }

    /** Half as wide and high, each pixel the mean of four. */
    Pixels halved() {
        int halfWidth = (width + 1) / 2;
        int halfHeight = (height + 1) / 2;
        int[] half = new int[halfWidth * halfHeight];
        for (int i = 0; i < half.length; i++) {
            // Spread over the whole, so that an odd size does not shift the picture.
            int x = (int) Math.round((i % halfWidth + 0.5) * width / halfWidth) - 1;
            int row = i / halfWidth;
            int y = (int) Math.round((row + 0.5) * height / halfHeight) - 1;
            for (int shift = 0; shift < Integer.SIZE; shift += 8) {
                int sum = (at(x, y) >> shift & 0xff)
                        + (at(x + 1, y) >> shift & 0xff)
                        + (at(x, y + 1) >> shift & 0xff)
                        + (at(x + 1, y + 1) >> shift & 0xff);
                half[i] |= ((sum + 2) / 4) << shift;
            }
        }
        return new Pixels(half, halfWidth, halfHeight);
    }

    private int at(int x, int y) {
        return argb[Math.max(0, Math.min(y, height - 1)) * width + Math.max(0, Math.min(x, width - 1))];
    }
}
