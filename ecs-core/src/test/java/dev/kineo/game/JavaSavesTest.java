package dev.kineo.game;

import static dev.kineo.action.Actions.animate;
import static dev.kineo.action.Actions.animateAndRestore;
import static dev.kineo.action.Actions.bezierTo;
import static dev.kineo.action.Actions.blink;
import static dev.kineo.action.Actions.call;
import static dev.kineo.action.Actions.delay;
import static dev.kineo.action.Actions.emit;
import static dev.kineo.action.Actions.fadeOut;
import static dev.kineo.action.Actions.fadeTo;
import static dev.kineo.action.Actions.finish;
import static dev.kineo.action.Actions.flipX;
import static dev.kineo.action.Actions.flipY;
import static dev.kineo.action.Actions.follow;
import static dev.kineo.action.Actions.hide;
import static dev.kineo.action.Actions.jumpBy;
import static dev.kineo.action.Actions.moveBy;
import static dev.kineo.action.Actions.moveByAtSpeed;
import static dev.kineo.action.Actions.moveTo;
import static dev.kineo.action.Actions.moveToAtSpeed;
import static dev.kineo.action.Actions.place;
import static dev.kineo.action.Actions.removeSelf;
import static dev.kineo.action.Actions.repeat;
import static dev.kineo.action.Actions.repeatForever;
import static dev.kineo.action.Actions.resizeBy;
import static dev.kineo.action.Actions.reverseTime;
import static dev.kineo.action.Actions.rotateBy;
import static dev.kineo.action.Actions.rotateTo;
import static dev.kineo.action.Actions.scaleBy;
import static dev.kineo.action.Actions.sequence;
import static dev.kineo.action.Actions.shake;
import static dev.kineo.action.Actions.skewTo;
import static dev.kineo.action.Actions.spawn;
import static dev.kineo.action.Actions.speed;
import static dev.kineo.action.Actions.splineBy;
import static dev.kineo.action.Actions.stagger;
import static dev.kineo.action.Actions.targeted;
import static dev.kineo.action.Actions.tintTo;
import static dev.kineo.action.Actions.toggleVisibility;
import static dev.kineo.action.Actions.tween;
import static dev.kineo.action.Actions.tweenBy;
import static dev.kineo.machine.Machines.inState;
import static dev.kineo.machine.Machines.machine;
import static dev.kineo.machine.Machines.state;
import static dev.kineo.machine.Machines.timer;
import static dev.kineo.machine.Machines.waitFor;
import static dev.kineo.machine.Machines.when;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.annotations.Wire;
import com.artemis.systems.IteratingSystem;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.KineoBuilder;
import dev.kineo.action.Action;
import dev.kineo.action.ActionHandle;
import dev.kineo.action.Ease;
import dev.kineo.action.Leaf;
import dev.kineo.action.Outcome;
import dev.kineo.game.internal.SavedGames;
import dev.kineo.game.internal.save.record.GameHash;
import dev.kineo.machine.Machine;
import dev.kineo.scene.Bitmap;
import dev.kineo.scene.Blend;
import dev.kineo.scene.Box;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Property;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Target;
import dev.kineo.scene.Text;
import dev.kineo.scene.TextStyle;
import dev.kineo.scene.Tint;
import dev.kineo.scene.Transform;
import dev.kineo.time.internal.Parts;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.joml.Vector2d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Games that are composed in Java, saved by one game and loaded by another, as a new process would. */
public class JavaSavesTest {
    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    public static final class Thrust extends Component {
        public double speed;

        public Thrust() {}

        Thrust(double speed) {
            this.speed = speed;
        }
    }

    enum Mood {
        CALM,
        ANGRY
    }

    record Pair<A>(A first, List<Pair<A>> rest) {}

    public static final class Cargo extends Component {
        long big;
        float share;
        char letter;
        double unknown;
        Integer boxed = 4;
        String name = "default";
        Mood mood = Mood.CALM;
        Actor friend;
        Actor gone;
        ActionHandle flight;
        ActionHandle over;
        Picture look;
        final Vector2d heading = new Vector2d();
        Vector3f colour;
        int[][] grid;
        Pair<String> pair;
        final List<Actor> crew = new ArrayList<>();
        Set<String> tags = new HashSet<>();
        Map<Mood, List<Double>> history = new EnumMap<>(Mood.class);
        Set<Integer> downwards = new TreeSet<>(Comparator.reverseOrder());
        transient Object scratch = "fresh";
    }

    /** Thrust as a later version of the game has it. */
    public static final class NewerThrust extends Component {
        String speed = "slow";
        int fuel = 7;
    }

    public static final class Unfit extends Component {
        List<Pair<Thread>> workers;
    }

    public static final class Unnamed extends Component {}

    @All(Thrust.class)
    public static final class Visits extends IteratingSystem {
        final List<Double> speeds = new ArrayList<>();
        Actor last;

        @Wire
        Kineo kineo;

        ComponentMapper<Thrust> thrusts;

        @Override
        protected void process(int entity) {
            speeds.add(thrusts.get(entity).speed);
            last = kineo.actor(entity);
        }
    }

    private Kineo game() {
        return game(Kineo.builder().saved("thrust", Thrust.class).saved("cargo", Cargo.class));
    }

    private Kineo game(KineoBuilder builder) {
        Kineo game = builder.saveFolder(folder.resolve("saves")).build();
        game.onWarning(warnings::add);
        return game;
    }

    private Kineo loaded(Kineo from, Consumer<Kineo> setUp) {
        from.saves().save("quick");
        Kineo other = game();
        setUp.accept(other);
        other.saves().load("quick");
        return other;
    }

    private static Actor actor(Kineo game, String name) {
        return game.find(name).orElseThrow();
    }

    private Path scene(String name, String xml) throws IOException {
        return Files.writeString(folder.resolve(name), "<scene>" + xml + "</scene>");
    }

    @Test
    void anEntityComesBackWithItsLooksItsChildrenItsVariablesAndItsActionHalfWay() throws IOException {
        Kineo game = game();
        ImageIO.write(
                new BufferedImage(40, 10, BufferedImage.TYPE_INT_ARGB),
                "png",
                folder.resolve("ship.png").toFile());
        Picture sheet = game.pictures().sheet(folder.resolve("ship.png"), 4, 1);
        Actor ship = game.create()
                .name("ship")
                .at(10, 20)
                .picture(sheet, 2, 0)
                .with(new Thrust(100))
                .declare("fuel", 3)
                .blend(Blend.ADD);
        game.create()
                .name("label")
                .parent(ship)
                .text("{as typed}")
                .textStyle(TextStyle.DEFAULT.withSize(9))
                .z(2);
        ship.run(sequence(moveBy(2, 200, 0), removeSelf()));
        game.step(0.5);

        Kineo other = loaded(game, unused -> {});

        Actor again = actor(other, "ship");
        assertThat(again.get(Thrust.class).speed).isEqualTo(100);
        assertThat(again.get(Sprite.class))
                .usingRecursiveComparison()
                .comparingOnlyFields("column", "row")
                .isEqualTo(ship.get(Sprite.class));
        assertThat(again.get(Sprite.class).picture).isEqualTo(sheet);
        assertThat(again.has(Box.class)).isFalse();
        assertThat(again.get(Tint.class).blend).isEqualTo(Blend.ADD);
        assertThat(again.variable("fuel")).isEqualTo(3);
        assertThat(again.children()).singleElement().satisfies(label -> {
            assertThat(label.text()).isEqualTo("{as typed}");
            assertThat(label.get(Text.class).style.size()).isEqualTo(9);
            assertThat(label.z()).isEqualTo(2);
        });
        other.step(1);
        assertThat(again.x()).isEqualTo(160);
        other.step(0.5);
        assertThat(again.alive()).isFalse();
        assertThat(warnings).isEmpty();
    }

    @Test
    void everyKindOfFieldComesBack() {
        Kineo game = game();
        Cargo cargo = new Cargo();
        Actor friend = game.create().name("friend").saved(true);
        game.create().name("ship").with(cargo);
        cargo.big = Long.MAX_VALUE - 1;
        cargo.share = 0.1f;
        cargo.letter = 'é';
        cargo.unknown = Double.NaN;
        cargo.boxed = null;
        cargo.name = null;
        cargo.mood = Mood.ANGRY;
        cargo.friend = friend;
        cargo.gone = game.create();
        cargo.gone.delete();
        cargo.over = friend.run(delay(0));
        cargo.flight = friend.run(moveBy(2, 20, 0));
        cargo.look = game.pictures().fill(0x123456, 3, 4);
        cargo.heading.set(1, -0.0);
        cargo.colour = new Vector3f(1, 2, 3);
        cargo.grid = new int[][] {{1, 0}, {}, null};
        cargo.pair = new Pair<>("a", List.of(new Pair<>(null, List.of())));
        cargo.crew.add(friend);
        cargo.tags.addAll(List.of("x", "y"));
        cargo.history.put(Mood.CALM, List.of(0.5));
        cargo.downwards.addAll(List.of(1, 2, 3));
        cargo.scratch = "used";
        game.step(1);

        Kineo other = loaded(game, unused -> {});

        Cargo again = actor(other, "ship").get(Cargo.class);
        assertThat(again)
                .usingRecursiveComparison()
                .ignoringFields("friend", "gone", "over", "flight", "crew", "scratch", "look", "unknown")
                .isEqualTo(cargo);
        assertThat(again.unknown).isNaN();
        assertThat(again.look).isEqualTo(cargo.look);
        assertThat(again.downwards).containsExactly(3, 2, 1);
        assertThat(again.friend).isEqualTo(actor(other, "friend"));
        assertThat(again.crew).containsExactly(again.friend);
        assertThat(again.gone.alive()).isFalse();
        assertThat(again.over.outcome()).contains(Outcome.FINISHED);
        assertThat(again.flight.elapsed()).isEqualTo(1);
        assertThat(again.scratch).isEqualTo("fresh");
        again.flight.stop();
        other.step(1);
        assertThat(again.friend.x()).isEqualTo(10);
        assertThat(warnings).isEmpty();
    }

    @Test
    void aFieldThatCannotBeSavedIsRefusedByItsNameWhereItIsRegistered() {
        assertThatThrownBy(() -> Kineo.builder().saved("unfit", Unfit.class))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll("Unfit.workers", "Thread", "transient");
        assertThatThrownBy(() -> Kineo.builder().saved("a", Thrust.class).saved("a", Cargo.class))
                .hasMessageContaining("Thrust is saved as \"a\" already");
        assertThatThrownBy(() -> Kineo.builder().saved("place", Transform.class))
                .hasMessageContaining("saved(true)");
    }

    @Test
    void aNewFieldKeepsItsDefaultAndSoDoesOneWhoseTypeHasChangedWithAWarning() {
        Kineo game = game();
        game.create().name("ship").with(new Thrust(100), new Cargo());
        game.saves().save("quick");
        Kineo newer = game(Kineo.builder().saved("thrust", NewerThrust.class));

        newer.saves().load("quick");

        NewerThrust thrust = actor(newer, "ship").get(NewerThrust.class);
        assertThat(thrust.speed).isEqualTo("slow");
        assertThat(thrust.fuel).isEqualTo(7);
        assertThat(warnings)
                .satisfiesExactly(
                        first -> assertThat(first).contains("no component is saved as \"cargo\""),
                        second -> assertThat(second).contains("\"speed\" of \"thrust\"", "keeps its default"));
    }

    @Test
    void aSaveCannotNameAClass() throws IOException {
        Kineo game = game();
        game.create().with(new Thrust()).run(delay(1));
        game.saves().save("quick");
        Path file = folder.resolve("saves/quick.save.json");
        Files.writeString(file, Files.readString(file).replace("\"delay\"", "\"java.lang.Thread\""));

        assertThatThrownBy(() -> game.saves().load("quick"))
                .isInstanceOf(SaveException.class)
                .hasMessageContainingAll("damaged", "there is no action");
    }

    @Test
    void systemsVisitLoadedEntitiesInTheirOldOrderAndGetTheirOwnFieldsBack() {
        Visits visits = new Visits();
        Kineo game = game(Kineo.builder().saved("thrust", Thrust.class).with(visits));
        game.saves().state("visits", visits);
        List<Actor> ships = IntStream.range(0, 5)
                .mapToObj(i -> game.create().with(new Thrust(i)))
                .toList();
        ships.get(1).delete();
        game.step(0.1);
        game.create().with(new Thrust(5));
        ships.get(0).parent(ships.get(4));
        visits.speeds.clear();
        game.step(0.1);
        game.saves().save("quick");
        ships.get(3).delete();
        game.step(0.1);

        game.saves().load("quick");

        assertThat(visits.last.get(Thrust.class).speed).isEqualTo(4);
        game.step(0.1);
        assertThat(visits.speeds).containsExactly(0.0, 5.0, 2.0, 3.0, 4.0, 0.0, 5.0, 2.0, 3.0, 4.0);
    }

    @Test
    void entitiesThatAreMadeAfterALoadTakeThePlacesInThatOrderThatTheyWouldHave() {
        Visits visits = new Visits();
        Kineo game = game(Kineo.builder().saved("thrust", Thrust.class).with(visits));
        List<Actor> ships = IntStream.range(0, 6)
                .mapToObj(i -> game.create().with(new Thrust(i)))
                .toList();
        for (int gone : new int[] {4, 1}) {
            ships.get(gone).delete();
            game.step(0.1);
        }
        game.saves().save("quick");
        Set<Integer> highestIds = new HashSet<>();

        for (int load = 0; load < 5; load++) {
            for (int i = 6; i < 10; i++) {
                highestIds.add(game.create().with(new Thrust(i)).id());
                visits.speeds.clear();
                game.step(0.1);
            }
            assertThat(visits.speeds).containsExactly(0.0, 7.0, 2.0, 3.0, 6.0, 5.0, 8.0, 9.0);
            game.saves().load("quick");
        }
        assertThat(highestIds).allMatch(id -> id < 24);
    }

    static Stream<Action> everyBuiltInAction() {
        Picture frames = Picture.sheet("frames", Bitmap.fill(0xff0000, 40, 10), 4, 1);
        Ease curve = Ease.cubicBezier(0.1, 0.7, 0.3, 1);
        return Stream.of(
                moveTo(2, 5, 6),
                moveToAtSpeed(30, 50, 60),
                moveByAtSpeed(30, 50, 60),
                jumpBy(2, 5, 6, 7, 3).reverse(),
                bezierTo(2, 1, 2, 3, 4, 5, 6),
                splineBy(2, 0.2, 1, 2, 3, 4),
                rotateTo(2, 300),
                scaleBy(2, 3),
                skewTo(2, 3, 4),
                resizeBy(2, 3, 4),
                fadeOut(2).ease(curve),
                tintTo(2, 0x336699).ease(Ease.BACK_OUT),
                tweenBy(2, Property.Y, 9).ease(curve).reverse(),
                blink(2, 5),
                animate(2, frames, 0, 0, 3).reverse(),
                animateAndRestore(2, frames, 0, 1, 2),
                shake(2, 5, 6),
                tween(2, Property.ALPHA, 0.2, 0.9),
                sequence(
                        delay(1),
                        place(3, 4),
                        hide(),
                        toggleVisibility(),
                        flipX(true),
                        flipY(true),
                        emit("done"),
                        finish("other"),
                        GameActions.back(),
                        removeSelf()),
                repeat(3, stagger(1 / 3.0, moveBy(1 / 7.0, 1, 0), rotateBy(0.3, 9)))
                        .tagged("tag"),
                repeatForever(spawn(moveBy(0.4, 1, 2), fadeTo(0.2, 0.5))),
                speed(
                        0.7,
                        reverseTime(
                                sequence(moveBy(0.5, 9, 0), moveBy(0.5, 0, 9)).ease(Ease.QUAD_IN))),
                targeted(Target.named("child"), moveBy(2, 9, 9)),
                follow(Target.named("child")),
                sequence(waitFor("go"), moveBy(1, 5, 0)),
                sequence(
                        waitFor(inState(Target.SELF, "a").not()),
                        delay(1),
                        when(inState(Target.named("child"), "b"), moveBy(1, 1, 0), moveBy(1, 0, 1))));
    }

    @ParameterizedTest
    @MethodSource
    void everyBuiltInAction(Action action) {
        Kineo game = game();
        Actor ship = game.create().name("ship").at(1, 2).size(3, 4).with(new Thrust());
        game.create().name("child").at(7, 8).parent(ship);
        ship.run(action);
        game.step(0.7);

        Kineo other = loaded(game, fresh -> fresh.step(0.7));

        for (int i = 0; i < 6; i++) {
            assertThat(GameHash.values(other.world())).isEqualTo(GameHash.values(game.world()));
            for (Kineo each : List.of(game, other)) {
                each.emit("go");
                each.step(0.31);
            }
        }
        assertThat(warnings).isEmpty();
    }

    @Test
    void namedCallbacksEasingsLeavesMachinesAndListenersAreSaved() {
        List<String> heard = new ArrayList<>();
        Machine lamp = machine(
                state(
                        "off",
                        timer(2).then((world, entity, owner) -> heard.add("timer"))
                                .motion(rotateBy(2, 20))
                                .go("on")),
                state("on"));
        Runnable call = () -> heard.add("call");
        Runnable click = () -> heard.add("click");
        Consumer<Outcome> end = outcome -> heard.add("end " + outcome);
        Ease square = Ease.curve(t -> t * t);
        Leaf rise = new Leaf("rise", 2, Property.Y) {
            @Override
            protected double valueAt(int property, double progress, double[] numbers) {
                return numbers[0] + 8 * progress;
            }
        };
        Consumer<Kineo> naming =
                game -> Map.of("lamp", lamp, "call", call, "click", click, "end", end, "square", square, "rise", rise)
                        .forEach(game.saves()::named);
        Kineo game = game();
        naming.accept(game);
        Actor ship = game.create().name("ship").size(50, 50).with(new Thrust()).machine(lamp);
        ship.onClick(click);
        ship.run(spawn(tweenBy(2, Property.X, 16).ease(square), rise)).onEnd(end);
        game.run(sequence(delay(1.25), call(call)));
        game.step(1);

        Kineo other = loaded(game, naming);

        other.step(0.5);
        Actor again = actor(other, "ship");
        assertThat(List.of(again.x(), again.y(), again.rotation())).containsExactly(9.0, 6.0, 15.0);
        other.input().click(9, 6);
        other.step(0.5);
        assertThat(heard).containsExactly("call", "click", "end FINISHED", "timer");
        assertThat(again.state()).isEqualTo("on");
        assertThat(warnings).isEmpty();
    }

    @Test
    void whatIsLostForWantOfANameGivesOneWarningThatSaysHowToNameIt() {
        Kineo game = game();
        Ease nameless = Ease.curve(t -> t);
        for (int i = 0; i < 3; i++) {
            Actor ship = game.create().name("ship" + i).with(new Thrust(), new Unnamed());
            ship.run(sequence(delay(1), call(ship::delete), moveBy(1, 10, 0)));
            ship.run(rotateBy(5, 90).ease(nameless));
        }

        Kineo other = loaded(game, unused -> {});

        assertThat(warnings)
                .satisfiesExactly(
                        callback -> assertThat(callback)
                                .contains("a callback from JavaSavesTest", "ship0", "saves().named"),
                        easing -> assertThat(easing).contains("an easing", "its action is not saved", "saves().named"),
                        component -> assertThat(component).contains("saved(\"name\", Unnamed.class)"));
        other.step(3);
        assertThat(actor(other, "ship2").x()).isEqualTo(10);
        assertThat(actor(other, "ship2").rotation()).isZero();
    }

    @Test
    void outsideAnySceneWhatIsNotSavedLivesOnAroundWhatIs() {
        Kineo game = game();
        Actor sky = game.create().size(9, 9);
        Actor ship = game.create().name("ship").size(9, 9).with(new Thrust());
        Actor panel = game.create().size(4, 4);
        sky.run(rotateBy(4, 360));
        game.saves().save("quick");
        Actor later = game.create().with(new Thrust());
        game.step(1);

        game.saves().load("quick");

        assertThat(List.of(ship.alive(), later.alive())).containsOnly(false);
        assertThat(game.pick(0, 0)).isEqualTo(panel);
        assertThat(game.pick(4, 4)).isEqualTo(actor(game, "ship"));
        game.step(1);
        assertThat(sky.rotation()).isEqualTo(180);
        assertThat(game.census().entities()).isEqualTo(3);
    }

    private static void defineScenes(Kineo game) {
        game.scenes().define("level", () -> {
            game.create().name("sky");
            game.create().name("ship").with(new Thrust(1)).run(moveBy(10, 100, 0));
        });
        game.scenes().define("pause", () -> game.create().name("sign"));
    }

    @Test
    void javaDefinesScenesAndEachEntityComesBackInItsOwn() {
        Kineo game = game();
        defineScenes(game);
        game.scenes().goTo("level");
        game.step(2);
        game.scenes().overlay("pause");
        game.step(5);

        Kineo other = loaded(game, JavaSavesTest::defineScenes);

        assertThat(other.scenes().shown()).containsExactly("level", "pause");
        assertThat(other.find("sign")).isPresent();
        assertThat(other.find("ship")).isEmpty();
        other.step(5);
        other.scenes().back();
        other.step(1);
        assertThat(actor(other, "ship").x()).isEqualTo(30);
        assertThat(other.census().entities()).isEqualTo(3);
        other.scenes().goTo("level", Reset.SCENE);
        assertThat(actor(other, "ship").x()).isZero();
        assertThat(warnings).isEmpty();
    }

    @Test
    void aSaveThatShowsASceneWhichIsNotDefinedIsRefused() {
        Kineo game = game();
        defineScenes(game);
        game.scenes().goTo("level");
        game.saves().save("quick");
        Kineo other = game();
        Actor own = other.create().with(new Thrust());

        assertThatThrownBy(() -> other.saves().load("quick"))
                .isInstanceOf(SaveException.class)
                .hasMessageContainingAll("\"level\"", "scenes().define");
        assertThat(own.alive()).isTrue();
    }

    @Test
    void whatAKeepReaderMakesLandsBeneathADialog() throws IOException {
        Kineo game = game();
        game.load(scene("main.xml", "<obj id='hero'/>"));
        game.scenes().define("pause", () -> {});
        game.saves().keep("coin", () -> "", text -> game.create().name("coin"));
        actor(game, "hero").run(moveBy(2, 20, 0));
        game.step(1);
        game.scenes().overlay("pause");
        game.saves().save("quick");

        game.saves().load("quick");

        assertThat(game.find("coin")).isEmpty();
        game.scenes().back();
        game.step(1);
        assertThat(game.find("coin")).isPresent();
        assertThat(actor(game, "hero").x()).isEqualTo(20);
    }

    @Test
    void aReloadKeepsJavasEntitiesAndPointsTheirFieldsAtTheNewObjects() throws IOException {
        Kineo game = game();
        game.load(scene("main.xml", "<obj id='hero'/>"));
        Cargo cargo = new Cargo();
        Actor ship = game.create().with(cargo);
        cargo.friend = actor(game, "hero").parent(ship);
        cargo.flight = ship.run(moveBy(2, 20, 0));
        List<String> heard = new ArrayList<>();
        cargo.friend.run(sequence(delay(2), call(() -> heard.add("call"))));
        game.step(1);
        scene("main.xml", "<obj id='hero' y='5'/>");

        Parts.get(game.world(), SavedGames.class).reload();

        game.step(1);
        assertThat(cargo.friend.y()).isEqualTo(5);
        assertThat(cargo.friend.parent()).contains(ship);
        assertThat(cargo.flight.outcome()).contains(Outcome.FINISHED);
        assertThat(heard).containsExactly("call");
        assertThat(warnings).isEmpty();
    }

    @Test
    void anObjectThatWasMovedOutOfAnInstanceOutlivesThatAndAnotherScene() throws IOException {
        Kineo game = game();
        scene("cellar.xml", "<obj id='shelf'/>");
        game.load(
                scene(
                        "main.xml",
                        "<kind id='chest'><param id='far' value='1'/><var id='n' value='4'/><obj id='lid'/><obj id='gem' x='{n}' y='$far'/></kind>"));
        Actor chest = game.create("chest", Map.of("far", 7));
        Actor gem = actor(game, "chest:1/gem");
        game.scenes().goTo("cellar.xml");
        gem.parent(actor(game, "shelf"));
        chest.delete();
        game.saves().save("quick");

        game.saves().load("quick");

        assertThat(actor(game, "shelf").children())
                .singleElement()
                .extracting(Actor::name, Actor::x, Actor::y)
                .containsExactly("chest:1/gem", 4.0, 7.0);
        assertThat(game.census().entities()).isEqualTo(2);
        assertThat(warnings).isEmpty();
    }

    @Test
    void loadingAgainAndAgainDoesNotUseEverHigherIds() {
        Kineo game = Kineo.builder().build();
        game.create().saved(true);
        game.saves().save("start");

        int highest = 0;
        for (int round = 0; round < 50; round++) {
            for (int made = 0; made < 20; made++) {
                highest = Math.max(highest, game.create().saved(true).id());
            }
            game.saves().load("start");
            game.step(0.1);
        }

        assertThat(highest)
                .as("room for the game that is replaced, and the loaded one")
                .isLessThan(50);
    }
}
