package dev.kineo.xml.internal;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An element and where it stands. It does not know its parent, so keeping one does not keep the whole tree. */
public final class Element {
    final int firstAttribute;
    int attributeCount;
    int contentStart;
    int contentEnd;
    int end;
    List<Element> children = List.of();

    private final AttributeTable table;
    private final String name;
    private final int start;

    Element(AttributeTable table, String name, int start) {
        this.table = table;
        this.name = name;
        this.start = start;
        firstAttribute = table.size();
    }

    /** One with no attributes and no text, which stands for something that is written at a place in another way. */
    public static Element standIn(String name, SourceLocation spot) {
        return new Element(new AttributeTable(spot.source(), 0), name, spot.offset());
    }

    /** In lower case. */
    public String name() {
        return name;
    }

    public Source source() {
        return table.source;
    }

    public SourceLocation spot() {
        return table.source.at(start);
    }

    /** The offset of its {@code <}. */
    public int start() {
        return start;
    }

    /** Just after the start tag. */
    public int contentStart() {
        return contentStart;
    }

    /** At the end tag; with none, the same as {@link #contentStart} and {@link #end}. */
    public int contentEnd() {
        return contentEnd;
    }

    /** Just after its last {@code >}. */
    public int end() {
        return end;
    }

    public List<Element> children() {
        return children;
    }

    public int attributeCount() {
        return attributeCount;
    }

    public Attribute attribute(int index) {
        return table.get(firstAttribute + Objects.checkIndex(index, attributeCount));
    }

    public List<Attribute> attributes() {
        return IntStream.range(0, attributeCount).mapToObj(this::attribute).toList();
    }

    /** The attribute of this name, which is given in lower case. */
    public @Nullable Attribute attribute(String name) {
        for (int i = firstAttribute; i < firstAttribute + attributeCount; i++) {
            if (table.name(i).equals(name)) {
                return table.get(i);
            }
        }
        return null;
    }

    /** An attribute's value; empty if there is none. */
    public String value(String name) {
        Attribute attribute = attribute(name);
        return attribute == null ? "" : attribute.value();
    }

    /** All between its tags, exactly as it is written. */
    public String content() {
        return table.source.text(contentStart, contentEnd);
    }

    @Override
    public String toString() {
        return "<" + name + "> at " + spot();
    }
}
