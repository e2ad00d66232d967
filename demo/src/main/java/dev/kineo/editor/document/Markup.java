package dev.kineo.editor.document;

import dev.kineo.xml.internal.Attribute;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.ElementType;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.unbescape.xml.XmlEscape;

/** Works out the splices for one text, in that text's own style: its line ends, indents and quotes. */
public final class Markup {
    private static final Pattern LINE_END = Pattern.compile("\r\n|[\r\n]");
    private static final Pattern FIRST_INDENT = Pattern.compile("[\r\n]([ \t]+)<\\w");
    private static final Pattern REST_OF_LINE = Pattern.compile("[ \t]*(<!--[^\r\n>]*-->[ \t]*)?(?=[\r\n])");

    private final String text;

    public Markup(String text) {
        this.text = text;
    }

    /** An empty element. */
    public static String element(String name, Map<String, String> attributes) {
        return attributes.entrySet().stream()
                .map(entry -> attribute(entry.getKey(), entry.getValue()))
                .collect(Collectors.joining("", "<" + name, "/>"));
    }

    /** Gives an attribute a value. A new one goes where the schema lists it. */
    public Splice set(Item item, String name, String value) {
        Element element = item.element();
        Attribute attribute = element.attribute(name.toLowerCase(Locale.ROOT));
        if (attribute != null) {
            String written = attribute.value().equals(value)
                    ? text.substring(attribute.valueStart(), attribute.valueEnd())
                    : escape(value, text.charAt(attribute.valueEnd()));
            return replace(attribute.valueStart(), attribute.valueEnd(), written);
        }
        int at = element.start() + 1 + element.name().length();
        for (Attribute other : element.attributes()) {
            at = rank(item.type(), other.name()) <= rank(item.type(), name) ? other.end() : at;
        }
        return Splice.insert(at, attribute(name, value));
    }

    public Splice remove(Attribute attribute) {
        return replace(skipSpaceBack(attribute.start()), attribute.end(), "");
    }

    /** Puts XML into a parent, after one of its children or, with null, before them all. */
    public Splice insert(Item parent, @Nullable Item after, String xml) {
        Element element = parent.element();
        if (after != null) {
            int start = after.element().start();
            int end = after.element().end();
            Matcher rest = REST_OF_LINE.matcher(text).region(end, text.length());
            return startsLine(start)
                    ? Splice.insert(rest.lookingAt() ? rest.end() : end, onNewLine(indentAt(start), xml))
                    : Splice.insert(end, " " + indented(indentAt(start), xml));
        }
        if (!element.children().isEmpty()) {
            int first = element.children().get(0).start();
            return Splice.insert(
                    element.contentStart(),
                    startsLine(first) ? onNewLine(indentAt(first), xml) : " " + indented(indentAt(first), xml));
        }
        String indent = indentAt(element.start());
        String inner = onNewLine(indent + firstMatch(FIRST_INDENT, 1, "  "), xml) + onNewLine(indent, "");
        if (element.contentStart() < element.end()) {
            return replace(skipSpaceBack(element.contentEnd()), element.contentEnd(), inner);
        }
        String name = text.substring(
                element.start() + 1, element.start() + 1 + element.name().length());
        int slash = element.end() - (text.charAt(element.end() - 2) == '/' ? 2 : 1);
        return replace(skipSpaceBack(slash), element.end(), ">" + inner + "</" + name + ">");
    }

    /** Removes an element with the space before it, and so its line if it has one to itself. */
    public Splice remove(Item item) {
        Element element = item.element();
        Item parent = item.parent();
        if (parent != null && parent.children().size() == 1 && parent.parent() != null) {
            Element holder = parent.element();
            if (skipSpaceBack(element.start()) == holder.contentStart()
                    && skipSpaceBack(holder.contentEnd()) == element.end()) {
                return replace(holder.contentStart() - 1, holder.end(), "/>");
            }
        }
        if (!startsLine(element.start())) {
            return replace(skipSpaceBack(element.start()), element.end(), "");
        }
        int end = skipSpace(element.end());
        if (!LINE_END.matcher(text).region(end, text.length()).lookingAt()) {
            return replace(element.start(), element.end(), "");
        }
        int line = lineStart(element.start());
        return replace(line - (text.startsWith("\r\n", line - 2) ? 2 : 1), end, "");
    }

    /** An element as it is written, without the indent of its first line. */
    public String copy(Item item) {
        Element element = item.element();
        String written =
                LINE_END.matcher(text.substring(element.start(), element.end())).replaceAll("\n");
        String unclosed = element.contentStart() == element.end() && !written.endsWith("/>")
                ? written.substring(0, written.length() - 1).stripTrailing() + "/>"
                : written;
        return unclosed.replace("\n" + indentAt(element.start()), "\n");
    }

    /** Puts XML where an element stands, with its indent. */
    public Splice replace(Item item, String xml) {
        return replace(
                item.element().start(),
                item.element().end(),
                indented(indentAt(item.element().start()), xml));
    }

    public Splice replace(int start, int end, String inserted) {
        return new Splice(start, text.substring(start, end), inserted);
    }

    private static String attribute(String name, String value) {
        return " " + name + "=\"" + escape(value, '"') + '"';
    }

    /** Leaves the other quote and {@code >} alone, since expressions are full of them. */
    private static String escape(String value, char quote) {
        String escaped = XmlEscape.escapeXml10AttributeMinimal(value).replace("&gt;", ">");
        return quote == '"' ? escaped.replace("&apos;", "'") : escaped.replace("&quot;", "\"");
    }

    private static int rank(@Nullable ElementType type, String attribute) {
        int index = type == null ? -1 : type.indexOf(attribute);
        return index < 0 ? Integer.MAX_VALUE : index;
    }

    private String onNewLine(String indent, String xml) {
        return indented(indent, "\n" + xml);
    }

    private String indented(String indent, String xml) {
        String lineEnd = firstMatch(LINE_END, 0, "\n");
        return LINE_END.matcher(xml)
                .replaceAll("\n")
                .replaceAll("\n(?!\n)", "\n" + indent)
                .replace("\n", lineEnd);
    }

    private String firstMatch(Pattern pattern, int group, String otherwise) {
        Matcher matcher = pattern.matcher(text);
        return matcher.find() ? matcher.group(group) : otherwise;
    }

    private boolean startsLine(int offset) {
        return lineStart(offset) + indentAt(offset).length() == offset;
    }

    private String indentAt(int offset) {
        int start = lineStart(offset);
        return text.substring(start, Math.min(offset, skipSpace(start)));
    }

    private int lineStart(int offset) {
        int start = offset;
        while (start > 0 && text.charAt(start - 1) != '\n' && text.charAt(start - 1) != '\r') {
            start--;
        }
        return start;
    }

    private int skipSpace(int offset) {
        int end = offset;
        while (end < text.length() && (text.charAt(end) == ' ' || text.charAt(end) == '\t')) {
            end++;
        }
        return end;
    }

    private int skipSpaceBack(int offset) {
        int start = offset;
        while (start > 0 && text.charAt(start - 1) <= ' ') {
            start--;
        }
        return start;
    }
}
