package dev.kineo.load;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.World;
import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.kineo.Kineo;
import dev.kineo.load.internal.GameLoader;
import dev.kineo.load.internal.definition.SceneDefinition;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.scene.internal.Layer;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** Replays the inputs beside it. With JAZZER_FUZZ=1 it searches for new ones. */
class LoaderFuzzTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void writeTheInclude() throws IOException {
        Files.writeString(
                folder.resolve("library.xml"), "<scene><var id='l'/><kind id='l'/><obj id='l' kn='l'/></scene>");
    }

    @FuzzTest(maxDuration = "10m")
    void aFileGivesASceneOrDiagnostics(byte[] bytes) {
        World world = Kineo.builder().build().world();
        Instantiator instantiator = Parts.get(world, Instantiator.class);
        Diagnostics diagnostics = new Diagnostics();
        Document document = Document.decode(folder.resolve("scene.xml"), bytes, Schemas.FULL.unclosed(), diagnostics);

        SceneDefinition scene =
                Parts.get(world, GameLoader.class).loader().check(document, new Folder(folder), Set.of(), diagnostics);

        assertThat(scene != null || diagnostics.hasErrors()).isTrue();
        assertThat(diagnostics.list())
                .allMatch(fault -> fault.line() >= 1
                        && fault.column() >= 1
                        && !fault.message().isBlank());
        if (scene != null
                && scene.objects().stream()
                                .mapToLong(top -> top.object().size())
                                .sum()
                        < 10_000) {
            // An editor shows a scene in spite of its errors.
            Layer layer = instantiator.open(scene);
            world.getSystem(Agenda.class)
                    .asTurn(() -> scene.objects()
                            .forEach(top -> instantiator.instantiate(top, layer.root(), new ArrayList<>())));
        }
    }
}
