package dev.kineo.kit.ui;

import static dev.kineo.testing.Xdotool.xdotool;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.glfwGetClipboardString;
import static org.lwjgl.glfw.GLFW.glfwSetClipboardString;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.KineoBuilder;
import dev.kineo.demo.Demo;
import dev.kineo.demo.Menu;
import dev.kineo.kit.Kit;
import dev.kineo.render.RenderSystem;
import dev.kineo.scene.Bounds;
import dev.kineo.sound.Bus;
import dev.kineo.testing.Frames;
import dev.kineo.testing.NeedsDisplay;
import dev.kineo.window.Window;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every menu of the sample games, by a pad, and in a real window by the pointer alone and by the keys alone. */
class SampleMenusTest {
    private static final int MOST_MOVES = 24;

    @TempDir
    Path folder;

    static Stream<Demo> demos() {
        return Stream.of(Demo.values())
                .filter(demo -> demo != Demo.DEFENCE
                        && Files.exists(
                                Demo.file(demo.id() + "/" + demo.id() + ".xml").resolveSibling("pause.xml")));
    }

    static Stream<Named<ShortMenu>> shortMenus() {
        return Stream.of(
                Named.of(
                        "the demos",
                        new ShortMenu(
                                builder -> new Menu(builder).kineo(),
                                kineo -> kineo.onEmit("memory", kineo::quit),
                                "memory",
                                Kineo::hasQuit)),
                ending(Demo.ESCAPE, kineo -> kineo.scenes().goTo("ending.xml"), "start"),
                ending(Demo.FERRY, kineo -> kineo.scenes().goTo("ending.xml"), "start"),
                ending(Demo.DEFENCE, kineo -> kineo.scenes().goTo("lost"), "ground"),
                Named.of(
                        "the end of MEMORY",
                        new ShortMenu(
                                Demo.MEMORY::start,
                                kineo -> kineo.variable("pairs", 9),
                                "again",
                                kineo -> kineo.variable("pairs") == 0)));
    }

    /** @param next an object of the scene that follows it */
    private static Named<ShortMenu> ending(Demo demo, Consumer<Kineo> opening, String next) {
        return Named.of(
                "the end of " + demo,
                new ShortMenu(
                        demo::start, opening, "again", kineo -> kineo.find(next).isPresent()));
    }

    @ParameterizedTest
    @MethodSource("demos")
    void byAPad(Demo demo) {
        Kineo kineo = demo.start(Kineo.builder());
        tour(kineo, new Pad(kineo));
    }

    @ParameterizedTest
    @MethodSource("demos")
    @NeedsDisplay
    void byThePointerAndByTheKeysInAWindow(Demo demo) {
        inAWindow(demo::start, (kineo, hands) -> {
            tour(kineo, hands);
            int[] pixels = kineo.saves()
                    .info("1")
                    .orElseThrow()
                    .picture()
                    .orElseThrow()
                    .bitmap()
                    .pixels();
            assertThat(IntStream.of(pixels).distinct().count())
                    .as("a picture of the game")
                    .isGreaterThan(100);
        });
    }

    @ParameterizedTest
    @MethodSource("shortMenus")
    void aShortMenuByAPad(ShortMenu menu) {
        Kineo kineo = menu.game.apply(Kineo.builder());
        menu.work(kineo, new Pad(kineo));
    }

    @ParameterizedTest
    @MethodSource("shortMenus")
    @NeedsDisplay
    void aShortMenuByThePointerAndByTheKeysInAWindow(ShortMenu menu) {
        inAWindow(menu.game, menu::work);
    }

    @Test
    @NeedsDisplay
    void aFieldIsTypedInSelectedAndPastedIntoInAWindow() throws IOException {
        Kineo kineo = Kineo.builder()
                .saveFolder(folder)
                .with(Kit.all())
                .with(new RenderSystem())
                .build();
        kineo.load(
                Files.writeString(
                        folder.resolve("main.xml"),
                        "<scene w='1280' h='720'><var id='name' text=''/><obj id='field' kn='field' var='name' x='640' y='360' w='600'/></scene>"));
        try (RealWindow window = new RealWindow(kineo)) {
            window.click("field");
            xdotool("type", "Ada {x}");
            Frames.until(window.window, () -> kineo.data().text("name").equals("Ada {x}"));
            xdotool("key", "shift+Left", "shift+Left", "shift+Left", "ctrl+x");
            Frames.until(window.window, () -> "{x}".equals(glfwGetClipboardString(0)));
            glfwSetClipboardString(0, "Лав\nлейс");
            xdotool("key", "ctrl+v");
            Frames.until(window.window, () -> kineo.data().text("name").length() > 4);
            assertThat(kineo.data().text("name")).isEqualTo("Ada Лав лейс");
        }
    }

    private void inAWindow(Function<KineoBuilder, Kineo> game, BiConsumer<Kineo, Hands> play) {
        for (boolean keys : new boolean[] {false, true}) {
            Kineo kineo = game.apply(Kineo.builder()
                    .saveFolder(folder.resolve("by-keys-" + keys))
                    .with(new RenderSystem()));
            try (RealWindow window = new RealWindow(kineo)) {
                play.accept(kineo, keys ? new Keys(window) : new Pointer(window));
            }
        }
    }

    private static boolean hasFocus(Kineo kineo, String id) {
        return kineo.service(Widgets.class).focused().equals(kineo.find(id));
    }

    private static void tour(Kineo kineo, Hands hands) {
        String title = kineo.scenes().shown().get(0);
        if (kineo.find("settings").isPresent()) {
            Stream.of("options", "settings/effects/slider", "settings/back").forEach(hands::choose);
            assertThat(kineo.preferences().volume(Bus.EFFECTS)).isLessThan(1);
        }
        if (kineo.find("start").isPresent()) {
            hands.choose("start");
        }
        // A scene may fade in, and a save that came at once would then have a blank picture.
        kineo.step(1);
        List<String> playing = kineo.scenes().shown();
        hands.pause();
        Stream.of(
                        "menu/options",
                        "menu/settings/music/slider",
                        "menu/settings/back",
                        "menu/save",
                        "menu/saving/1/button")
                .forEach(hands::choose);
        assertThat(kineo.preferences().volume(Bus.MUSIC)).isLessThan(1);
        assertThat(kineo.saves().exists("1")).isTrue();
        Actor beforeLoad = kineo.find("pause").orElseThrow();
        hands.pause();
        Stream.of("menu/load", "menu/loading/1/button").forEach(hands::choose);
        assertThat(beforeLoad.alive()).isFalse();
        assertThat(kineo.scenes().shown()).isEqualTo(playing);
        hands.pause();
        hands.choose("menu/leave");
        assertThat(kineo.scenes().shown()).containsExactly(title);
        if (kineo.find("continue").isPresent()) {
            Stream.of("continue", "saves/1/button").forEach(hands::choose);
            assertThat(kineo.scenes().shown()).isEqualTo(playing);
        }
        hands.pause();
        hands.choose("menu/quit");
        assertThat(kineo.hasQuit()).isTrue();
    }

    private interface Hands {
        void pause();

        /** Clicks an object, or turns a slider down. */
        void choose(String id);
    }

    /** A menu that is done with after one choice. */
    private record ShortMenu(
            Function<KineoBuilder, Kineo> game, Consumer<Kineo> opening, String choice, Predicate<Kineo> done) {
        void work(Kineo kineo, Hands hands) {
            kineo.step(2);
            opening.accept(kineo);
            kineo.step(2.5);
            assertThat(done).rejects(kineo);
            hands.choose(choice);
            assertThat(done).accepts(kineo);
        }
    }

    private record Pad(Kineo kineo) implements Hands {
        @Override
        public void pause() {
            tap("start");
        }

        @Override
        public void choose(String id) {
            for (int move = 0; !hasFocus(kineo, id); move++) {
                assertThat(move).as("moves to " + id).isLessThan(MOST_MOVES);
                tap(wayTo(kineo.find(id).orElseThrow().bounds(new Bounds())));
            }
            tap(id.endsWith("slider") ? "dpleft" : "a");
        }

        private String wayTo(Bounds to) {
            Bounds from = kineo.service(Widgets.class)
                    .focused()
                    .map(actor -> actor.bounds(new Bounds()))
                    .orElse(null);
            if (from == null || to.top > from.top + 1) {
                return "dpdown";
            }
            return to.top < from.top - 1 ? "dpup" : to.left > from.left ? "dpright" : "dpleft";
        }

        private void tap(String button) {
            kineo.input().pads().set(1, button, 1);
            kineo.input().pads().set(1, button, 0);
            kineo.step(0.02);
        }
    }

    private record Keys(RealWindow window) implements Hands {
        @Override
        public void pause() {
            window.key("Escape");
        }

        @Override
        public void choose(String id) {
            for (int move = 0; !hasFocus(window.kineo, id); move++) {
                assertThat(move).as("moves to " + id).isLessThan(MOST_MOVES);
                window.key("Tab");
            }
            window.key(id.endsWith("slider") ? "Left" : "Return");
        }
    }

    private record Pointer(RealWindow window) implements Hands {
        @Override
        public void pause() {
            window.click("pause");
        }

        @Override
        public void choose(String id) {
            window.click(id);
        }
    }

    /** Each call returns once the game has had the input's release. */
    private static final class RealWindow implements AutoCloseable {
        private static final int WIDTH = 480;

        final Window window;
        private final Kineo kineo;
        private final String id;
        private int releases;

        RealWindow(Kineo kineo) {
            this.kineo = kineo;
            String title = UUID.randomUUID().toString();
            window = Window.builder()
                    .title(title)
                    .size(WIDTH, WIDTH * kineo.height() / kineo.width())
                    .open(kineo);
            window.vsync(false);
            id = xdotool("search", "--sync", "--onlyvisible", "--name", title);
            xdotool("windowfocus", "--sync", id, "mousemove", "0", "0");
            kineo.input().onKey((key, down) -> releases += down ? 0 : 1);
            kineo.input().onButton((button, down) -> releases += down ? 0 : 1);
        }

        void key(String key) {
            send("key", "--delay", "0", key);
        }

        void click(String object) {
            Vector2d at = kineo.find(object)
                    .orElseThrow()
                    .toScene(0, 0, new Vector2d())
                    .mul((double) WIDTH / kineo.width());
            send(
                    "mousemove",
                    "--window",
                    id,
                    Long.toString(Math.round(at.x)),
                    Long.toString(Math.round(at.y)),
                    "mousedown",
                    "1",
                    "mouseup",
                    "1");
        }

        private void send(String... command) {
            int before = releases;
            xdotool(command);
            // The last click of a tour quits, after which a window says that it should close.
            for (int frame = 0; window.frame() && releases == before; frame++) {
                assertThat(frame).as("frames until the input arrives").isLessThan(10_000);
            }
        }

        @Override
        public void close() {
            window.close();
        }
    }
}
