package dev.kineo;

import static dev.kineo.action.Actions.*;
import static org.assertj.core.api.Assertions.*;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.kineo.action.IntervalAction;
import dev.kineo.action.Perform;
import dev.kineo.action.RepeatState;
import dev.kineo.action.SequenceState;
import dev.kineo.load.ClassPath;
import dev.kineo.scene.Transform;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The ways into Kineo that need no window. */
class ExamplesTest {
    private static final String BUTTON = """
            <obj id="1" kn="sts" w="64" h="64" x="734" y="534" state="wait">
              <st id="wait"> <draw res="101"/> <click go="run"/> </st>
              <st id="run">  <draw res="102"/> <timer go="wait" tm="3000"/> </st>
            </obj>
            """;

    @TempDir
    private Path folder;

    @Test
    void entitiesFromComponentsInAPlainArtemisWorld() {
        World world = new World(
                new WorldConfigurationBuilder().with(new KineoPlugin()).build());
        int ship = world.create();
        world.edit(ship).add(new Transform(0, 0)).add(new Perform(repeat(3, sequence(moveBy(1, 100, 0), delay(1)))));

        world.setDelta(2.5f);
        world.process();

        assertThat(world.getMapper(Transform.class).get(ship).x).isEqualTo(150);
        assertThat(world.getMapper(RepeatState.class).get(ship).round()).isEqualTo(1);
        assertThat(world.getMapper(SequenceState.class).get(ship).index()).isEqualTo(0);
        assertThat(world.getMapper(IntervalAction.class).get(ship).elapsed()).isEqualTo(0.5);
    }

    @Test
    void aSceneFromXmlWithNoWindow() throws IOException {
        writeButton(folder);
        playButton(folder.resolve("button.xml"));
    }

    @Test
    void aSceneAndItsPicturesFromAJarOnTheClassPath() throws IOException, ClassNotFoundException {
        Path jar = folder.resolve("my game.jar");
        String anchor = Census.class.getName().replace('.', '/') + ".class";
        try (FileSystem zip = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
            writeButton(Files.createDirectories(zip.getPath("dev/kineo")));
            Files.copy(ClassPath.of(Census.class, "/" + anchor), zip.getPath(anchor));
        }
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
            Class<?> game = loader.loadClass(Census.class.getName());
            Path scene = ClassPath.of(game, "button.xml");
            playButton(scene);
            assertThat(ClassPath.of(game, "/dev/kineo/101.png")).isEqualTo(scene.resolveSibling("101.png"));
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> ClassPath.of(game, "dev/kineo/button.xml"))
                    .withMessageContaining("begin the name with /");
            scene.getFileSystem().close();
        }
    }

    private static void playButton(Path file) {
        Kineo kineo = Kineo.builder().build();
        Actor button = kineo.load(file).actor("1");

        kineo.input().click(734, 534);
        kineo.step(2.999);
        assertThat(button.state()).isEqualTo("run");
        kineo.step(0.001);
        assertThat(button.state()).isEqualTo("wait");
    }

    private static void writeButton(Path into) throws IOException {
        Files.writeString(into.resolve("button.xml"), BUTTON);
        for (String name : List.of("101.png", "102.png")) {
            try (OutputStream out = Files.newOutputStream(into.resolve(name))) {
                ImageIO.write(new BufferedImage(64, 64, BufferedImage.TYPE_INT_ARGB), "png", out);
            }
        }
    }
}
