package dev.kineo.editor;

import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import org.apache.commons.io.FilenameUtils;

/** Writes screenshots for the manual, small enough to be shipped in the editor's Help. */
final class Illustrations {
    private static final int WIDEST = 960;
    private static final float QUALITY = 0.85f;

    private Illustrations() {}

    /** As a PNG or a JPEG, by the file's name. */
    static void save(BufferedImage shot, Path file) throws IOException {
        int width = Math.min(WIDEST, shot.getWidth());
        BufferedImage small =
                new BufferedImage(width, shot.getHeight() * width / shot.getWidth(), BufferedImage.TYPE_INT_RGB);
        Graphics2D g = small.createGraphics();
        g.drawImage(shot.getScaledInstance(width, small.getHeight(), Image.SCALE_AREA_AVERAGING), 0, 0, null);
        g.dispose();
        String format = FilenameUtils.getExtension(file.toString());
        ImageWriter writer = ImageIO.getImageWritersBySuffix(format).next();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        if (format.equals("jpg")) {
            settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
            settings.setCompressionQuality(QUALITY);
        }
        Files.deleteIfExists(file);
        try (ImageOutputStream out = ImageIO.createImageOutputStream(file.toFile())) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(small, null, null), settings);
        }
    }
}
