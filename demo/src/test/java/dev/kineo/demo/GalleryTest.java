package dev.kineo.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Census;
import dev.kineo.action.Action;
import dev.kineo.action.Actions;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GalleryTest {
    /** Factories that XML lacks or writes as an attribute, and sounds, which cannot be seen. */
    private static final String NOT_SHOWN =
            "tween.*|call|instant|.*AtSpeed|.*Facing|.*Literal|.*AndRestore|play.*|stop.*|task|repeatWhile";

    @Test
    void everyActionIsShown() throws IOException {
        List<String> elements = Stream.of(Actions.class.getMethods())
                .filter(method -> method.getReturnType() == Action.class)
                .map(Method::getName)
                .filter(name -> !name.matches(NOT_SHOWN))
                .toList();
        List<String> shown = Pattern.compile("<(\\w+)")
                .matcher(Files.readString(Demo.file("gallery/gallery.xml")))
                .results()
                .map(element -> element.group(1))
                .toList();
        assertThat(elements).hasSizeGreaterThan(35);
        assertThat(shown).containsAll(elements);
    }

    @Test
    void itLoopsWithoutGrowing() {
        Playthrough game = new Playthrough(Demo.GALLERY, 0);
        Census early = game.until(6.05).kineo.census();
        assertThat(game.until(66.05).kineo.census()).isEqualTo(early);
    }
}
