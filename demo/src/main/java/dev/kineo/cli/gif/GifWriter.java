package dev.kineo.cli.gif;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a GIF that repeats for ever. After the first frame only the pixels that changed are stored, which keeps the
 * file small, spends each frame's 256 colours on what moves, and stops the rest from flickering.
 */
public final class GifWriter implements AutoCloseable {
    /** A GIF counts in hundredths of a second, and viewers slow down a frame of under two. */
    public static final int MOST_FPS = 50;

    private static final int LONGEST_DELAY = 0xffff;

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final double fps;
    private int[] previous = {};
    private @Nullable Patch pending;
    private long frames;
    private long writtenTime;

    public GifWriter(ImageOutputStream out, double fps) throws IOException {
        this.fps = fps;
        writer.setOutput(out);
        writer.prepareWriteSequence(null);
    }

    public void add(BufferedImage frame) throws IOException {
        int width = frame.getWidth();
        int[] pixels = frame.getRGB(0, 0, width, frame.getHeight(), null, 0, width);
        int[] changes = new int[pixels.length];
        Rectangle changed = new Rectangle(0, 0, -1, -1);
        for (int i = 0; i < pixels.length; i++) {
            if (previous.length == 0 || pixels[i] != previous[i]) {
                changes[i] = pixels[i];
                changed.add(i % width, i / width);
            }
        }
        if (changed.width >= 0) {
            writePending();
            int patchWidth = changed.width + 1;
            int[] patch = new int[patchWidth * (changed.height + 1)];
            Arrays.setAll(patch, i -> changes[(changed.y + i / patchWidth) * width + changed.x + i % patchWidth]);
            pending = new Patch(Palette.reduce(patch, patchWidth), changed.x, changed.y);
        }
        previous = pixels;
        frames++;
    }

    @Override
    public void close() throws IOException {
        try {
            writePending();
            writer.endWriteSequence();
        } finally {
            writer.dispose();
        }
    }

    /** A frame waits until the next that differs, which settles how long it shows. */
    private void writePending() throws IOException {
        if (pending == null) {
            return;
        }
        BufferedImage image = pending.image;
        long time = Math.round((double) frames * 100 / fps);
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        append(
                root,
                "ImageDescriptor",
                Map.of(
                        "imageLeftPosition",
                        pending.x,
                        "imageTopPosition",
                        pending.y,
                        "imageWidth",
                        image.getWidth(),
                        "imageHeight",
                        image.getHeight(),
                        "interlaceFlag",
                        "FALSE"));
        append(
                root,
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod", "doNotDispose",
                        "userInputFlag", "FALSE",
                        "transparentColorFlag", "FALSE",
                        "transparentColorIndex", 0,
                        "delayTime", Math.min(time - writtenTime, LONGEST_DELAY)));
        if (writtenTime == 0) {
            IIOMetadataNode extensions = append(root, "ApplicationExtensions", Map.of());
            append(extensions, "ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"))
                    .setUserObject(new byte[] {1, 0, 0}); // Repeat for ever.
        }
        metadata.setFromTree(root.getNodeName(), root);
        ImageWriteParam plain = writer.getDefaultWriteParam();
        plain.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        writer.writeToSequence(new IIOImage(image, null, metadata), plain);
        writtenTime = time;
    }

    private static IIOMetadataNode append(IIOMetadataNode parent, String name, Map<String, ?> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach((attribute, value) -> node.setAttribute(attribute, String.valueOf(value)));
        parent.appendChild(node);
        return node;
    }

    private record Patch(BufferedImage image, int x, int y) {}
}
