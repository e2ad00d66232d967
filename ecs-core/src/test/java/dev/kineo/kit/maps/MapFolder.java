package dev.kineo.kit.maps;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Kineo;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** A game's folder with a tileset of eight tiles of 16 x 16 pixels, and ways to write maps and scenes into it. */
record MapFolder(Path path) {
    static final String SHEET = "<image source='tiles.png'/>";

    MapFolder {
        try {
            ImageIO.write(
                    new BufferedImage(64, 32, BufferedImage.TYPE_INT_ARGB),
                    "png",
                    path.resolve("tiles.png").toFile());
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    static Kineo game() {
        return Kineo.builder().size(320, 240).with(new Maps()).build();
    }

    /** A layer of 4 x 2 cells. */
    static String layer(String attributes, String cells) {
        return "<layer width='4' height='2' %s><data encoding='csv'>%s</data></layer>".formatted(attributes, cells);
    }

    /** A map of 4 x 2 cells, whose tileset is on line 2 and whose layers begin on line 3. */
    static String map(String tiles, String layers) {
        return """
                <map orientation='orthogonal' width='4' height='2' tilewidth='16' tileheight='16'>
                <tileset firstgid='1' tilewidth='16' tileheight='16'>%s%s</tileset>
                %s</map>""".formatted(SHEET, tiles, layers);
    }

    @CanIgnoreReturnValue
    Path write(String name, String text) {
        try {
            return Files.writeString(path.resolve(name), text);
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    /** A scene with a map as the resource {@code cave}. */
    Path scene(String mapFile, String contents) {
        return write(
                "scene.xml", "<scene w='320' h='240'><res id='cave' src='%s'/>%s</scene>".formatted(mapFile, contents));
    }

    Kineo play(String map, String contents) {
        write("cave.tmx", map);
        Kineo game = game();
        game.load(scene("cave.tmx", contents));
        return game;
    }
}
