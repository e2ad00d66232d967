package dev.kineo.guarantees;

import static org.assertj.core.api.Assertions.*;

import com.artemis.BaseSystem;
import com.artemis.PooledComponent;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.KineoBuilder;
import dev.kineo.expr.Expression;
import dev.kineo.xml.LoadException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What Java hands to Kineo is taken for what it is: text as text, a pooled component, a system of one game. */
class JavaValuesTest {
    private static final String KINDS = """
            <var id="secret" value="42"/>
            <kind id="plain"/>
            <kind id="whole" text="$who"><param id="who" value="x"/></kind>
            <kind id="part" text="{secret}: $who"><param id="who" value="x"/></kind>
            <kind id="quoted" text="{secret ? '$who' : ''}"><param id="who" value="x"/></kind>
            <kind id="derived" kn="whole" who="$name!"><param id="name" value="x"/></kind>
            <kind id="drawn"><param id="who" value="x"/><st id="s"><draw text="$who"/></st></kind>
            <kind id="setting"><param id="who" value="x"/><run><set obj="self" text="$who"/></run></kind>
            <kind id="creating"><param id="who" value="x"/><run><create kn="whole" who="$who" parent="self"/></run></kind>
            """;

    @TempDir
    Path folder;

    public static final class Ember extends PooledComponent {
        int heat;

        @Override
        protected void reset() {
            heat = 0;
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"{secret}", "{1 / 0}", ":-{", "}:-)", "{{a}}", "it's \"{'", "$who $$ {$who}"})
    void bracesInAStringAreShownWhereverTheKindPutsIt(String text) {
        TestGame game = new TestGame(folder).load(KINDS);
        game.kineo.create("plain", Map.of("text", text));
        game.kineo.create("derived", Map.of("name", text));
        Stream.of("whole", "part", "quoted", "drawn", "setting", "creating")
                .forEach(kind -> game.kineo.create(kind, Map.of("who", text)));
        Runnable check = () -> assertThat(Stream.of(
                                "plain:1",
                                "derived:1",
                                "whole:1",
                                "part:1",
                                "quoted:1",
                                "drawn:1",
                                "setting:1",
                                "whole:2")
                        .map(name -> game.actor(name).text()))
                .containsExactly(text, text + "!", text, "42: " + text, text, text, text, text);

        check.run();
        game.saveAndLoad();
        check.run();
    }

    @Test
    void anExpressionIsWorkedOutAndStaysLiveThroughASave() {
        TestGame game = new TestGame(folder).load(KINDS);
        game.kineo.create("whole", Map.of("who", new Expression("{secret + 1}"), "x", new Expression("{secret * 2}")));
        assertThat(game.actor("whole:1").x()).isEqualTo(84);

        game.saveAndLoad();
        game.kineo.variable("secret", 6);

        assertThat(game.actor("whole:1").text()).isEqualTo("7");
    }

    @Test
    void bracesInAStringForANumberAreRefusedWithTheCure() {
        Kineo kineo = new TestGame(folder).load(KINDS).kineo;

        assertThatThrownBy(() -> kineo.create("plain", Map.of("x", "{secret}")))
                .isInstanceOf(LoadException.class)
                .hasMessageContaining("pass an Expression");
    }

    @Test
    void withSaysWhatToCallForAPooledComponent() {
        Actor actor = Kineo.builder().build().create();

        assertThatIllegalArgumentException()
                .isThrownBy(() -> actor.with(new Ember()))
                .withMessageContaining("add(Ember.class)");
    }

    @Test
    void addMakesAComponentFromItsPoolAndReturnsIt() {
        Kineo kineo = Kineo.builder().build();
        Actor first = kineo.create();
        Ember ember = first.add(Ember.class);
        ember.heat = 9;
        assertThat(first.add(Ember.class)).isSameAs(ember).isSameAs(first.get(Ember.class));

        first.delete();
        kineo.step(0);

        assertThat(kineo.create().add(Ember.class)).isSameAs(ember);
        assertThat(ember.heat).isZero();
        assertThat(first.add(Ember.class)).isNotSameAs(ember);
    }

    @Test
    void aSystemThatServesOneGameIsRefusedByASecond() {
        class Wind extends BaseSystem {
            @Override
            protected void processSystem() {}
        }
        Wind wind = new Wind();
        KineoBuilder second = Kineo.builder().with(wind);
        Kineo first = Kineo.builder().with(wind).build();

        assertThatIllegalStateException().isThrownBy(second::build).withMessageContainingAll("Wind", "new systems");
        assertThat(first.world().getSystem(Wind.class)).isSameAs(wind);
    }
}
