package dev.kineo.editor.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.editor.GameDesk;
import dev.kineo.render.Offscreen;
import dev.kineo.testing.NeedsDisplay;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@NeedsDisplay
class MapPicturesTest {
    private static final String MAP = """
            <map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">
              <objectgroup name="things"><object id="1" type="coin" x="0" y="0" width="32" height="32"/></objectgroup>
            </map>""";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"used.tmx", "unused.tmx"})
    void objectsAreShownThoughTheirKindNamesAnObjectOfTheScene(String map) throws Exception {
        try (GameDesk desk =
                        GameDesk.of(folder, "game.xml", """
                        <scene w="64" h="64" bg="#0000ff"><include src="kinds.xml"/><res id="map" src="used.tmx"/>
                          <obj id="purse" res="red" x="48" y="48"/><obj res="map" x="32"/>
                        </scene>""", "kinds.xml", """
                        <scene><res id="red" color="#ff0000" w="32" h="32"/>
                          <kind id="coin" res="red"><click><set obj="purse" x="1"/></click></kind>
                        </scene>""", "used.tmx", MAP, "unused.tmx", MAP);
                MapPictures pictures = new MapPictures(desk.workspace, Offscreen::open)) {
            List<BufferedImage> drawn = new ArrayList<>();
            pictures.draw(folder.resolve(map), drawn::add);
            desk.await(() -> !drawn.isEmpty());

            BufferedImage image = drawn.get(0);
            int near = image.getWidth() / 4;
            int far = 3 * near;
            assertThat(List.of(image.getRGB(near, near), image.getRGB(far, near), image.getRGB(far, far)))
                    .containsExactly(0xffff0000, 0xff0000ff, 0xff0000ff);
        }
    }
}
