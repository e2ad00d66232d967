package dev.kineo.kit.maps.internal.read;

import dev.kineo.kit.maps.internal.MapProperty;
import dev.kineo.load.GameFile;
import dev.kineo.xml.Place;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** An element of TMX or an object of JSON. What is asked for as what it is not is a fault at its place. */
public sealed interface Part permits XmlPart, JsonPart {
    /** No place or size in pixels is larger, so that sums of them stay exact enough. */
    int MOST_PIXELS = 1_000_000_000;

    /** The root of a file of either format, which must be a map, a tileset or a template as wanted. */
    static Part root(GameFile file, String wanted) {
        Part root = head(file).startsWith("{") ? new JsonPart(file.json()) : new XmlPart(file.xml());
        if (!root.sort().equals(wanted) && !root.sort().isEmpty()) {
            throw root.place()
                    .fault("this file holds a %s, where a %s is needed; name the file that Tiled saved as the %2$s"
                            .formatted(quote(root.sort()), wanted));
        }
        return root;
    }

    /** How a file begins, less a byte order mark, the zero bytes of UTF-16 and white space. */
    static String head(GameFile file) {
        return new String(file.head(), StandardCharsets.ISO_8859_1)
                .replace("\0", "")
                .replaceFirst("^[\\s\\x80-\\xff]++", "");
    }

    /** A text of the file inside a message: on one line, and not too long. */
    static String quote(String text) {
        return '"' + StringUtils.abbreviate(text, 60).replaceAll("\\p{Cntrl}", " ") + '"';
    }

    /** An element's name, or an object's type. */
    String sort();

    boolean has(String key);

    /** Empty if it is absent. */
    String text(String key);

    double number(String key);

    Place place();

    Place place(String key);

    Optional<Part> part(String key);

    /** The elements of one name, or the items of one array. */
    List<Part> parts(String element, String array);

    List<Part> layers();

    List<Part> frames();

    List<MapProperty> properties();

    /** The picture of a tileset, a tile or a layer. */
    Optional<Image> image();

    /** Whether an object is an {@code ellipse} or a {@code point}. */
    boolean is(String shape);

    /** The corners of a {@code polygon} or a {@code polyline}, if an object is one. */
    Optional<double[]> points(String shape);

    /** What holds a tile layer's encoding, and its cells or chunks. */
    Part data();

    /** The cells of a layer or a chunk, if they are written as one text. */
    String content();

    Place placeInContent(int index);

    /** The same if they are written one by one. */
    double[] cells();

    Place placeOfCell(int index);

    default double number(String key, double otherwise, double least, double most) {
        double number = has(key) ? number(key) : otherwise;
        if (number < least || number > most) {
            throw place(key)
                    .fault("%s is %s; make it from %s to %s".formatted(key, text(key), (long) least, (long) most));
        }
        return number;
    }

    default double pixels(String key, double otherwise) {
        return number(key, otherwise, -MOST_PIXELS, MOST_PIXELS);
    }

    /** One that must be there. */
    default int integer(String key, int least, int most) {
        if (number(key) != Math.rint(number(key))) {
            throw place(key).fault("%s is %s; make it a whole number".formatted(key, text(key)));
        }
        return (int) number(key, 0, least, most);
    }

    default int integer(String key, int otherwise, int least, int most) {
        return has(key) ? integer(key, least, most) : otherwise;
    }

    default boolean flag(String key, boolean otherwise) {
        return has(key) ? Set.of("1", "true").contains(choice(key, "1", "0", "true", "false")) : otherwise;
    }

    /** One of some words, and the first if it is absent or empty. */
    default String choice(String key, String... options) {
        String word = text(key).isEmpty() ? options[0] : text(key);
        if (!List.of(options).contains(word)) {
            throw place(key).fault("%s is %s; use one of: %s".formatted(key, quote(word), String.join(", ", options)));
        }
        return word;
    }

    /** As {@code 0xaarrggbb}. */
    default int color(String key) {
        String digits = StringUtils.removeStart(text(key), '#');
        if (!digits.matches("\\p{XDigit}{6}|\\p{XDigit}{8}")) {
            throw place(key)
                    .fault("%s is %s, which is no colour; write #rrggbb or #aarrggbb".formatted(key, quote(text(key))));
        }
        return Integer.parseUnsignedInt(digits, 16) | (digits.length() == 6 ? 0xff000000 : 0);
    }

    /** Tiled 1.9 calls it the class, and all other versions the type. */
    default String type() {
        return text("type").isEmpty() ? text("class") : text("type");
    }

    /** A property as a kind's parameter takes it. */
    static MapProperty property(String name, String type, String value, Place place) {
        String plain = switch (type) {
            case "bool" -> value.equals("true") || value.equals("1") ? "1" : "0";
            case "color" -> value.replaceFirst("^#\\p{XDigit}{2}(?=\\p{XDigit}{6}$)", "#");
            default -> value;
        };
        return new MapProperty(name, plain, type.equals("object"), place.detached());
    }

    /** The keys of a part that name a picture and its transparent colour. */
    record Image(Part part, String source, String transparent) {}
}
