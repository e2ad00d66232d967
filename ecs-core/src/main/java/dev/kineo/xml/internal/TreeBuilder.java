package dev.kineo.xml.internal;

import java.nio.CharBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.attoparser.AbstractMarkupHandler;
import org.attoparser.MarkupParser;
import org.attoparser.ParseException;
import org.attoparser.config.ParseConfiguration;
import org.jspecify.annotations.Nullable;

/** Keeps the element stack for a tokeniser whose own checks are off, so that the messages and the leniency are ours. */
final class TreeBuilder extends AbstractMarkupHandler {
    /** The bytes of {@code <?}, read as one character of UTF-16. */
    private static final String MISREAD_DECLARATION = Character.toString(0x3c3f);

    private static final int MAX_ATTRIBUTES = 1000;
    private static final int NAME_SLOTS = 256;
    private static final char UNDECODED = '\ufffd';
    private static final Pattern DECLARATION = Pattern.compile("\\s*+<\\?xml\\s[^<>]*\\?>", Pattern.CASE_INSENSITIVE);
    private static final Pattern ENCODING = Pattern.compile("encoding\\W++([\\w-]++)", Pattern.CASE_INSENSITIVE);
    private static final Pattern UNKNOWN_ENTITY = Pattern.compile("&(?!(?:amp|lt|gt|quot|apos);)[a-zA-Z]\\w{0,30};");

    private final Source source;
    private final char[] text;
    private final Set<String> unclosed;
    private final Diagnostics diagnostics;
    private final AttributeTable table;
    private final Deque<Element> open = new ArrayDeque<>();

    /** The children found so far of all open elements, and above them each of those elements itself. */
    private final List<Element> found = new ArrayList<>();

    private final char[][] spellings = new char[NAME_SLOTS][];
    private final String[] names = new String[NAME_SLOTS];
    private @Nullable Element tag;
    private @Nullable Element loose;
    private final int declarationEnd;
    private int reached;

    private TreeBuilder(Source source, Set<String> unclosed, Diagnostics diagnostics) {
        this.source = source;
        this.text = source.text;
        this.unclosed = unclosed;
        this.diagnostics = diagnostics;
        table = new AttributeTable(source);
        Matcher declaration = DECLARATION.matcher(CharBuffer.wrap(text));
        declarationEnd = declaration.lookingAt() ? declaration.end() : 0;
        reached = declarationEnd;
    }

    static @Nullable Element parse(Source source, Set<String> unclosed, Diagnostics diagnostics) {
        TreeBuilder builder = new TreeBuilder(source, unclosed, diagnostics);
        ParseConfiguration lenient = ParseConfiguration.xmlConfiguration();
        lenient.setElementBalancing(ParseConfiguration.ElementBalancing.NO_BALANCING);
        lenient.setNoUnmatchedCloseElementsRequired(false);
        lenient.setUniqueAttributesInElementRequired(false);
        lenient.setXmlWellFormedAttributeValuesRequired(false);
        lenient.setUniqueRootElementPresence(ParseConfiguration.UniqueRootElementPresence.NOT_VALIDATED);
        lenient.getPrologParseConfiguration().setValidateProlog(false);
        try {
            // The declaration has done its work in decoding, and the tokeniser is strict about its spelling.
            int from = builder.declarationEnd;
            new MarkupParser(lenient, 0, 0).parse(source.text, from, source.text.length - from, builder);
            return builder.root();
        } catch (Broken broken) {
            diagnostics.error(source.at(broken.offset), broken.fault);
        } catch (ParseException malformed) {
            int at = builder.tag == null ? builder.next('<', builder.reached) : builder.tag.start();
            diagnostics.error(
                    source.at(at),
                    Diagnostics.quote(source.text(at, Math.min(builder.next('\n', at), at + 100))
                                    .strip())
                            + " is malformed or never ends; look for a missing quote, > or -->");
        }
        diagnostics.dropWarnings(source);
        return null;
    }

    @Override
    public void handleOpenElementStart(char[] buffer, int offset, int length, int line, int col) throws Broken {
        if (open.isEmpty() && !found.isEmpty()) {
            throw new Broken(offset - 1, "a file has one root element, and this is a second; move it into the first");
        }
        if (open.size() == Document.MAX_DEPTH) {
            throw new Broken(
                    offset - 1, "elements are nested over 200 deep, which is the limit; is an end tag missing?");
        }
        tag = new Element(table, name(offset, length), offset - 1);
        found.add(tag);
        loose = null;
        reached = offset + length;
    }

    @Override
    public void handleOpenElementEnd(char[] buffer, int offset, int length, int line, int col) {
        Element element = endStartTag();
        if (unclosed.contains(element.name())) {
            loose = element;
        } else {
            open.push(element);
        }
    }

    @Override
    public void handleStandaloneElementStart(
            char[] buffer, int offset, int length, boolean minimized, int line, int col) throws Broken {
        handleOpenElementStart(buffer, offset, length, line, col);
    }

    @Override
    public void handleStandaloneElementEnd(
            char[] buffer, int offset, int length, boolean minimized, int line, int col) {
        endStartTag();
    }

    @Override
    public void handleAttribute(
            char[] buffer,
            int nameOffset,
            int nameLen,
            int nameLine,
            int nameCol,
            int operatorOffset,
            int operatorLen,
            int operatorLine,
            int operatorCol,
            int valueContentOffset,
            int valueContentLen,
            int valueOuterOffset,
            int valueOuterLen,
            int valueLine,
            int valueCol)
            throws Broken {
        Element element = Objects.requireNonNull(tag);
        if (valueOuterLen != valueContentLen + 2) {
            throw new Broken(
                    nameOffset, malformedAttribute(source.text(nameOffset, nameOffset + nameLen), operatorLen));
        }
        if (element.attributeCount == MAX_ATTRIBUTES) {
            throw new Broken(nameOffset, "an element may have 1,000 attributes at most; remove some");
        }
        reached = valueOuterOffset + valueOuterLen;
        String name = name(nameOffset, nameLen);
        if (element.attribute(name) != null) {
            diagnostics.error(
                    source.at(nameOffset), "the attribute " + Diagnostics.quote(name) + " is given twice; remove one");
        } else if (!name.equals("xmlns") && !(open.isEmpty() && name.indexOf(':') > 0)) {
            checkValue(name, valueContentOffset, valueContentOffset + valueContentLen);
            table.add(name, nameOffset, valueContentOffset, valueContentOffset + valueContentLen);
            element.attributeCount++;
        }
    }

    @Override
    public void handleCloseElementStart(char[] buffer, int offset, int length, int line, int col) throws Broken {
        String name = name(offset, length);
        Element element = loose != null && loose.name().equals(name) ? loose : open.poll();
        if (element == null) {
            throw new Broken(offset - 2, "the end tag " + Diagnostics.quote(name) + " closes nothing; remove it");
        }
        if (!element.name().equals(name)) {
            String fault = unclosed.contains(name)
                    ? "<%s> holds nothing, and is itself a part of <%s> of line %s; remove </%1$s>, and put the rest beside it"
                    : "</%s> stands where <%s> of line %s is still open; close that with </%2$s>, or end its tag with />";
            throw new Broken(
                    offset - 2,
                    fault.formatted(name, element.name(), element.spot().line()));
        }
        int first = found.lastIndexOf(element) + 1;
        List<Element> children = found.subList(first, found.size());
        element.children = List.copyOf(children);
        children.clear();
        element.contentEnd = offset - 2;
        reached = next('>', offset) + 1;
        element.end = reached;
        loose = null;
    }

    @Override
    public void handleText(char[] buffer, int offset, int length, int line, int col) {
        for (int i = offset; i < offset + length; i++) {
            if (!Attribute.isSpace(text[i])) {
                String stray =
                        source.text(i, Math.min(offset + length, i + 100)).strip();
                diagnostics.warn(
                        source.at(i),
                        "the stray text " + Diagnostics.quote(stray)
                                + " is ignored; put it in an attribute or in a <!-- comment -->");
                return;
            }
        }
    }

    @Override
    public void handleCDATASection(char[] buffer, int offset, int length, int outer, int outerLen, int line, int col) {
        handleText(buffer, offset, length, line, col);
        reached = outer + outerLen;
    }

    @Override
    public void handleComment(char[] buffer, int offset, int length, int outer, int outerLen, int line, int col) {
        reached = outer + outerLen;
    }

    @Override
    public void handleDocType(
            char[] buffer,
            int keywordOffset,
            int keywordLen,
            int keywordLine,
            int keywordCol,
            int elementNameOffset,
            int elementNameLen,
            int elementNameLine,
            int elementNameCol,
            int typeOffset,
            int typeLen,
            int typeLine,
            int typeCol,
            int publicIdOffset,
            int publicIdLen,
            int publicIdLine,
            int publicIdCol,
            int systemIdOffset,
            int systemIdLen,
            int systemIdLine,
            int systemIdCol,
            int internalSubsetOffset,
            int internalSubsetLen,
            int internalSubsetLine,
            int internalSubsetCol,
            int outerOffset,
            int outerLen,
            int outerLine,
            int outerCol)
            throws Broken {
        reached = outerOffset + outerLen;
        int entity = source.text(outerOffset, reached).indexOf("<!ENTITY");
        if (entity >= 0) {
            throw new Broken(
                    outerOffset + entity,
                    "the file declares an entity, and no DTD is read; remove the DOCTYPE and write the text in its place");
        }
    }

    /** The end of a sentence about something that decoding has garbled. */
    private String undecoded() {
        Matcher declared = ENCODING.matcher(source.text(0, declarationEnd));
        String name = declared.find() ? declared.group(1) : "";
        String declaration = "<?xml version=\"1.0\" encoding=\"%s\"?>";
        return "holds bytes that are not valid in the file's encoding; save the file as UTF-8, or "
                + (name.isEmpty() || name.toLowerCase(Locale.ROOT).startsWith("utf")
                        ? "declare the encoding that it has in the first line: " + declaration.formatted("windows-1251")
                        : "put its declaration at the very start, spelt just so: " + declaration.formatted(name));
    }

    private String malformedAttribute(String name, int operatorLength) {
        if (name.indexOf(UNDECODED) >= 0) {
            return "this attribute " + undecoded();
        }
        if (name.startsWith("<")) {
            return "the tag before " + Diagnostics.quote(name) + " does not end; add its > or />";
        }
        return (operatorLength == 0 ? "there is no = after " : "there are no straight quotes round the value of ")
                + Diagnostics.quote(name) + "; write an attribute as name=\"value\"";
    }

    private Element root() throws Broken {
        Element inner = open.peek();
        if (inner != null) {
            throw new Broken(
                    inner.start(),
                    "<%s> is never closed; add </%1$s>. Was the file cut short?".formatted(inner.name()));
        }
        if (found.isEmpty()) {
            throw new Broken(0, whyThereIsNoElement());
        }
        return found.get(0);
    }

    private String whyThereIsNoElement() {
        String start = source.text(0, Math.min(text.length, 4));
        if (start.indexOf(0) >= 0) {
            return "the file is binary, or in an encoding that it does not declare; save it as UTF-8";
        }
        return start.startsWith(MISREAD_DECLARATION)
                ? "the file declares UTF-16 but is not saved in it; remove the declaration and save it as UTF-8"
                : "the file is empty, or is not XML: it has no element; begin it with its root element";
    }

    private Element endStartTag() {
        Element element = Objects.requireNonNull(tag);
        reached = next('>', reached) + 1;
        element.contentStart = reached;
        element.contentEnd = reached;
        element.end = reached;
        tag = null;
        return element;
    }

    private void checkValue(String name, int from, int to) {
        boolean entities = false;
        for (int i = from; i < to; i++) {
            entities |= text[i] == '&';
            if (text[i] == UNDECODED) {
                diagnostics.error(source.at(from), "the value of " + Diagnostics.quote(name) + " " + undecoded());
                return;
            }
        }
        Matcher entity = entities ? UNKNOWN_ENTITY.matcher(source.text(from, to)) : null;
        if (entity != null && entity.find()) {
            diagnostics.error(
                    source.at(from + entity.start()),
                    "XML has no entity " + entity.group() + "; type the character itself, or write &amp; for &");
        }
    }

    private int next(char wanted, int from) {
        int at = Math.min(from, text.length);
        while (at < text.length && text[at] != wanted) {
            at++;
        }
        return at;
    }

    /** A name in lower case. A file repeats a few names very often, so the last of each hash is remembered. */
    private String name(int offset, int length) throws Broken {
        int hash = 0;
        for (int i = offset; i < offset + length; i++) {
            hash = hash * 31 + text[i];
        }
        int slot = hash & (NAME_SLOTS - 1);
        char[] known = spellings[slot];
        if (known == null || !Arrays.equals(known, 0, known.length, text, offset, offset + length)) {
            String name = source.text(offset, offset + length);
            if (name.indexOf(UNDECODED) >= 0 || name.indexOf(0) >= 0) {
                throw new Broken(offset, "this name " + undecoded());
            }
            spellings[slot] = name.toCharArray();
            names[slot] = name.toLowerCase(Locale.ROOT);
        }
        return names[slot];
    }

    /** A fault after which the tree would be guesswork. */
    static final class Broken extends ParseException {
        private final int offset;
        private final String fault;

        Broken(int offset, String fault) {
            super(fault);
            this.offset = offset;
            this.fault = fault;
        }
    }
}
