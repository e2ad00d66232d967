package dev.kineo.editor.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.cli.Schemas;
import dev.kineo.editor.GameDesk;
import dev.kineo.editor.document.Documents;
import dev.kineo.editor.names.GameMap;
import java.awt.BasicStroke;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MapLayoutTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void everySceneHasAPlaceOfItsOwnAndNoLineCrossesOne(long seed) throws IOException {
        Random random = new Random(seed);
        for (int room = 0; room < 30; room++) {
            String ways = random.ints(random.nextInt(4), 0, 32)
                    .mapToObj("<goto scene='%d.xml'/>"::formatted)
                    .collect(Collectors.joining());
            GameDesk.write(folder, room + ".xml", "<scene><obj><click>" + ways + "</click></obj></scene>");
        }
        Documents documents = new Documents(Schemas.FULL);
        documents.findAllIn(folder);
        GameMap map = new GameMap(documents);

        MapLayout layout = new MapLayout(map, folder.resolve("0.xml"));

        assertThat(layout.nodes.keySet()).containsAll(map.files());
        assertThat(layout.edges).hasSizeGreaterThan(20);
        for (MapLayout.Node node : layout.nodes.values()) {
            Rectangle2D box = node.box();
            assertThat(layout.bounds.contains(box)).isTrue();
            assertThat(layout.nodes.values())
                    .filteredOn(other -> other.box().intersects(box))
                    .containsExactly(node);
            assertThat(layout.edges)
                    .noneMatch(edge -> new BasicStroke(1)
                            .createStrokedShape(edge.line())
                            .intersects(box.getX() + 1, box.getY() + 1, box.getWidth() - 2, box.getHeight() - 2));
        }
    }
}
