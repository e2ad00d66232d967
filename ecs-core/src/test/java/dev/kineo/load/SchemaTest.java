package dev.kineo.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Component;
import dev.kineo.Kineo;
import dev.kineo.Scene;
import dev.kineo.kit.Kit;
import dev.kineo.load.internal.GameLoader;
import dev.kineo.load.internal.Loader;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.Schema;
import dev.kineo.xml.internal.Wording;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SchemaTest {
    private static final String FRAGMENT = """
            <machine name="Объект">
              <property name="По горизонтали" id="x" type="float" value="0">
              <add name="Здоровье" id="hit-points"><property id="max" type="int" value="10" min="1"/></add>
            </machine>""";

    @TempDir
    Path folder;

    @Test
    void aGamesOwnSectionBecomesItsOwnComponent() {
        Game game = new Game(
                folder,
                Kineo.builder()
                        .schema(fragment(FRAGMENT))
                        .section("hit-points", SectionReader.component(section -> new Health(section.number("max")))));

        Scene scene = game.load(
                "<kind id='orc'><hit-points/></kind><obj id='a' kn='orc'/><obj id='b'><HIT-POINTS max='3'/></obj>");

        assertThat(scene.actors())
                .extracting(actor -> actor.get(Health.class).points)
                .containsExactly(10.0, 3.0);
        assertThat(game.errors("<obj><hit-points max='0'/></obj>"))
                .singleElement()
                .asString()
                .contains("1 or more");
    }

    @Test
    void aFragmentRelabelsWithoutChangingTheBuiltInSchema() {
        Schema schema = Schemas.FULL.with(fragment(FRAGMENT), new Diagnostics());

        assertThat(schema.root().child("obj").field("x").label()).isEqualTo("По горизонтали");
        assertThat(Schemas.FULL.root().child("obj").field("x").label()).isEqualTo("X");
    }

    @Test
    void aFragmentsFaultsComeInOneGo() {
        Path faulty = fragment("""
                <machine>
                <add id="health"/>
                <add id="a-b"><property id="n" type="flaot"/><property id="m" type="int" value="x"/><use id="none"/></add>
                <propety id="y"/>
                </machine>""");

        assertThatThrownBy(() -> Kineo.builder().schema(faulty))
                .hasMessageContainingAll(
                        "needs a hyphen", "\"float\"?", "is not a number", "\"none\"", "\"property\"?");
    }

    @Test
    void everyActionAndEffectOfTheSchemaHasAReader() {
        Loader loader = Parts.get(Kineo.builder().with(Kit.all()).build().world(), GameLoader.class)
                .loader();
        Set<String> read = loader.vocabulary().elements();

        assertThat(loader.schema().root().child("obj").child("run").children())
                .extracting(part -> part.id())
                .isSubsetOf(read);
        assertThat(loader.schema().parts()).extracting(part -> part.id()).containsAll(read);
    }

    private Path fragment(String text) {
        return new Game(folder).write("fragment.xml", text);
    }

    public static final class Health extends Component {
        double points;

        public Health() {}

        Health(double points) {
            this.points = points;
        }
    }

    @Test
    void aSentenceIsReadIntoFormsAndClauses() {
        Schema schema = Schemas.FULL.with(fragment("""
                        <machine><add id="my-heal" says="heal[ by {n}] {all:one/all}|rest">
                          <property id="n" type="int" unit="hp" empty="to the full"/><property id="all" type="bool"/>
                        </add></machine>"""), new Diagnostics());
        ElementType heal = schema.root().child("obj").child("my-heal");

        assertThat(heal.wordings()).extracting(Wording::attributes).containsExactly(List.of("n", "all"), List.of());
        assertThat(heal.wordings().get(0).clauses())
                .extracting(Wording.Clause::optional)
                .containsExactly(false, true, false);
        assertThat(heal.field("n")).extracting(Field::unit, Field::empty).containsExactly("hp", "to the full");
    }

    @Test
    void aFaultySentenceIsRefused() {
        Map.of(
                        "heal {nn}",
                        "has no attribute \"nn\"",
                        "heal {n",
                        "is no sentence",
                        "heal[ now]",
                        "no attribute in them",
                        "heal|",
                        "is no sentence")
                .forEach((says, cause) -> assertThatThrownBy(() -> Schemas.FULL.with(
                                fragment("<machine><add id='my-heal' says='%s'><property id='n'/></add></machine>"
                                        .formatted(says)),
                                new Diagnostics()))
                        .hasMessageContaining(cause));
    }
}
