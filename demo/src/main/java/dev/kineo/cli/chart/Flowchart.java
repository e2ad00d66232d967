package dev.kineo.cli.chart;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** A Mermaid flowchart. Its state diagram would not do, as that has no links between the insides of two frames. */
public final class Flowchart {
    private static final int MOST_LINKS = 500;
    private static final int MOST_CHARACTERS = 50_000;

    /**
     * All that Mermaid could take for its own syntax, for Markdown or for HTML. It finds "direction TB" even between
     * quotes.
     */
    private static final Pattern UNSAFE = Pattern.compile(
            "(?<=direction) |(?<![\\p{L}\\p{N}])[-_/]|[-_/](?![\\p{L}\\p{N}])|(?<!\\d)\\.|\\.(?!\\d)|[^\\p{L}\\p{M}\\p{N} ,=_/.-]");

    private final Map<String, Frame> frames = new LinkedHashMap<>();
    private final Map<String, String> loose = new LinkedHashMap<>();
    private final Set<String> links = new LinkedHashSet<>();
    private int nodes;

    /** The id of a node outside all frames, which is added if it is new. */
    String node(Shape shape, String label) {
        return node(loose, shape, label);
    }

    /** The same for a node in a frame. */
    String node(String frame, String title, Shape shape, String label) {
        return node(
                frames.computeIfAbsent(frame, unused -> new Frame(title, new LinkedHashMap<>())).nodes, shape, label);
    }

    void link(String from, Arrow arrow, String label, String to) {
        links.add(from + " " + arrow.line + (label.isEmpty() ? "" : "|" + quoted(label) + "|") + " " + to);
    }

    public boolean isTooLarge() {
        return links.size() > MOST_LINKS || toMermaid().length() > MOST_CHARACTERS;
    }

    public String toMermaid() {
        StringBuilder out = new StringBuilder("flowchart LR\n");
        int count = 0;
        for (Frame frame : frames.values()) {
            out.append("  subgraph o" + ++count + "[" + quoted(frame.title) + "]\n");
            frame.nodes.forEach((look, id) -> out.append("    " + id + look + "\n"));
            out.append("  end\n");
        }
        loose.forEach((look, id) -> out.append("  " + id + look + "\n"));
        links.forEach(link -> out.append("  " + link + "\n"));
        return out.append("  classDef initial stroke-width:3px\n  classDef any stroke-dasharray:4\n")
                .toString();
    }

    private String node(Map<String, String> among, Shape shape, String label) {
        return among.computeIfAbsent(shape.open + quoted(label) + shape.close, unused -> "n" + ++nodes);
    }

    private static String quoted(String text) {
        return '"'
                + UNSAFE.matcher(text.isEmpty() ? "?" : text)
                        .replaceAll(unsafe -> "#" + unsafe.group().codePointAt(0) + ";")
                + '"';
    }

    enum Shape {
        STATE("(", ")"),
        INITIAL("(", "):::initial"),
        ANY("(", "):::any"),
        NAME("{{", "}}"),
        SCENE("[[", "]]");

        private final String open;
        private final String close;

        Shape(String open, String close) {
            this.open = open;
            this.close = close;
        }
    }

    enum Arrow {
        SOLID("-->"),
        DOTTED("-.->"),
        WATCHED("-.-o");

        private final String line;

        Arrow(String line) {
            this.line = line;
        }
    }

    /** Its nodes are ids, by how they are written. */
    private record Frame(String title, Map<String, String> nodes) {}
}
