package dev.kineo.editor.assets;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.Kineo;
import dev.kineo.audio.internal.Mixer;
import dev.kineo.editor.session.Workspace;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.render.Offscreen;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Sound;
import java.awt.BasicStroke;
import java.awt.Cursor;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** Shows one asset large: a sheet or a clip plays, a font is set, a map is drawn, and a click plays a sound. */
final class AssetPreview extends JComponent implements AutoCloseable {
    private static final int FRAME_MILLIS = 40;
    private static final List<String> SPECIMEN = List.of("Aa Gg 123", "The quick brown fox", "jumps over the lazy dog");

    private final Workspace workspace;
    private final MapPictures maps;
    private final Timer timer = new Timer(FRAME_MILLIS, event -> tick());
    private @Nullable Asset asset;
    private @Nullable Frames frames;
    private @Nullable Font font;
    private @Nullable Mixer mixer;
    private long soundStart;

    AssetPreview(Workspace workspace, Supplier<Offscreen> graphics) {
        this.workspace = workspace;
        maps = new MapPictures(workspace, graphics);
        setName("asset preview");
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                listen();
            }
        });
    }

    /** @param cut how the game cuts it, if it is a sheet */
    void show(@Nullable Asset shown, Cut cut) {
        silence();
        // A file that is only read again stays on show meanwhile.
        if (shown == null || asset == null || !shown.file().equals(asset.file()) || shown.sort() != asset.sort()) {
            frames = null;
        }
        asset = shown;
        font = null;
        setCursor(Cursor.getPredefinedCursor(
                shown != null && shown.sort() == Asset.Sort.SOUND ? Cursor.HAND_CURSOR : Cursor.DEFAULT_CURSOR));
        if (shown == null) {
            repaint();
        } else if (shown.content() instanceof Picture picture) {
            CompletableFuture<Void> unused = CompletableFuture.supplyAsync(
                            () -> new Frames(shown.isSheet() ? cut.applyTo(picture) : picture))
                    .thenAcceptAsync(read -> take(shown, read), SwingUtilities::invokeLater);
        } else if (shown.sort() == Asset.Sort.MAP) {
            maps.draw(shown.file(), image -> take(shown, new Frames(image)));
        } else if (shown.sort() == Asset.Sort.FONT) {
            font = fontOf(shown.file());
        }
        repaint();
    }

    /** Starts or stops the sound, if it shows one. */
    void listen() {
        if (mixer != null) {
            silence();
        } else if (asset != null && asset.content() instanceof Sound sound) {
            Kineo game = workspace.engine().game();
            mixer = new Mixer(game.world());
            game.play(sound);
            soundStart = System.nanoTime();
            timer.start();
        }
    }

    @Override
    public void close() {
        silence();
        asset = null;
        timer.stop();
        maps.close();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = Widgets.smooth(graphics);
        int edge = UIScale.scale(8);
        g.setColor(Ink.SURROUND.color());
        g.fillRoundRect(0, 0, getWidth(), getHeight(), edge, edge);
        if (frames != null) {
            frames.paint(g, new Rectangle(edge, edge, getWidth() - 2 * edge, getHeight() - 2 * edge));
            if (frames.moves()) {
                timer.start();
            }
        } else if (font != null) {
            paintSpecimen(g, font);
        } else if (asset != null) {
            paintGlyph(g, asset);
        }
        g.dispose();
    }

    private void paintSpecimen(Graphics2D g, Font face) {
        g.setColor(Ink.TEXT.color());
        for (int line = 0; line < SPECIMEN.size(); line++) {
            Font usual = face.deriveFont(UIScale.scale(line == 0 ? 24f : 12f));
            float fit = 0.88f
                    * getWidth()
                    / g.getFontMetrics(usual).stringWidth(SPECIMEN.get(line == 0 ? 0 : SPECIMEN.size() - 1));
            g.setFont(usual.deriveFont(usual.getSize2D() * Math.min(1, fit)));
            g.drawString(
                    SPECIMEN.get(line),
                    (getWidth() - g.getFontMetrics().stringWidth(SPECIMEN.get(line))) / 2,
                    getHeight() / 2 + UIScale.scale(line * 19 - 8));
        }
    }

    private void paintGlyph(Graphics2D g, Asset shown) {
        boolean sound = shown.sort() == Asset.Sort.SOUND;
        if (sound) {
            int radius = UIScale.scale(32);
            g.setStroke(new BasicStroke(UIScale.scale(2f)));
            g.setColor(Ink.LINE.color());
            g.drawOval(getWidth() / 2 - radius, getHeight() / 2 - radius, 2 * radius, 2 * radius);
            g.setColor(Ink.SPOT.color());
            g.drawArc(getWidth() / 2 - radius, getHeight() / 2 - radius, 2 * radius, 2 * radius, 90, (int)
                    (-360 * heard()));
        }
        Icon icon = (!sound ? shown.sort().glyph : mixer == null ? Glyph.PLAY : Glyph.STOP).icon(shown.sort().ink);
        g.translate(getWidth() / 2 - icon.getIconWidth(), getHeight() / 2 - icon.getIconHeight());
        g.scale(2, 2);
        icon.paintIcon(this, g, 0, 0);
    }

    /** The share of the sound that has been played. */
    private double heard() {
        return mixer != null && asset != null && asset.content() instanceof Sound sound
                ? (System.nanoTime() - soundStart) / 1e9 / Math.max(0.05, sound.duration())
                : 0;
    }

    private void take(Asset wanted, Frames read) {
        if (wanted.equals(asset)) {
            frames = read;
            repaint();
        }
    }

    /** Painting starts the timer again, so it rests while the preview is hidden. */
    private void tick() {
        if (mixer != null && heard() < 1 && isShowing()) {
            mixer.update();
        } else {
            silence();
            timer.stop();
        }
        repaint();
    }

    private void silence() {
        if (mixer != null) {
            mixer.close();
            mixer = null;
        }
    }

    private static @Nullable Font fontOf(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return Font.createFonts(in)[0];
        } catch (IOException | FontFormatException onlyTheGameReadsIt) {
            return null;
        }
    }
}
