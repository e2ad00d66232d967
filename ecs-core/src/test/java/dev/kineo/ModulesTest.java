package dev.kineo;

import static dev.kineo.action.Actions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Component;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.kineo.expr.AccessLevel;
import dev.kineo.kit.Kit;
import dev.kineo.scene.Property;
import dev.kineo.scene.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the registry takes and refuses, and what a scene can then say. */
class ModulesTest {
    private static final Property HEAT =
            Property.of("heat", Heat.class, heat -> heat.degrees, (heat, degrees) -> heat.degrees = degrees);

    @TempDir
    Path folder;

    public static final class Heat extends Component {
        public double degrees;
    }

    public static final class Round extends Component {
        public double radius;
    }

    static final class Tally {
        int count = 3;
    }

    record Named(String name, List<Class<? extends KineoModule>> needs, Consumer<Registry> body)
            implements KineoModule {
        Named(String name, Consumer<Registry> body) {
            this(name, List.of(), body);
        }

        @Override
        public void register(Registry registry) {
            body.accept(registry);
        }
    }

    record Oven() implements KineoModule {
        @Override
        public void register(Registry registry) {
            Tally tally = new Tally();
            registry.schema("oven.schema.xml");
            registry.property(HEAT);
            registry.property("hot", (world, entity) -> HEAT.get(world, entity) > 100 ? 1 : 0);
            registry.component("heat", Heat.class);
            registry.state("tally", tally);
            registry.function("tally()", AccessLevel.WORLD, call -> (world, owner) -> tally.count);
            registry.effect("oven-count", element -> (world, entity, owner) -> tally.count++);
            registry.attribute("radius", element -> {
                double radius = element.number("radius");
                return (world, entity, owner) -> world.edit(entity).create(Round.class).radius = radius;
            });
            registry.hitShape(Round.class, (round, x, y) -> x * x + y * y <= round.radius * round.radius);
            registry.effect("oven-fault", element -> {
                throw new IllegalStateException("burnt");
            });
        }
    }

    @Test
    void twoModulesThatClaimOneNameAreBothNamed() {
        Consumer<Registry> gust = registry -> registry.function("gust()", AccessLevel.WORLD, call -> Value.of(1));

        assertThatThrownBy(() -> game(new Named("wind", gust), new Named("storm", gust)))
                .hasMessage("the modules \"wind\" and \"storm\" both add the function \"gust\"; leave one of them out");
        assertThatThrownBy(() -> game(new Named("mine", registry -> registry.effect("MoveBy", element -> hide()))))
                .hasMessageContaining("\"actions\" and \"mine\"");
    }

    @Test
    void aModuleComesAfterThoseThatItNeedsAndIsRefusedWithout() {
        KineoModule baker = new Named("baker", List.of(Oven.class), registry -> registry.state("tally", new Tally()));

        assertThatThrownBy(() -> game(baker))
                .hasMessage("the module \"baker\" needs the module dev.kineo.ModulesTest$Oven; add that too");
        assertThatThrownBy(() -> game(baker, new Oven())).hasMessageContaining("Oven\" and \"baker\"");
    }

    @Test
    void aModuleThatThrowsIsNamed() throws IOException {
        assertThatThrownBy(() -> game(new Named("broken", registry -> {
                    throw new IllegalStateException("no power");
                })))
                .hasMessageContainingAll("the module \"broken\" failed", "no power");
        assertThatThrownBy(() -> game(new Named(
                        "late",
                        registry -> registry.service(String.class, context -> {
                            throw new IllegalStateException("no water");
                        }))))
                .hasMessageContainingAll("the module \"late\" failed", "no water");
        assertThatThrownBy(() -> game(new Named("bare", registry -> registry.schema("lost.xml"))))
                .hasMessageContainingAll("\"bare\"", "lost.xml");

        assertThat(game(new Oven()).check(scene("<obj>\n<oven-fault/></obj>")))
                .singleElement()
                .asString()
                .contains("a.xml:2:1: error: the module", "Oven", "burnt");
    }

    @Test
    void soIsOneWhoseEffectThrowsAsTheSceneIsMade() throws IOException {
        Kineo game = game(new Named("cook", registry -> {
            registry.schema("cook.schema.xml");
            registry.effect("cook-spill", element -> (world, entity, owner) -> {
                throw new IllegalStateException("spilt");
            });
        }));
        Path scene = scene("<obj>\n<cook-spill/></obj>");

        assertThatThrownBy(() -> game.load(scene))
                .hasMessageContainingAll("a.xml:2:1: error: the module \"cook\" failed", "spilt");
    }

    @Test
    void soIsOneThatCannotSayWhatItNeedsAndTwoOfOneName() {
        class Shy implements KineoModule {
            @Override
            public void register(Registry registry) {}

            @Override
            public List<Class<? extends KineoModule>> needs() {
                throw new NoClassDefFoundError("Lost");
            }
        }

        assertThatThrownBy(() -> game(new Shy())).hasMessageContainingAll("Shy\" failed", "Lost");
        assertThatThrownBy(() -> game(new Oven(), new Named(Oven.class.getName(), registry -> {})))
                .hasMessageContainingAll("$Oven and ", "$Named are both called");
    }

    @Test
    void aStrangersElementNeedsAHyphen() throws IOException {
        Path scene = scene("");

        assertThatThrownBy(() -> game(new Named("plain", registry -> registry.schema("plain.schema.xml")))
                        .load(scene))
                .hasMessageContainingAll("plain.schema.xml:2", "needs a hyphen");
    }

    @Test
    void aPropertyIsSetTweenedReadAndSavedHalfWay() throws IOException {
        Kineo game = game(new Oven());
        game.load(
                scene(
                        "<obj id='pie' text='{@pie.heat} {@pie.hot}'><st id='a'><init heat='20'><run><tweenTo property='heat' value='220' tm='1000'/></run></init></st></obj>"));
        game.step(0.25);
        game.saves().save("a");
        game.step(5);

        game.saves().load("a");
        assertThat(game.find("pie").orElseThrow().text()).isEqualTo("70 0");
        game.step(0.5);

        assertThat(game.find("pie").orElseThrow().text()).isEqualTo("170 1");
        assertThat(game.check(scene("<obj><run><tweenBy property='haet' value='1' tm='1'/></run></obj>")))
                .singleElement()
                .asString()
                .contains("did you mean \"heat\"?");
    }

    @Test
    void aModulesComponentMakesNoEntityOfJavasSaved() throws IOException {
        Kineo game = game(new Oven());
        game.load(scene(""));
        game.create().name("loose").set(HEAT, 1);
        game.create().name("kept").saved(true).set(HEAT, 2);

        game.saves().save("a");
        game.saves().load("a");

        assertThat(game.find("loose")).isEmpty();
        assertThat(game.find("kept").orElseThrow().get(HEAT)).isEqualTo(2);
    }

    @Test
    void stateThatASaveLacksAndThatOfANewGameIsAsAtFirst() throws IOException {
        List<String> warnings = new ArrayList<>();
        Kineo game = game(new Oven());
        game.onWarning(warnings::add);
        game.load(
                scene(
                        "<obj id='o' text='{tally()}'><on name='count'><oven-count/></on><on name='again'><goto scene='a.xml' reset='all'/></on></obj>"));
        Supplier<String> tally = () -> game.find("o").orElseThrow().text();
        game.saves().save("untouched");
        game.emit("count");
        game.saves().save("counted");

        game.saves().load("untouched");
        assertThat(tally.get()).isEqualTo("3");
        game.saves().load("counted");
        assertThat(tally.get()).isEqualTo("4");
        game.emit("again");
        assertThat(tally.get()).isEqualTo("3");
        assertThat(warnings).isEmpty();
    }

    @Test
    void anElementOfTheSceneIsAppliedAsThatIsMade() throws IOException {
        Kineo game = game(new Oven());

        game.load(scene("<oven-count/><obj id='o' text='{tally()}'/>"));

        assertThat(game.find("o").orElseThrow().text()).isEqualTo("4");
    }

    @Test
    void anAttributeGivesAShapeToHitAndYieldsToAParameterOfItsName() throws IOException {
        Kineo game = game(new Oven());

        game.load(
                scene(
                        "<kind id='k' text='$radius'><param id='radius'/></kind><obj id='disc' x='50' y='50' sx='2' radius='10'/><obj id='old' kn='k' radius='wide'/>"));

        assertThat(game.pick(69, 50)).isEqualTo(game.find("disc").orElseThrow());
        assertThat(game.pick(66, 58)).isNull();
        assertThat(game.find("old").orElseThrow().text()).isEqualTo("wide");
    }

    @Test
    void thePluginTakesModulesAndARegistryCannotBeKept() {
        List<Registry> kept = new ArrayList<>();
        KineoModule module = new Named("m", registry -> {
            kept.add(registry);
            registry.service(String.class, context -> "served");
        });

        World world = new World(new WorldConfigurationBuilder()
                .with(new KineoPlugin(List.of(module)))
                .build());

        assertThat(Kineo.of(world).service(String.class)).isEqualTo("served");
        assertThatThrownBy(() -> kept.get(0).property(HEAT)).hasMessageContaining("do not keep it");
    }

    @Test
    void theKitIsDeclaredToTheServiceLoader() {
        assertThat(java.util.ServiceLoader.load(KineoModule.class)).containsExactlyInAnyOrderElementsOf(Kit.all());
    }

    private static Kineo game(KineoModule... modules) {
        return Kineo.builder().with(List.of(modules)).build();
    }

    private Path scene(String body) throws IOException {
        return Files.writeString(folder.resolve("a.xml"), "<scene>" + body + "</scene>");
    }
}
