package dev.kineo.art;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Writes Lamplighter's three levels as Tiled's maps, from sketches in text. Ground, {@code #}, and slopes go down to the sea.
 * {@code <} and {@code >} are steep slopes, {@code ab} and {@code cd} gentle ones, and {@code =} is a plank.
 */
final class Trails {
    private static final int SIDE = Terrain.SIDE;
    private static final int FLIPPED = 0x80000000;
    private static final int SKY_ROWS = 5;
    private static final int SEA_ROWS = 2;
    private static final String GROUND = "#<>abcd";
    private static final Map<Character, String> KINDS = Map.of(
            'H', "hero", 'o', "coin", 'C', "crab", 'G', "gull", '^', "urchin", 'L', "lantern", 'B', "beacon", 'F',
            "raft", 'E', "raft");

    private static final String SHORE = """
            |
            |                                          o o o
            |                                         ======
            |                 ooo
            |                              o      ooo                            ooo  oo         B
            |                    C        o o    =====                 ooo                  <########
            |              ab########>                         ####>          C   ^       ab
            |   H    ooo ab           >           C        L        >     ###########   ##
            |############              ###   ##################      ##""";

    private static final String STACKS = """
            |
            |
            |                                                                L   C
            |                                      G                     o #########>          G
            |                                                                        >       o o o
            |                                         o                  o            >                  B
            |                              L     o   ===            ooo                ###F          ########
            |            o o o          <#####  ===       ####cd
            |   H                   C  <                        cd   ^
            |########F          #######                           ######E
            |""";

    private static final String HEADLAND = """
            |
            |
            |                                                                              G                 B
            |                                                           L         ooo                   ab#######
            |                                                       o ######cd                o        <
            |                                                                 cd   C     o   ===    C <
            |                                           G           o           ######  ===       ####
            |                      G                  o o o
            |
            |                         o     L   C               ^
            |                        ===  ########F          ######E
            |                    o
            |            C  ^   ===
            |   H   ab########
            |#######""";

    private final List<String> sketch;
    private final int columns;
    private final int rows;
    private final StringBuilder objects = new StringBuilder();
    private int ids;

    private Trails(String text) {
        sketch = text.lines().map(line -> line.substring(1)).toList();
        columns = sketch.stream().mapToInt(String::length).max().orElseThrow();
        rows = SKY_ROWS + sketch.size() + SEA_ROWS;
    }

    static void write(Path folder) throws IOException {
        Files.writeString(folder.resolve("coast.tsx"), Terrain.tileset());
        Files.writeString(folder.resolve("shore.tmx"), new Trails(SHORE).map("#ffffff"));
        Files.writeString(folder.resolve("stacks.tmx"), new Trails(STACKS).map("#d9c4e8"));
        Files.writeString(folder.resolve("headland.tmx"), new Trails(HEADLAND).map("#8f93cf"));
    }

    private String map(String tint) {
        String layers = ridge("far", 0.15, 470, tint)
                + ridge("middle", 0.35, 380, tint)
                + ridge("near", 0.6, 270, tint)
                + layer("plants", this::plant)
                + layer("ground", this::ground)
                + things()
                + layer("sea", this::sea);
        return """
                <?xml version="1.0" encoding="UTF-8"?>
                <map version="1.10" orientation="orthogonal" renderorder="right-down" width="%s" height="%s" tilewidth="%s" tileheight="%3$s" infinite="0" parallaxoriginx="640" parallaxoriginy="%s" nextlayerid="%s" nextobjectid="%5$s">
                 <tileset firstgid="1" source="coast.tsx"/>
                %s</map>
                """.formatted(columns, rows, SIDE, rows * SIDE - 360, ids + 1, layers);
    }

    private String ridge(String name, double parallax, int height, String tint) {
        return """
                 <imagelayer id="%s" name="%s" offsety="%s" parallaxx="%s" parallaxy="%4$s" repeatx="1" tintcolor="%s">
                  <image source="res/%2$s.png" width="%s" height="%s"/>
                 </imagelayer>
                """.formatted(
                        ++ids, name, rows * SIDE - height, parallax, tint, Terrain.RIDGE_WIDTH, Terrain.RIDGE_HEIGHT);
    }

    /** The cells give a tile's id in the tileset, or -1. */
    private String layer(String name, java.util.function.IntBinaryOperator cells) {
        String data = IntStream.range(0, rows)
                .mapToObj(row -> IntStream.range(0, columns)
                        .mapToObj(column -> Integer.toUnsignedString(cells.applyAsInt(column, row) + 1))
                        .collect(Collectors.joining(",")))
                .collect(Collectors.joining(",\n"));
        return " <layer id=\"%s\" name=\"%s\" width=\"%s\" height=\"%s\">\n  <data encoding=\"csv\">\n%s\n</data>\n </layer>\n"
                .formatted(++ids, name, columns, rows, data);
    }

    private int ground(int column, int row) {
        char here = at(column, row);
        int slope = GROUND.indexOf(here);
        if (here == '=') {
            return at(column - 1, row) != '='
                    ? Terrain.PLANK_END
                    : at(column + 1, row) != '=' ? Terrain.PLANK_END | FLIPPED : Terrain.PLANK;
        }
        if (slope > 0) {
            return slopeTile(here, Terrain.SLOPES);
        }
        if (!isGround(column, row)) {
            return -1;
        }
        char above = at(column, row - 1);
        if (GROUND.indexOf(above) > 0) {
            return slopeTile(above, Terrain.UNDER_SLOPES);
        }
        int edges = (isGround(column - 1, row) ? 0 : 2) + (isGround(column + 1, row) ? 0 : 1);
        return here == '#'
                ? Terrain.TURF + edges
                : edges > 0 ? Terrain.ROCK + edges : Terrain.STONY + dice(column, row, 4);
    }

    private static int slopeTile(char slope, int first) {
        return first + "<ab>dc".indexOf(slope) % 3 + ("<ab".indexOf(slope) < 0 ? FLIPPED : 0);
    }

    private int plant(int column, int row) {
        if (at(column, row + 1) == '#' && at(column, row) == ' ' && dice(column, row, 5) < 3) {
            return Terrain.PLANTS + dice(row, column, 5);
        }
        int above = row;
        while (above >= 0 && at(column, above) != '=') {
            above--;
        }
        boolean underEnd = above >= 0 && (at(column - 1, above) != '=' || at(column + 1, above) != '=');
        return underEnd && !isGround(column, row) ? Terrain.POST : -1;
    }

    private int sea(int column, int row) {
        return row == rows - 1 ? Terrain.WAVES : -1;
    }

    private String things() {
        object("sea", "hazard", 0, rows * SIDE - 4, columns * SIDE, 200, "");
        object("", "wall", -SIDE, -rows * SIDE, SIDE, 2 * rows * SIDE, "");
        object("", "wall", columns * SIDE, -rows * SIDE, SIDE, 2 * rows * SIDE, "");
        // The hero comes last, and so is drawn over the rest.
        for (char thing : "LB^FEoCGH".toCharArray()) {
            for (int cell = 0; cell < columns * rows; cell++) {
                if (at(cell % columns, cell / columns) == thing) {
                    thing(thing, cell % columns * SIDE, cell / columns * SIDE);
                }
            }
        }
        return " <objectgroup id=\"%s\" name=\"things\" draworder=\"index\">\n%s </objectgroup>\n"
                .formatted(++ids, objects);
    }

    private void thing(char thing, int left, int top) {
        String kind = java.util.Objects.requireNonNull(KINDS.get(thing));
        switch (thing) {
            case 'F' -> object("", kind, left, top, 3 * SIDE, 18, property("dx", 8 * SIDE));
            case 'E' -> object("", kind, left, top, 3 * SIDE, 18, property("dy", -6 * SIDE));
            case 'o', 'G' -> object("", kind, left + SIDE / 2, top + SIDE / 2, 0, 0, "");
            default -> object(thing == 'H' || thing == 'B' ? kind : "", kind, left + SIDE / 2, top + SIDE, 0, 0, "");
        }
    }

    private static String property(String name, int value) {
        return "<properties><property name=\"%s\" type=\"int\" value=\"%s\"/></properties>".formatted(name, value);
    }

    private void object(String name, String kind, int x, int y, int width, int height, String properties) {
        objects.append("  <object id=\"%s\"%s type=\"%s\" x=\"%s\" y=\"%s\"%s>%s%s</object>\n"
                .formatted(
                        ++ids,
                        name.isEmpty() ? "" : " name=\"" + name + '"',
                        kind,
                        x,
                        y,
                        width == 0 ? "" : " width=\"%s\" height=\"%s\"".formatted(width, height),
                        properties,
                        width == 0 ? "<point/>" : ""));
    }

    private boolean isGround(int column, int row) {
        return IntStream.rangeClosed(0, row)
                .anyMatch(above -> GROUND.indexOf(at(Math.max(0, Math.min(columns - 1, column)), above)) >= 0);
    }

    private char at(int column, int row) {
        int line = row - SKY_ROWS;
        return line >= 0
                        && line < sketch.size()
                        && column >= 0
                        && column < sketch.get(line).length()
                ? sketch.get(line).charAt(column)
                : ' ';
    }

    private static int dice(int column, int row, int sides) {
        return new java.util.SplittableRandom(column * 7919L + row).nextInt(sides);
    }
}
