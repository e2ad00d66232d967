package dev.kineo.load.internal.compile;

import dev.kineo.load.internal.definition.ObjectAttributes;
import dev.kineo.load.internal.read.CreateEffect;
import dev.kineo.xml.internal.Attribute;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A kind as it is declared: still XML, since it is compiled for each set of parameters. */
public final class Kind {
    /** The {@code kn} of an object that has no kind. */
    public static final String PLAIN = "sts";

    public final String id;
    public final Element element;

    /** The parameters, each with its default. */
    public final Map<String, AttributeValue> defaults = new LinkedHashMap<>();

    /** It contains itself, so it must not be expanded. */
    boolean broken;

    public boolean used;

    /** The parameters that stand somewhere that no expression can. */
    private final Set<String> pasted = new HashSet<>();

    Kind(String id, Element element, ElementType part, Compilation compilation) {
        this.id = id;
        this.element = element;
        ElementType param = Objects.requireNonNull(part.child("param"));
        Set<String> taken = new HashSet<>(List.of("id", "kn"));
        for (Element child : element.children()) {
            if (child.name().equals("param")) {
                declare(new Tag(child, param, Params.NONE, compilation.diagnostics), child, taken);
            }
        }
        survey(element, part);
    }

    boolean mayStayLive(String parameter) {
        return !pasted.contains(parameter);
    }

    private void declare(Tag tag, Element param, Set<String> taken) {
        String name = tag.name("id");
        if (!name.isEmpty() && !taken.add(name.toLowerCase(Locale.ROOT))) {
            tag.error(
                    "id",
                    "the parameter name %s is taken, as an attribute in any letter case; choose another"
                            .formatted(Diagnostics.quote(name)));
        } else if (!name.isEmpty()) {
            Attribute value = param.attribute("value");
            defaults.put(
                    name,
                    value == null
                            ? new AttributeValue("value", "", param.source(), param.start(), param.start())
                            : AttributeValue.of(value));
        }
    }

    private void survey(Element inner, ElementType part) {
        for (Attribute attribute : inner.attributes()) {
            String text = attribute.value();
            Field field = part.field(attribute.name());
            for (ParameterReference mention :
                    text.indexOf('$') < 0 ? List.<ParameterReference>of() : ParameterReference.in(text, field)) {
                if (!takesVariable(inner, field, text, mention)) {
                    pasted.add(mention.name());
                }
            }
        }
        for (Element child : inner.children()) {
            ElementType childPart = part.child(child.name());
            if (childPart != null) {
                survey(child, childPart);
            }
        }
    }

    private static boolean takesVariable(
            Element inner, @Nullable Field field, String text, ParameterReference mention) {
        if (mention.position() == ParameterReference.Position.VERBATIM) {
            return false;
        }
        if (inner.name().equals("create")) {
            return field == null || CreateEffect.passesOn(inner.name(), field.id());
        }
        boolean object = inner.name().equals("obj") || inner.name().equals("kind");
        if (field == null || (object && !List.of("", PLAIN).contains(inner.value("kn")))) {
            return false;
        }
        // An object's size and style must be known as its draws are compiled.
        boolean mayBeAlone = !object || ObjectAttributes.LATE.containsKey(field.id());
        return field.is(Field.Trait.EXPR)
                && (field.type() == FieldType.TEXT
                        || mention.position() == ParameterReference.Position.TERM
                        || (mayBeAlone && mention.isAlone(text)));
    }
}
