package dev.kineo.editor.ui;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.names.Choice;
import dev.kineo.scene.AssetException;
import dev.kineo.scene.Bitmap;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.RenderingHints;
import java.awt.Window;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javax.swing.Icon;
import javax.swing.ImageIcon;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Small pictures of first frames and plain fills. A file is read when it is first painted, on another thread. */
public final class Thumbnails {
    private static final int STORED_SIDE = 112;

    private final Map<Choice.Sheet, CompletableFuture<Optional<Image>>> images = new HashMap<>();

    /** What was last painted, which stands in while a file is read again. */
    private final Map<Choice.Sheet, Optional<Image>> painted = new HashMap<>();

    public Icon of(Choice.@Nullable Sheet picture, @Nullable Integer fill, int side) {
        return new Icon() {
            @Override
            public void paintIcon(Component component, Graphics graphics, int x, int y) {
                Graphics2D g = Widgets.smooth(graphics);
                int size = getIconWidth();
                g.setColor(fill != null ? new Color(fill) : Ink.MUTED.color(50));
                g.fillRoundRect(x, y, size, size, 6, 6);
                g.setColor(Ink.LINE.color());
                g.draw(new RoundRectangle2D.Double(x + 0.5, y + 0.5, size - 1, size - 1, 6, 6));
                if (picture != null) {
                    image(picture).ifPresent(image -> {
                        int width = Math.max(1, image.getWidth(null) * size / STORED_SIDE);
                        int height = Math.max(1, image.getHeight(null) * size / STORED_SIDE);
                        g.setRenderingHint(
                                RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
                        g.drawImage(image, x + (size - width) / 2, y + (size - height) / 2, width, height, null);
                    });
                }
                g.dispose();
            }

            @Override
            public int getIconWidth() {
                return UIScale.scale(side);
            }

            @Override
            public int getIconHeight() {
                return UIScale.scale(side);
            }
        };
    }

    /** Has the files read again. */
    public void forget() {
        painted.keySet().retainAll(images.keySet());
        images.clear();
    }

    private Optional<Image> image(Choice.Sheet sheet) {
        Optional<Image> newest = images.computeIfAbsent(
                        sheet,
                        key -> CompletableFuture.supplyAsync(() -> shrink(key))
                                .whenCompleteAsync(
                                        (image, failure) ->
                                                Stream.of(Window.getWindows()).forEach(Window::repaint),
                                        SwingUtilities::invokeLater))
                .getNow(painted.getOrDefault(sheet, Optional.empty()));
        painted.put(sheet, newest);
        return newest;
    }

    private static Optional<Image> shrink(Choice.Sheet sheet) {
        try {
            Bitmap bitmap = sheet.bitmap();
            int width = Math.max(1, bitmap.width() / sheet.columns());
            int height = Math.max(1, bitmap.height() / sheet.rows());
            BufferedImage frame = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
            frame.setRGB(0, 0, width, height, bitmap.pixels(), 0, bitmap.width());
            double scale = (double) STORED_SIDE / Math.max(width, height);
            Image scaled = frame.getScaledInstance(
                    Math.max(1, (int) (width * scale)),
                    Math.max(1, (int) (height * scale)),
                    Image.SCALE_AREA_AVERAGING);
            return Optional.of(new ImageIcon(scaled).getImage());
        } catch (AssetException listedAsAProblem) {
            return Optional.empty();
        }
    }
}
