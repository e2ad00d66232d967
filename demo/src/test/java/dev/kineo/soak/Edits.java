package dev.kineo.soak;

import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** A copy of the escape game, with a font of its own and an empty scene, and an author who keeps saving its files. */
final class Edits {
    static final String EMPTY_SCENE = "empty.xml";

    /** An object of every scene, whose x is the number of the edit that it was loaded from. */
    static final String MARKER = "edition";

    final Path game;

    private final String common;
    private final List<Path> assets;
    private int edition;

    Edits(Path original, Path game) throws IOException {
        this.game = game;
        PathUtils.copyDirectory(original, Files.createDirectories(game));
        try (InputStream font = FlatInterFont.class.getResourceAsStream("Inter-Bold.otf")) {
            Files.copy(font, game.resolve("res/face.otf"));
        }
        Files.writeString(game.resolve(EMPTY_SCENE), "<scene/>");
        common = Files.readString(game.resolve("common.xml"));
        try (Stream<Path> files = Files.list(game.resolve("res"))) {
            assets = files.sorted().toList();
        }
        writeCommon("</scene>");
    }

    List<Path> assets() {
        return assets;
    }

    int edition() {
        return edition;
    }

    /** Saves some assets again, and changes what every scene includes. One time in ten, that is left broken. */
    void make(Random random) throws IOException {
        for (Path asset : assets) {
            if (random.nextInt(8) == 0) {
                Files.write(asset, Files.readAllBytes(asset));
            }
        }
        writeCommon(random.nextInt(10) == 0 ? "<obj x=" : "</scene>");
    }

    void mend() throws IOException {
        writeCommon("</scene>");
    }

    private void writeCommon(String ending) throws IOException {
        edition++;
        String marker = """
                <res id="face" src="res/face.otf"/>
                <obj id="%s" x="%s"/>
                <obj x="640" y="40" z="20" text="Edition %s" font="face" size="%s"/>
                """.formatted(MARKER, edition, edition, 20 + edition % 60);
        Files.writeString(game.resolve("common.xml"), common.replace("</scene>", marker + ending));
    }
}
