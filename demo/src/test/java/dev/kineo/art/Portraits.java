package dev.kineo.art;

import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.KineoBuilder;
import dev.kineo.demo.Demo;
import dev.kineo.demo.Menu;
import dev.kineo.render.Offscreen;
import dev.kineo.render.RenderSystem;
import dev.kineo.render.View;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/**
 * Has Kineo draw the demos, for the menu's tiles and for the manual. Run it from the project's root, with kineo.jar on
 * the class path.
 */
public final class Portraits {
    private static final Path TILES = Path.of("demo", "games", "menu", "res");
    private static final Path IMAGES = Path.of("docs", "images");

    private final Offscreen offscreen;

    private Portraits(Offscreen offscreen) {
        this.offscreen = offscreen;
    }

    public static void main(String[] args) throws IOException {
        try (Offscreen offscreen = Offscreen.open()) {
            Portraits portraits = new Portraits(offscreen);
            for (Demo demo : Demo.values()) {
                portraits.save(posed(demo), 692, TILES.resolve(demo.id() + ".jpg"));
            }
            portraits.save(posed(Demo.HARBOUR), 1280, IMAGES.resolve("demo.png"));
            portraits.save(posed(Demo.FERRY), 1280, IMAGES.resolve("ferry.jpg"));
            portraits.save(posed(Demo.GALLERY), 1280, IMAGES.resolve("gallery.jpg"));
            portraits.save(posed(Demo.DEFENCE), 1280, IMAGES.resolve("defence.jpg"));
            portraits.save(posed(Demo.PLATFORMER), 1280, IMAGES.resolve("platformer.jpg"));
            portraits.save(posed(Demo.DRAWING), 1280, IMAGES.resolve("drawing.jpg"));
            portraits.save(play(new Menu(builder()).kineo(), 2), 1280, IMAGES.resolve("menu.jpg"));
            portraits.save(EasingChart.scene(), 1938, IMAGES.resolve("easings.png"));
        }
    }

    private static Kineo posed(Demo demo) {
        return switch (demo) {
            case HARBOUR -> play(scripted(demo), 8.2);
            case MEMORY -> play(scripted(demo), 6.45);
            case ESCAPE -> play(scripted(demo), 5.4);
            case FERRY -> play(scripted(demo), 9.4);
            case PLATFORMER -> play(scripted(demo), 4.4);
            case SHOOTER -> play(scripted(demo), 24);
            case DEFENCE -> play(scripted(demo), 186);
            case STRESS -> {
                // Its gauges would show this program's speed.
                Kineo kineo = play(demo.start(builder()), 3);
                kineo.find("panel").orElseThrow().visible(false);
                yield kineo;
            }
            default -> play(demo.start(builder()), 4.4);
        };
    }

    private static Kineo scripted(Demo demo) {
        InputScript script = InputScript.read(Demo.file(demo.id() + "/play.txt"));
        Kineo kineo = demo.start(builder().seed(script.seed().orElse(0)));
        kineo.replay(script);
        return kineo;
    }

    private static KineoBuilder builder() {
        return Kineo.builder().with(new RenderSystem());
    }

    private static Kineo play(Kineo kineo, double seconds) {
        for (int i = 0; i < Math.round(seconds * 100); i++) {
            kineo.step(0.01);
        }
        return kineo;
    }

    private void save(Kineo kineo, int width, Path file) throws IOException {
        double zoom = (double) width / kineo.width();
        BufferedImage image = new BufferedImage(width, (int) (kineo.height() * zoom), BufferedImage.TYPE_INT_RGB);
        offscreen.draw(kineo.world(), new View(zoom, 0, 0, 0), image);
        Files.createDirectories(file.getParent());
        if (file.toString().endsWith(".jpg")) {
            Pen.saveJpeg(image, file);
        } else {
            ImageIO.write(image, "png", file.toFile());
        }
    }
}
