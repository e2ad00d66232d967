package dev.kineo.cli;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.action.Ease;
import dev.kineo.input.Keys;
import dev.kineo.internal.util.Decimals;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import dev.kineo.xml.internal.Schema;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** The property schema as an XSD 1.0. Each attribute takes a value of its type, a parameter, or nothing. */
final class Xsd {
    private static final String PARAMETER = "parameter";
    private static final String EXPRESSION = "expression";

    private final Document document;
    private final Element root;
    private final Map<ElementType, String> typeNames = new LinkedHashMap<>();

    private Xsd(Document document, Schema schema) {
        this.document = document;
        root = add(document, "schema");
        Map<String, Integer> uses = new HashMap<>();
        for (ElementType part : schema.parts()) {
            // An element may mean different things in two places.
            int use = uses.merge(part.id(), 1, Integer::sum);
            typeNames.put(part, part.id() + "." + use);
        }
        element(root, schema.root());
        element(root, Objects.requireNonNull(schema.root().child("obj")));
        typeNames.keySet().forEach(this::complexType);

        restrict(PARAMETER, "pattern", List.of("(.*$.*)?"));
        restrict(EXPRESSION, "pattern", List.of(".*\\{.*"));
        restrict("color", "pattern", List.of("#([0-9a-fA-F]{3}){1,2}"));
        restrict("bool", "enumeration", List.of("1", "0", "true", "false", "yes", "no"));
        restrict("key", "enumeration", Keys.NAMES);
        restrict("ease", "enumeration", Ease.NAMED.stream().map(Ease::toString).toList());
        restrict("ease-with-arguments", "pattern", List.of("[a-zA-Z]+ ?\\(.*\\)"));
    }

    static String of(Schema schema) {
        try {
            Xsd xsd = new Xsd(
                    DocumentBuilderFactory.newDefaultNSInstance()
                            .newDocumentBuilder()
                            .newDocument(),
                    schema);
            Transformer writer = TransformerFactory.newDefaultInstance().newTransformer();
            writer.setOutputProperty(OutputKeys.INDENT, "yes");
            writer.setOutputProperty(OutputKeys.OMIT_XML_DECLARATION, "yes");
            writer.setOutputProperty("{http://xml.apache.org/xslt}indent-amount", "2");
            StringWriter text = new StringWriter();
            writer.transform(new DOMSource(xsd.document), new StreamResult(text));
            return text.toString();
        } catch (ParserConfigurationException | TransformerException brokenJdk) {
            throw new IllegalStateException(brokenJdk);
        }
    }

    private void element(Element parent, ElementType part) {
        describe(
                add(parent, "element", "name", part.id(), "type", Objects.requireNonNull(typeNames.get(part))),
                part.about().isEmpty() ? part.label() : part.about());
    }

    private void complexType(ElementType part) {
        Element type = add(root, "complexType", "name", Objects.requireNonNull(typeNames.get(part)));
        Element choice = add(type, "choice", "minOccurs", "0", "maxOccurs", "unbounded");
        part.children().forEach(child -> element(choice, child));
        if (part.children().isEmpty()) {
            // An empty choice would forbid even spaces between its tags.
            add(choice, "sequence");
        }
        for (Field field : part.fields()) {
            attribute(type, field, field.is(Field.Trait.EXPR) || part.creates());
        }
        if (part.isOpen()) {
            add(type, "anyAttribute", "processContents", "skip");
        }
    }

    private void attribute(Element type, Field field, boolean takesExpression) {
        Element attribute = add(type, "attribute", "name", field.id());
        if (field.is(Field.Trait.REQUIRED)) {
            attribute.setAttribute("use", "required");
        }
        describe(attribute, description(field));
        String members = switch (field.type()) {
            case BOOL, COLOR, KEY -> field.type().id() + " " + PARAMETER;
            case EASE -> "ease ease-with-arguments " + PARAMETER;
            case FLOAT, INT, CHOICE -> PARAMETER;
            default -> "";
        };
        if (members.isEmpty()) {
            attribute.setAttribute("type", "xs:string");
            return;
        }
        Element union = add(
                add(attribute, "simpleType"),
                "union",
                "memberTypes",
                takesExpression ? members + " " + EXPRESSION : members);
        if (field.type() == FieldType.CHOICE) {
            facets(add(union, "simpleType"), "enumeration", field.options());
        } else if (field.type().isNumber()) {
            number(add(union, "simpleType"), field);
            if (!field.options().isEmpty()) {
                facets(add(union, "simpleType"), "enumeration", field.options());
            }
        }
    }

    private void number(Element type, Field field) {
        boolean whole = field.type() == FieldType.INT;
        Element range = add(type, "restriction", "base", whole ? "xs:integer" : "xs:double");
        if (field.is(Field.Trait.POSITIVE) && field.min() <= 0) {
            add(range, "minExclusive", "value", "0");
        } else if (Double.isFinite(field.min())) {
            add(range, "minInclusive", "value", Decimals.plain(whole ? Math.ceil(field.min()) : field.min()));
        }
        if (Double.isFinite(field.max())) {
            add(range, "maxInclusive", "value", Decimals.plain(whole ? Math.floor(field.max()) : field.max()));
        }
    }

    private static String description(Field field) {
        return (field.label() + ". " + field.about()).strip()
                + (field.value().isEmpty() ? "" : " Default: " + field.value() + ".")
                + (field.is(Field.Trait.EXPR) && field.type().isNumber() ? " May be an {expression}." : "");
    }

    private void restrict(String name, String facet, List<String> values) {
        facets(add(root, "simpleType", "name", name), facet, values);
    }

    private void facets(Element type, String facet, List<String> values) {
        Element restriction = add(type, "restriction", "base", "xs:token");
        values.forEach(value -> add(restriction, facet, "value", value));
    }

    private void describe(Element declaration, String text) {
        add(add(declaration, "annotation"), "documentation").setTextContent(text);
    }

    @CanIgnoreReturnValue
    private Element add(Node parent, String name, String... attributesAndValues) {
        Element element = document.createElementNS(XMLConstants.W3C_XML_SCHEMA_NS_URI, "xs:" + name);
        for (int i = 0; i < attributesAndValues.length; i += 2) {
            element.setAttribute(attributesAndValues[i], attributesAndValues[i + 1]);
        }
        parent.appendChild(element);
        return element;
    }
}
