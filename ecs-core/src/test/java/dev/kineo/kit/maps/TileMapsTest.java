package dev.kineo.kit.maps;

import static dev.kineo.kit.maps.MapFolder.layer;
import static dev.kineo.kit.maps.MapFolder.map;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kineo.Actor;
import dev.kineo.Checkpoint;
import dev.kineo.Kineo;
import dev.kineo.draw.internal.DrawList;
import dev.kineo.draw.internal.DrawPass;
import dev.kineo.game.internal.SavedGames;
import dev.kineo.internal.tools.Project;
import dev.kineo.kit.maps.internal.Grid;
import dev.kineo.kit.maps.internal.IsometricGrid;
import dev.kineo.kit.maps.internal.OrthogonalGrid;
import dev.kineo.kit.maps.internal.StaggeredGrid;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.Filter;
import dev.kineo.scene.Frame;
import dev.kineo.scene.Polygon;
import dev.kineo.time.internal.Parts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class TileMapsTest {
    private static final String GROUND = layer("name='ground'", "1,2,0,0,3,2147483652,0,5");
    private static final String LEVEL = "<obj id='level' res='cave' x='100' y='50'/>";

    private MapFolder folder;

    @BeforeEach
    void makeFolder(@TempDir Path path) {
        folder = new MapFolder(path);
    }

    private static Actor find(Kineo game, String name) {
        return game.find(name).orElseThrow();
    }

    private static int tile(Kineo game, String layer, double x, double y) {
        return game.service(TileMaps.class).tile(find(game, layer), x, y);
    }

    private static void setTile(Kineo game, String layer, double x, double y, int tile) {
        game.service(TileMaps.class).setTile(find(game, layer), x, y, tile);
    }

    private static List<Double> bounds(Actor actor) {
        Bounds bounds = actor.bounds(new Bounds());
        return List.of(bounds.left, bounds.top, bounds.right, bounds.bottom);
    }

    private static DrawList draw(Kineo game) {
        DrawPass pass = new DrawPass(game.world(), List.of());
        pass.list.begin(0, 0, game.width(), game.height(), 0);
        assertThat(pass.run(new Matrix3x2d())).isNull();
        return pass.list;
    }

    private static List<Float> corners(DrawList list, int quad) {
        return IntStream.of(0, 1, 4, 5)
                .mapToObj(i -> Float.intBitsToFloat(list.words()[quad * DrawList.STRIDE + i]))
                .toList();
    }

    @Test
    void layersAreChildrenInOrderAndComeBeforeThoseThatAreWritten() {
        Kineo game = folder.play(
                map(
                        "",
                        GROUND + "<group name='up'>" + layer("name='Tile Layer 1'", "0,0,0,0,0,0,0,0") + "</group>"
                                + GROUND),
                "<obj id='level' res='cave' x='100' y='50'><obj id='hero'/><click><set obj='level/up/Tile Layer 1' visible='0'/></click></obj>");

        assertThat(find(game, "level").children())
                .map(Actor::name)
                .containsExactly("level/ground", "level/up", "", "hero");
        assertThat(bounds(find(game, "level"))).containsExactly(100.0, 50.0, 164.0, 82.0);
        assertThat(find(game, "level/up/Tile Layer 1").has(TileLayer.class)).isTrue();
    }

    @Test
    void tileIsMeasuredFromTheMapsCornerThroughOffsets() {
        Kineo game = folder.play(
                map(
                        "",
                        "<group name='g' offsetx='10'>" + layer("name='a' offsety='-16'", "1,2,0,0,3,2147483652,0,5")
                                + "</group>"),
                LEVEL);

        assertThat(IntStream.of(9, 10, 25, 26, 42, 73, 74).map(x -> tile(game, "level/g/a", x, 0)))
                .containsExactly(0, 3, 3, 4, 0, 5, 0);
    }

    @Test
    void setTileChangesOneObjectsMapAndWakesWhatReadsIt() {
        Kineo game = folder.play(map("", GROUND), LEVEL + """
                <obj id='copy' res='cave'/>
                <obj id='digger'><st id='a'><timer tm='100'>
                  <setTile obj='level/ground' x='40' y='3' tile='7'/><setTile obj='level/ground' x='1' y='1' tile='0'/>
                  <setTile obj='level/ground' x='-1' y='1' tile='7'/>
                </timer></st></obj>
                <obj id='watcher'><st id='a'><timer go='b'><if test="tile('level/ground', 32, 0) == 7"/></timer></st><st id='b'/></obj>""");
        List<Double> times = new ArrayList<>();
        game.onState((actor, state) -> times.add(game.time()));

        game.step(1);

        assertThat(times).containsExactly(0.1);
        assertThat(IntStream.of(-1, 1, 40).map(x -> tile(game, "level/ground", x, 1)))
                .containsExactly(0, 0, 7);
        assertThat(IntStream.of(-1, 1, 40).map(x -> tile(game, "copy/ground", x, 1)))
                .containsExactly(0, 1, 0);
    }

    @Test
    void aTileThatNoTilesetHasIsRefusedAtItsSetTile() {
        Kineo game = folder.play(
                map("", GROUND),
                LEVEL
                        + "\n<obj><st id='a'><timer tm='1'><setTile obj='level/ground' x='0' y='0' tile='9'/></timer></st></obj>");

        assertThatThrownBy(() -> game.step(1)).hasMessageContainingAll("scene.xml:2:", "tile 9", "from 1 to 8");
    }

    @Test
    void changesGoThroughCheckpointsAndSavesAndOutliveAnEditOfTheMap() {
        Kineo game = folder.play(map("", GROUND), LEVEL);
        Checkpoint before = game.checkpoint();
        setTile(game, "level/ground", 0, 0, 6);
        Checkpoint after = game.checkpoint();
        game.saves().save("slot");
        setTile(game, "level/ground", 0, 0, 7);
        find(game, "level").delete();
        game.step(0);

        game.restore(before);
        assertThat(tile(game, "level/ground", 0, 0)).isEqualTo(1);
        game.restore(after);
        assertThat(tile(game, "level/ground", 0, 0)).isEqualTo(6);
        assertThat(after.hash()).isNotEqualTo(before.hash());

        game.saves().save("slot");
        setTile(game, "level/ground", 16, 0, 8);
        game.saves().load("slot");
        game.step(0);
        assertThat(IntStream.of(0, 16).map(x -> tile(game, "level/ground", x, 0)))
                .containsExactly(6, 2);

        folder.write("cave.tmx", map("", layer("name='ground'", "4,4,4,4,4,4,4,4")));
        Parts.get(game.world(), SavedGames.class).reload();
        assertThat(IntStream.of(0, 16).map(x -> tile(game, "level/ground", x, 0)))
                .containsExactly(6, 4);
    }

    @Test
    void anInstanceCoversItsRectangleWhateverItsKindsPivotAndScale() {
        Kineo game = folder.play(
                map("", """
                <objectgroup name='actors'>
                  <object name='big' type='big' x='8' y='4' width='24' height='12'/>
                  <object name='turned' class='guard' x='40' y='0' width='20' height='10' rotation='90'/>
                  <object name='spot' type='guard' x='30' y='30'><point/></object>
                </objectgroup>"""),
                "<kind id='guard' w='6' h='8' px='0.5' py='1'/><kind id='big' kn='guard' sx='-2' px='0.25'/>" + LEVEL);

        assertThat(bounds(find(game, "big"))).containsExactly(108.0, 54.0, 132.0, 66.0);
        assertThat(bounds(find(game, "turned"))).containsExactly(130.0, 50.0, 140.0, 70.0);
        assertThat(bounds(find(game, "spot"))).containsExactly(127.0, 72.0, 133.0, 80.0);
        assertThat(find(game, "big").parent()).contains(find(game, "level/actors"));
    }

    @Test
    void propertiesComeFromTheObjectItsTemplateAndItsTileAndStayText() {
        folder.write("set.tsx", """
                <tileset tilewidth='16' tileheight='16'><image source='tiles.png'/><tile id='2' type='sign'><properties>
                <property name='a' value='tile'/><property name='b' value='tile'/><property name='c' value='tile'/></properties></tile></tileset>""");
        folder.write("sign.tx", """
                <template><tileset firstgid='1' source='set.tsx'/><object gid='3'><properties>
                <property name='b' value='template'/><property name='C' value='template'/></properties></object></template>""");
        Kineo game = folder.play(
                map("", """
                <objectgroup><object id='7' name='door'/><object name='post' template='sign.tx' x='0' y='16'><properties>
                <property name='c' value='{1 + 1}'/><property name='on' type='bool' value='true'/><property name='x' value='99'/>
                <property name='to' type='object' value='7'/></properties></object></objectgroup>"""),
                "<kind id='sign' text='$a $b $c $on $to'><param id='a'/><param id='b'/><param id='c'/><param id='on'/><param id='to'/></kind>"
                        + LEVEL);

        assertThat(find(game, "post").text()).isEqualTo("tile template {1 + 1} 1 door");
        assertThat(new Project(game).files())
                .as("what is watched and packed")
                .map(file -> file.getFileName().toString())
                .contains("cave.tmx", "set.tsx", "sign.tx", "tiles.png");
        assertThat(corners(draw(game), 0))
                .as("a kind with no picture shows the tile")
                .containsExactly(100f, 50f, 116f, 66f);
    }

    @Test
    void aNameThatRepeatsOrIsNoIdOrIsTheScenesGivesNoId() {
        Kineo game = folder.play(map("", """
                <objectgroup name='o'><object name='twin'/><object name='twin'/><object name='two words'/><object name='self'/>
                <object name='hero'/><object name='exit'/><object/></objectgroup>"""), LEVEL + "<obj id='copy' res='cave'/><obj id='hero'/>");

        assertThat(find(game, "level/o").children()).map(Actor::name).containsExactly("", "", "", "", "", "exit");
        assertThat(find(game, "copy/o").children()).map(Actor::name).containsOnly("");
    }

    @Test
    void aMapThatIsMadeDuringPlayHasItsOwnNamesAndIsSaved() {
        Kineo game = folder.play(
                map("", GROUND + "<objectgroup name='o'><object name='exit'/></objectgroup>"),
                "<kind id='room' res='cave'/>");
        game.create("room");
        game.create("room");
        setTile(game, "room:2/ground", 0, 0, 8);
        game.saves().save("slot");
        game.saves().load("slot");
        game.step(0);

        assertThat(find(game, "room:2/exit").parent()).contains(find(game, "room:2/o"));
        assertThat(List.of(tile(game, "room:1/ground", 0, 0), tile(game, "room:2/ground", 0, 0)))
                .containsExactly(1, 8);
    }

    @Test
    void javaShowsAndSavesAMapWithNoScene() {
        Path file = folder.write(
                "cave.tmx",
                map(
                        "",
                        GROUND
                                + "<objectgroup name='o' parallaxx='0.5'><object name='path' type='route' x='5' y='6'><polyline points='0,0 10,4'/></object><object gid='1' y='16'/></objectgroup>"));
        Kineo game = MapFolder.game();
        TileMaps maps = game.service(TileMaps.class);
        TileMap cave = maps.load(file, Filter.NEAREST);
        List<String> warnings = new ArrayList<>();
        game.onWarning(warnings::add);
        maps.create("level", cave).saved(true);
        setTile(game, "level/ground", 32, 0, 8);
        game.saves().save("slot");
        setTile(game, "level/ground", 48, 0, 8);
        game.saves().load("slot");
        game.step(0);

        assertThat(IntStream.of(0, 32, 48).map(x -> tile(game, "level/ground", x, 0)))
                .containsExactly(1, 8, 0);
        assertThat(draw(game).quads()).isEqualTo(7);
        assertThat(draw(game).pictures()[0].filter()).isEqualTo(Filter.NEAREST);
        assertThat(warnings).isEmpty();
        assertThat(cave.objects("o").get(0).type()).isEqualTo("route");
        assertThat(cave.objects("o").get(0).points()).containsExactly(5, 6, 15, 10);
    }

    @Test
    void parallaxIsMeasuredFromTheMiddleOfTheViewToTheMapsOrigin() {
        Kineo game = folder.play(
                map(
                                "",
                                "<group offsetx='7' parallaxx='0.5'>"
                                        + layer("parallaxx='0.5' parallaxy='0'", "1,0,0,0,0,0,0,0") + "</group>")
                        .replace("<map ", "<map parallaxoriginx='20' parallaxoriginy='30' "),
                LEVEL);

        // The view's middle is at 60, 70 of the map, which is 40, 40 from the origin.
        assertThat(corners(draw(game), 0)).startsWith(100 + 7 + 0.75f * 40, 50f + 40);
    }

    @Test
    void aTileMayBeAPartOfAPictureAndBeFittedToTheGrid() {
        Kineo game = folder.play(map("", """
                <tileset firstgid='9' tilerendersize='grid' fillmode='preserve-aspect-fit'>
                <tile id='3' x='8' y='4' width='32' height='16'><image source='tiles.png'/></tile></tileset>""" + layer("", "12,0,0,0,0,0,0,0")), LEVEL);
        DrawList list = draw(game);

        assertThat(list.pictures()[0].frame(0, 0)).isEqualTo(Frame.of(8, 4, 32, 16));
        assertThat(corners(list, 0)).containsExactly(100f, 54f, 116f, 62f);
    }

    @Test
    void aFrameDrawsOnlyWhatIsInViewAndChunksHaveNoEdge() {
        String chunk = "<chunk x='%d' y='0' width='2' height='1'>1,1</chunk>";
        Kineo game = folder.play(
                map(
                                "",
                                "<layer name='a'><data encoding='csv'>" + chunk.formatted(-40_000_000)
                                        + chunk.formatted(0) + chunk.formatted(40_000_000) + "</data></layer>")
                        .replace("<map ", "<map infinite='1' "),
                LEVEL);
        setTile(game, "level/a", -20, -20, 2);

        assertThat(draw(game).quads()).isEqualTo(3);
        assertThat(corners(draw(game), 0)).startsWith(68f, 18f);
        assertThat(tile(game, "level/a", -16.0 * 39_999_999, 0)).isEqualTo(1);
    }

    @Test
    void tilesAreSolidByTheirShapesWithTheirFlipsOrWhole() {
        String solid = "<properties><property name='%s' type='bool' value='%s'/></properties>";
        Kineo game = folder.play(
                map(
                        "<tile id='0'><objectgroup><object x='0' y='16'><polygon points='0,0 16,-8 16,0'/></object></objectgroup></tile>"
                                + "<tile id='1'>" + solid.formatted("oneWay", true) + "</tile><tile id='2'>"
                                + solid.formatted("solid", false) + "</tile>",
                        layer("name='plain'", "2147483649,2,3,4,0,0,0,0") + "<group name='g'>"
                                + solid.formatted("solid", true) + layer("name='walls'", "0,0,3,4,0,0,0,4")
                                + "</group>"),
                LEVEL);
        List<Integer> told = new ArrayList<>();
        game.service(TileMaps.class).onChange(told::add);

        assertThat(solids(game, "level/plain", 0, 15))
                .containsExactly("0.0 0.0 false: 16,16 0,8 0,16", "16.0 0.0 true: 0,0 16,0 16,16 0,16");
        assertThat(solids(game, "level/g/walls", 0, 15)).containsExactly("48.0 0.0 false: 0,0 16,0 16,16 0,16");
        assertThat(solids(game, "level/g/walls", 16, 16)).as("touching counts").hasSize(2);
        setTile(game, "level/g/walls", 50, 1, 0);
        assertThat(solids(game, "level/g/walls", 0, 15)).isEmpty();
        assertThat(told).containsExactly(find(game, "level/g/walls").id());
    }

    private static List<String> solids(Kineo game, String layer, double top, double bottom) {
        List<String> found = new ArrayList<>();
        game.service(TileMaps.class)
                .solids(
                        find(game, layer).id(),
                        -1000,
                        top,
                        1000,
                        bottom,
                        (shape, x, y, oneWay) -> found.add(x + " " + y + " " + oneWay + ": " + shape));
        return found;
    }

    @ParameterizedTest
    @MethodSource("grids")
    void aPointIsInTheCellWhoseOutlineHoldsIt(Grid grid, Polygon outline) {
        Random random = new Random(1);
        for (int i = 0; i < 500; i++) {
            double x = random.nextDouble(-200, 200);
            double y = random.nextDouble(-200, 200);
            int column = grid.columnAt(x, y);
            int row = grid.rowAt(x, y);
            assertThat(outline.contains(x - grid.left(column, row), y - grid.top(column, row)))
                    .as("%s, %s", x, y)
                    .isTrue();
        }
    }

    static Stream<Arguments> grids() {
        Polygon diamond = Polygon.parse("16,0 32,10 16,20 0,10");
        return Stream.of(
                Arguments.of(new OrthogonalGrid(32, 20, false, false), Polygon.parse("0,0 32,0 32,20 0,20")),
                Arguments.of(new IsometricGrid(32, 20, 80), diamond),
                Arguments.of(new StaggeredGrid(32, 20, 0, true, false, 0), diamond),
                Arguments.of(new StaggeredGrid(32, 20, 0, false, true, 0).fromFirstCell(), diamond),
                Arguments.of(
                        new StaggeredGrid(32, 20, 8, false, false, 0), Polygon.parse("16,0 32,6 32,14 16,20 0,14 0,6")),
                Arguments.of(
                        new StaggeredGrid(32, 20, 8, true, true, 0),
                        Polygon.parse("12,0 20,0 32,10 20,20 12,20 0,10")));
    }

    @Test
    void attributesAndVariablesReadTilesFromTheStartAndAfterALoad() {
        Kineo game = folder.play(
                map("", GROUND),
                "<var id='first' value=\"{tile('level/ground', 16, 0)}\"/><obj id='gauge' z=\"{tile('level/ground', 0, 0)}\"><var id='own' value=\"{tile('level/ground', 0, 16)}\"/></obj>"
                        + LEVEL);
        assertThat(List.of(
                        find(game, "gauge").z(),
                        game.variable("first"),
                        find(game, "gauge").variable("own")))
                .containsExactly(1.0, 2.0, 3.0);

        setTile(game, "level/ground", 0, 0, 6);
        game.saves().save("slot");
        game.saves().load("slot");
        game.step(0);
        assertThat(find(game, "gauge").z()).isEqualTo(6);

        setTile(game, "level/ground", 0, 0, 7);
        assertThat(find(game, "gauge").z()).isEqualTo(7);
    }
}
