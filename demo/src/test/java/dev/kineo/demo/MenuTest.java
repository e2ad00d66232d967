package dev.kineo.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.kit.Kit;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class MenuTest {
    @ParameterizedTest
    @EnumSource
    void aTileStartsItsDemoAndEscapeComesBack(Demo demo) {
        List<Kineo> shown = new ArrayList<>();
        Menu menu = new Menu(Kineo.builder());
        menu.connect(Kineo::builder, shown::add);
        menu.kineo().step(2);
        Actor tile = menu.kineo().find(demo.id()).orElseThrow();
        menu.kineo().input().click(tile.x(), tile.y());
        assertThat(shown).hasSize(1).doesNotContain(menu.kineo());
        shown.get(0).step(0.1);
        shown.get(0).input().key("escape");
        if (demo.hasPauseMenu()) {
            assertThat(shown).hasSize(1);
            shown.get(0).quit();
            shown.get(0).step(0.1);
        }
        assertThat(shown).hasSize(2).endsWith(menu.kineo());
    }

    @ParameterizedTest
    @ValueSource(strings = {"menu", "harbour", "gallery", "memory", "escape", "stress", "drawing"})
    void noSceneHasAnErrorOrAWarning(String name) {
        Kineo kineo = name.equals("harbour")
                ? Demo.HARBOUR.start(Kineo.builder())
                : Kineo.builder().with(Kit.all()).build();
        // Java hears some names, which a check of the XML cannot know.
        assertThat(kineo.check(Demo.file(name + "/" + name + ".xml")))
                .allMatch(found -> found.message().startsWith("nothing hears"));
    }
}
