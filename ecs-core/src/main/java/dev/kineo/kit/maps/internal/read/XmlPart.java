package dev.kineo.kit.maps.internal.read;

import dev.kineo.kit.maps.internal.MapProperty;
import dev.kineo.xml.Place;
import dev.kineo.xml.XmlElement;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** An element of TMX. */
record XmlPart(XmlElement element) implements Part {
    private static final Set<String> LAYERS = Set.of("layer", "objectgroup", "imagelayer", "group");

    @Override
    public String sort() {
        return element.name().equals("layer") ? "tilelayer" : element.name();
    }

    @Override
    public boolean has(String key) {
        return element.has(key);
    }

    @Override
    public String text(String key) {
        return element.text(key);
    }

    @Override
    public double number(String key) {
        return element.number(key);
    }

    @Override
    public Place place() {
        return element.place();
    }

    @Override
    public Place place(String key) {
        return element.place(key);
    }

    @Override
    public Optional<Part> part(String key) {
        return parts(key, "").stream().findFirst();
    }

    @Override
    public List<Part> parts(String name, String array) {
        return element.children(name).stream().<Part>map(XmlPart::new).toList();
    }

    @Override
    public List<Part> layers() {
        return element.children().stream()
                .filter(child -> LAYERS.contains(child.name()))
                .<Part>map(XmlPart::new)
                .toList();
    }

    @Override
    public List<Part> frames() {
        return part("animation").map(animation -> animation.parts("frame", "")).orElse(List.of());
    }

    /** A text of several lines stands between the tags. */
    @Override
    public List<MapProperty> properties() {
        return element.children("properties").stream()
                .flatMap(all -> all.children("property").stream())
                .filter(property -> !Set.of("class", "list").contains(property.text("type")))
                .map(property -> Part.property(
                        property.text("name"),
                        property.text("type"),
                        property.has("value")
                                ? property.text("value")
                                : property.content().replace("\r\n", "\n"),
                        property.place("value")))
                .toList();
    }

    @Override
    public Optional<Image> image() {
        Optional<Part> image = part("image");
        if (image.flatMap(given -> given.part("data")).isPresent()) {
            throw image.get()
                    .place()
                    .fault("this picture is stored inside the file; save it as a PNG, and name that in Tiled");
        }
        return image.filter(given -> !given.text("source").isEmpty()).map(given -> new Image(given, "source", "trans"));
    }

    @Override
    public boolean is(String shape) {
        return part(shape).isPresent();
    }

    @Override
    public Optional<double[]> points(String shape) {
        return part(shape).map(XmlPart::points);
    }

    @Override
    public Part data() {
        return part("data").orElseThrow(() -> place().fault("this layer has no <data>; save the map again from Tiled"));
    }

    @Override
    public String content() {
        return element.content();
    }

    @Override
    public Place placeInContent(int index) {
        return element.placeInContent(index);
    }

    @Override
    public double[] cells() {
        return element.children("tile").stream()
                .mapToDouble(tile -> tile.number("gid", 0))
                .toArray();
    }

    @Override
    public Place placeOfCell(int index) {
        return element.children("tile").get(index).place("gid");
    }

    private static double[] points(Part shape) {
        double[] points = Stream.of(StringUtils.split(shape.text("points"), ", "))
                .mapToDouble(word -> NumberUtils.toDouble(word, Double.NaN))
                .toArray();
        if (points.length % 2 != 0 || !Arrays.stream(points).allMatch(number -> Math.abs(number) <= MOST_PIXELS)) {
            throw shape.place("points")
                    .fault("these are not points of a map; write pairs of pixels, as in 0,0 16,-8 32,0");
        }
        return points;
    }
}
