package dev.kineo.editor.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.internal.tools.Project;
import dev.kineo.kit.Kit;
import dev.kineo.kit.maps.TileLayer;
import dev.kineo.scene.Bounds;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Schema;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class MapPreviewTest {
    @Test
    void theEditorShowsAMapWithItsLayersAndInstances() {
        Path scene = Path.of("../docs/assets/unsaved.xml").toAbsolutePath().normalize();
        Schema schema = new Project(Kineo.builder().with(Kit.all()).build()).schema();
        Document document = Document.parse(
                scene,
                "<scene><res id='cave' src='cave.tmx'/><kind id='hero'/><obj res='cave' x='100'/></scene>",
                schema.unclosed(),
                new Diagnostics());

        Engine.Game game = new Engine(schema, Kit.all(), null)
                .still(document, scene, Focus.NONE)
                .orElseThrow();

        Actor level = game.kineo()
                .find(game.names().get(document.source().text().indexOf("<obj")))
                .orElseThrow();
        assertThat(level.children()).map(layer -> layer.has(TileLayer.class)).containsExactly(true, false, true);
        assertThat(game.kineo().find("hero").orElseThrow().bounds(new Bounds()).left)
                .isEqualTo(108);
    }
}
