package dev.kineo.xml.internal;

import java.util.regex.Pattern;
import org.unbescape.xml.XmlEscape;

/**
 * An attribute and where it stands.
 *
 * @param source the file
 * @param name in lower case
 * @param start the offset of the name
 * @param valueStart just after the opening quote
 * @param valueEnd at the closing quote
 */
public record Attribute(Source source, String name, int start, int valueStart, int valueEnd) {
    private static final Pattern BREAK = Pattern.compile("\r\n|[\r\n\t]");

    /** Just after the closing quote. */
    public int end() {
        return valueEnd + 1;
    }

    /** The offset of the value's first character that is not a space. */
    public int trimmedStart() {
        int from = valueStart;
        while (from < valueEnd && isSpace(source.text[from])) {
            from++;
        }
        return from;
    }

    /** The value without the spaces round it. As XML has it, a line break is a space unless it is written as a reference. */
    public String value() {
        char[] text = source.text;
        int from = trimmedStart();
        int to = valueEnd;
        while (to > from && isSpace(text[to - 1])) {
            to--;
        }
        String raw = source.text(from, to);
        for (int i = from; i < to; i++) {
            if (text[i] == '&' || text[i] < ' ') {
                return XmlEscape.unescapeXml(BREAK.matcher(raw).replaceAll(" "));
            }
        }
        return raw;
    }

    static boolean isSpace(char c) {
        return c <= ' ' || (c > '~' && Character.isSpaceChar(c));
    }
}
