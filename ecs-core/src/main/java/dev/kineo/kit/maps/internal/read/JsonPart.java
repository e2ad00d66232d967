package dev.kineo.kit.maps.internal.read;

import dev.kineo.kit.maps.internal.MapProperty;
import dev.kineo.xml.JsonValue;
import dev.kineo.xml.Place;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;

/** An object of Tiled's JSON. */
record JsonPart(JsonValue object) implements Part {
    @Override
    public String sort() {
        return text("type");
    }

    @Override
    public boolean has(String key) {
        return object.find(key).isPresent();
    }

    @Override
    public String text(String key) {
        return object.find(key).map(JsonPart::text).orElse("");
    }

    @Override
    public double number(String key) {
        return object.get(key).number();
    }

    @Override
    public Place place() {
        return object.place();
    }

    @Override
    public Place place(String key) {
        return object.find(key).orElse(object).place();
    }

    @Override
    public Optional<Part> part(String key) {
        return object.find(key).map(JsonPart::new);
    }

    @Override
    public List<Part> parts(String element, String array) {
        return object.find(array).map(JsonValue::items).orElse(List.of()).stream()
                .<Part>map(JsonPart::new)
                .toList();
    }

    @Override
    public List<Part> layers() {
        return parts("", "layers");
    }

    @Override
    public List<Part> frames() {
        return parts("", "animation");
    }

    @Override
    public List<MapProperty> properties() {
        return parts("", "properties").stream()
                .filter(property -> !Set.of("class", "list").contains(property.text("type")))
                .map(property -> Part.property(
                        property.text("name"), property.text("type"), property.text("value"), property.place("value")))
                .toList();
    }

    @Override
    public Optional<Image> image() {
        return text("image").isEmpty() ? Optional.empty() : Optional.of(new Image(this, "image", "transparentcolor"));
    }

    @Override
    public boolean is(String shape) {
        return flag(shape, false);
    }

    @Override
    public Optional<double[]> points(String shape) {
        return object.find(shape)
                .map(unused -> parts("", shape).stream()
                        .flatMapToDouble(point -> DoubleStream.of(point.pixels("x", 0), point.pixels("y", 0)))
                        .toArray());
    }

    @Override
    public Part data() {
        return this;
    }

    @Override
    public String content() {
        return object.get("data").text();
    }

    @Override
    public Place placeInContent(int index) {
        return place("data");
    }

    @Override
    public double[] cells() {
        return object.get("data").numbers();
    }

    @Override
    public Place placeOfCell(int index) {
        return object.get("data").items().get(index).place();
    }

    private static String text(JsonValue value) {
        return switch (value.type()) {
            case NUMBER ->
                BigDecimal.valueOf(value.number()).stripTrailingZeros().toPlainString();
            case BOOLEAN -> value.flag() ? "1" : "0";
            default -> value.text();
        };
    }
}
