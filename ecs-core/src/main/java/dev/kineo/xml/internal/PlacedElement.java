package dev.kineo.xml.internal;

import dev.kineo.xml.Place;
import dev.kineo.xml.XmlElement;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;
import org.unbescape.xml.XmlEscape;

/** An element of the tree, as a module sees it. */
public record PlacedElement(Element element, Diagnostics diagnostics) implements XmlElement {
    private static final Pattern MARKUP = Pattern.compile("<!\\[CDATA\\[(.*?)]]>|<!--.*?-->", Pattern.DOTALL);

    @Override
    public String name() {
        return element.name();
    }

    @Override
    public boolean has(String attribute) {
        return attribute(attribute) != null;
    }

    @Override
    public String text(String attribute) {
        return element.value(attribute.toLowerCase(Locale.ROOT));
    }

    @Override
    public double number(String attribute) {
        if (!has(attribute)) {
            throw place().fault("<%s> needs %s; add %2$s=\"...\"".formatted(name(), attribute));
        }
        String text = text(attribute);
        double number = NumberUtils.toDouble(text, Double.NaN);
        if (!Double.isFinite(number) || Character.isLetter(text.charAt(text.length() - 1))) {
            throw place(attribute)
                    .fault(attribute + "=" + Diagnostics.quote(text)
                            + " is not a number; write one such as 12 or -0.5");
        }
        return number;
    }

    @Override
    public double number(String attribute, double otherwise) {
        return has(attribute) ? number(attribute) : otherwise;
    }

    @Override
    public String content() {
        String written = element.content();
        StringBuilder text = new StringBuilder(written.length());
        int copied = 0;
        for (Matcher markup = MARKUP.matcher(written); markup.find(); copied = markup.end()) {
            text.append(XmlEscape.unescapeXml(written.substring(copied, markup.start())))
                    .append(Objects.requireNonNullElse(markup.group(1), ""));
        }
        return text.append(XmlEscape.unescapeXml(written.substring(copied))).toString();
    }

    @Override
    public List<XmlElement> children() {
        return element.children().stream()
                .<XmlElement>map(child -> new PlacedElement(child, diagnostics))
                .toList();
    }

    @Override
    public Place place() {
        return new FilePlace(element.spot(), diagnostics);
    }

    @Override
    public Place place(String attribute) {
        Attribute found = attribute(attribute);
        return found == null ? place() : new FilePlace(element.source().at(found.trimmedStart()), diagnostics);
    }

    private @Nullable Attribute attribute(String name) {
        return element.attribute(name.toLowerCase(Locale.ROOT));
    }

    @Override
    public Place placeInContent(int index) {
        return new FilePlace(element.source().at(element.contentStart()).plus(index), diagnostics);
    }
}
