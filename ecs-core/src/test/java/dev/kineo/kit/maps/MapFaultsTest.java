package dev.kineo.kit.maps;

import static dev.kineo.kit.maps.MapFolder.layer;
import static dev.kineo.kit.maps.MapFolder.map;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Kineo;
import dev.kineo.draw.internal.DrawPass;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.LoadException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import org.joml.Matrix3x2d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class MapFaultsTest {
    private static final String LEVEL = "<obj id='level' res='cave'/>";

    private static final String JSON = """
            {"height":2,"width":4,"tilewidth":16,"tileheight":16,"orientation":"hexagonal","hexsidelength":8,"staggeraxis":"x","type":"map",
             "tilesets":[{"firstgid":1,"image":"tiles.png","tilewidth":16,"tileheight":16,"margin":1,"transparentcolor":"#ff00ff","tileoffset":{"x":1,"y":2},
               "tiles":[{"id":0,"type":"crate","animation":[{"tileid":1,"duration":50}],"properties":[{"name":"hp","type":"int","value":3}]}]}],
             "layers":[{"type":"group","name":"g","tintcolor":"#80ff0000","parallaxx":0.5,"layers":[
               {"type":"tilelayer","name":"a","width":4,"height":2,"data":[1,2,0,0,
                 3,2,1,0]},
               {"type":"imagelayer","image":"tiles.png","repeatx":true,"opacity":0.5},
               {"type":"objectgroup","objects":[{"gid":1,"x":3,"y":4},{"name":"p","polygon":[{"x":0,"y":0},{"x":5,"y":1},{"x":2,"y":9}]}]}]}]}""";

    private MapFolder folder;

    @BeforeEach
    void makeFolder(@TempDir Path path) {
        folder = new MapFolder(path);
        folder.write("loop.tx", "<template>\n<object template='loop.tx'/></template>");
    }

    private static String packed(int size, int bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(new byte[bytes]);
        }
        return "<layer width='%s' height='%1$s'><data encoding='base64' compression='zlib'>%s</data></layer>"
                .formatted(size, Base64.getEncoder().encodeToString(packed.toByteArray()));
    }

    static Stream<Arguments> faults() throws IOException {
        String sound = map("", layer("", "1,1,1,1,1,1,1,1"));
        return Stream.of(
                Arguments.of(
                        map("", layer("", "1,1,1,1,\n1,99,1,1")),
                        "cave.tmx:4:3",
                        "tile 99, which is in column 1 of row 1"),
                Arguments.of(map("", layer("", "1,1,1")), "cave.tmx:3:", "ends after 3 of its 4 x 2"),
                Arguments.of(map("", layer("", "1,1,1;1")), "cave.tmx:3:", "with commas"),
                Arguments.of(map("", packed(2, 4_000_000)), "cave.tmx:3:", "more than its 2 x 2"),
                Arguments.of(map("", packed(100_000, 16)), "cave.tmx:3:", "40,000,000 cells"),
                Arguments.of(
                        map("", packed(2, 16).replaceAll(".{8}</data>", "</data>")),
                        "cave.tmx:3:",
                        "damaged or cut short"),
                Arguments.of(map("", packed(2, 16).replace("zlib", "zstd")), "cave.tmx:3:", "CSV, zlib or gzip"),
                Arguments.of(sound.substring(0, sound.length() - 25), "cave.tmx:3:", "cut short"),
                Arguments.of(sound.replace("tiles.png", "tile.png"), "cave.tmx:2:", "did you mean \"tiles.png\""),
                Arguments.of(sound.replace("tiles.png", "loop.tx"), "cave.tmx:2:", "not a picture"),
                Arguments.of(sound.replace("tiles.png", "../tiles.png"), "cave.tmx:2:", "leaves the game's folder"),
                Arguments.of(sound.replace("orthogonal", "round"), "cave.tmx:1:", "use one of: orthogonal"),
                Arguments.of(
                        map("<tile id='0'><animation><frame tileid='8' duration='1'/></animation></tile>", ""),
                        "cave.tmx:2:",
                        "no tile 8"),
                Arguments.of(
                        map(
                                "",
                                "<tileset firstgid='9'><tile id='0' x='60' width='8'><image source='tiles.png'/></tile></tileset>"),
                        "cave.tmx:3:",
                        "outside its picture"),
                Arguments.of(
                        map("", "<tileset firstgid='9' source='cave.tmx'/>"),
                        "cave.tmx:1:",
                        "where a tileset is needed"),
                Arguments.of(
                        map("", "<objectgroup><object gid='9'/></objectgroup>"),
                        "cave.tmx:3:",
                        "no tileset has the tile 9"),
                Arguments.of(
                        map("", "<objectgroup><object template='loop.tx'/></objectgroup>"),
                        "loop.tx:2:",
                        "cannot name itself"),
                Arguments.of(JSON.replace("3,2,1,0", "3,77,1,0"), "cave.tmx:6:", "tile 77"),
                Arguments.of(JSON.substring(0, 400), "cave.tmx:3:", "cut short"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aFaultIsReportedOnceAtItsPlaceWithItsCure(String map, String place, String words) {
        folder.write("cave.tmx", map);

        assertThat(errors("cave.tmx", LEVEL + "<obj><run><set obj='level/ground' visible='0'/></run></obj>"))
                .singleElement()
                .asString()
                .contains(place, words);
    }

    @Test
    void aFaultyParameterIsReportedAtItsProperty() {
        folder.write(
                "cave.tmx",
                map(
                        "",
                        "<objectgroup><object type='crate'><properties>\n<property name='hp' value='many'/></properties></object></objectgroup>"));

        assertThat(errors("cave.tmx", "<kind id='crate' z='$hp'><param id='hp' value='1'/></kind>" + LEVEL))
                .singleElement()
                .asString()
                .contains("cave.tmx:4:28", "many");
    }

    @Test
    void aMapThatHoldsItselfThroughAKindIsRefused() {
        folder.write("cave.tmx", map("", "<objectgroup><object type='room'/><object type='room'/></objectgroup>"));

        assertThat(errors("cave.tmx", "<kind id='room' res='cave'/>" + LEVEL))
                .singleElement()
                .asString()
                .contains("contain itself");
    }

    @Test
    void aMapIsKnownByItsContent() {
        folder.write("cave.json", JSON);
        folder.write("cave.xml", "\ufeff<!-- saved by hand -->" + map("", ""));

        assertThat(errors("cave.json", LEVEL)).isEmpty();
        assertThat(errors("cave.xml", LEVEL)).isEmpty();
    }

    /** Whatever is changed, the map is refused with a message of the reader's, or it plays and is drawn. */
    @Test
    void noDamageBreaksTheReader() throws IOException {
        folder.write("post.tx", "<template><object name='post' width='4'><ellipse/></object></template>");
        List<String> seeds = List.of(
                JSON,
                map(
                        "<tile id='0' type='crate'><objectgroup><object x='1' width='8' height='8' rotation='30'/><object><polygon points='0,0 9,1 3,7'/></object></objectgroup>"
                                + "<animation><frame tileid='1' duration='20'/><frame tileid='2' duration='0'/></animation></tile>",
                        "<tileset firstgid='9' objectalignment='top' tilerendersize='grid'><tile id='2' x='1' y='1' width='9' height='7'><image source='tiles.png' trans='ff00ff'/></tile></tileset>"
                                + layer("name='a' offsetx='3' parallaxy='2'", "1,11,0,536870913,2,3,4,5")
                                + packed(2, 16)
                                + "<group opacity='0.5'><objectgroup><object gid='1' x='4' y='9' width='5'/><object template='post.tx' x='1'/></objectgroup></group>"),
                map(
                                "",
                                "<layer name='a'><data><chunk x='-16' y='0' width='2' height='1'><tile gid='1'/><tile/></chunk></data></layer>")
                        .replace("'orthogonal'", "'isometric' infinite='1'"));
        List<String> numbers = List.of(
                "0",
                "-1",
                "1",
                "2",
                "17",
                "0.5",
                "65536",
                "499999",
                "2147483648",
                "4294967295",
                "1e300",
                "-1e300",
                "",
                "x");
        Random random = new Random(1);
        Kineo game = MapFolder.game();
        int played = 0;
        int rounds = Integer.getInteger("kineo.rounds", 400);
        for (int round = 0; round < rounds; round++) {
            StringBuilder text = new StringBuilder(seeds.get(round % seeds.size()));
            for (int changes = 1 + random.nextInt(2); changes > 0; changes--) {
                List<MatchResult> spots = Pattern.compile(random.nextBoolean() ? "-?[\\d.]++" : "\\w++|\\W")
                        .matcher(text.toString())
                        .results()
                        .toList();
                MatchResult spot = spots.get(random.nextInt(spots.size()));
                text.replace(
                        spot.start(),
                        spot.end(),
                        random.nextInt(4) > 0
                                ? numbers.get(random.nextInt(numbers.size()))
                                : spots.get(random.nextInt(spots.size())).group());
            }
            folder.write("cave.tmx", text.toString());
            try {
                game.load(
                        folder.scene("cave.tmx", "<kind id='crate' z='$hp'><param id='hp' value='0'/></kind>" + LEVEL));
                game.step(0.1);
                DrawPass pass = new DrawPass(game.world(), List.of());
                pass.list.begin(0, 0, 320, 240, 0);
                assertThat(pass.run(new Matrix3x2d())).as("%s", text).isNull();
                played++;
            } catch (LoadException refused) {
                assertThat(refused.getMessage())
                        .as("%s", text)
                        .doesNotContain("failed with", "scene.xml")
                        .containsPattern("[;?] ");
            }
        }
        assertThat(played).isBetween(rounds / 10, rounds * 9 / 10);
    }

    private List<String> errors(String map, String contents) {
        return MapFolder.game().check(folder.scene(map, contents)).stream()
                .filter(Diagnostic::isError)
                .map(Diagnostic::toString)
                .toList();
    }

    @Test
    void aClassThatMissesAKindByItsLetterCaseIsWarnedOf() {
        folder.write(
                "cave.tmx",
                MapFolder.map(
                        "",
                        "<objectgroup><object type='Coin' x='1' y='1'/>\n<object type='rock' x='1' y='1'/></objectgroup>"));

        assertThat(MapFolder.game().check(folder.scene("cave.tmx", "<kind id='coin'/>" + LEVEL)))
                .filteredOn(warning -> warning.file().endsWith("cave.tmx"))
                .singleElement()
                .asString()
                .contains("cave.tmx:3:", "\"Coin\" does not name the kind \"coin\"");
    }
}
