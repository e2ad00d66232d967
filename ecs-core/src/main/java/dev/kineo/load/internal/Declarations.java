package dev.kineo.load.internal;

import dev.kineo.xml.internal.Attribute;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.Literals;
import dev.kineo.xml.internal.Part;
import dev.kineo.xml.internal.Spot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The first pass: follows includes, and gathers resources, kinds and variables. Each file is read once. */
final class Declarations {
    /** The variables at the top level of all files, in document order. */
    final List<Pending> variables = new ArrayList<>();

    private final Compilation compilation;
    private final Diagnostics diagnostics;
    private final Part scene;
    private final Map<Path, Optional<Sheet>> sheets = new HashMap<>();
    private final Set<Path> reading = new LinkedHashSet<>();

    Declarations(Compilation compilation) {
        this.compilation = compilation;
        diagnostics = compilation.diagnostics;
        scene = compilation.loader.schema().root();
    }

    /** Null if the file is too broken, or too new, to be looked into. */
    @Nullable
    Sheet read(Document document, boolean shared) {
        Element root = document.root();
        if (root == null || !isReadable(root)) {
            return null;
        }
        Path file = document.source().file();
        Path identity = Folder.identity(file);
        Sheet sheet = new Sheet(file, root, new HashMap<>());
        if (shared) {
            compilation.sharedSources.add(document.source());
        }
        reading.add(identity);
        for (Element element : sheet.contents()) {
            Part part = Tag.partOf(element, scene, diagnostics);
            if (part != null && !element.name().equals("obj")) {
                declare(element, part, sheet, shared);
            }
        }
        reading.remove(identity);
        return sheet;
    }

    private boolean isReadable(Element root) {
        if (!root.name().equals("scene") && !root.name().equals("obj")) {
            diagnostics.unknown(
                    root.spot(),
                    "a scene's root is <scene> or <obj>, not " + Diagnostics.quote(root.name()),
                    root.name(),
                    List.of("scene"),
                    "is this a scene file?");
            diagnostics.dropWarnings(root.source());
            return false;
        }
        Attribute format = root.name().equals("scene") ? root.attribute("format") : null;
        if (format != null && isNewer(format.value())) {
            diagnostics.error(
                    Given.of(format).spot(),
                    "format=%s is too new: this Kineo reads format %s; update Kineo"
                            .formatted(Diagnostics.quote(format.value()), Loader.FORMAT));
            return false;
        }
        return true;
    }

    private static boolean isNewer(String format) {
        try {
            return Literals.number(format) > Loader.FORMAT;
        } catch (IllegalArgumentException reportedWithTheOtherAttributes) {
            return false;
        }
    }

    private void declare(Element element, Part part, Sheet sheet, boolean shared) {
        if (element.name().equals("kind")) {
            kind(element, part);
            return;
        }
        Tag tag = new Tag(element, part, Params.NONE, diagnostics);
        switch (element.name()) {
            case "res" -> {
                compilation.resources.declare(tag);
                compilation.cursors.declare(tag);
            }
            case "var" -> variables.add(new Pending(tag, shared));
            case "include" -> include(tag, sheet, shared || tag.flag("shared"));
            default -> tag.error(part + " belongs to an entity; put it inside an <obj>");
        }
    }

    private void kind(Element element, Part part) {
        // Its other attributes may hold parameters, so they are checked with each instance.
        List<Given> name =
                Stream.ofNullable(element.attribute("id")).map(Given::of).toList();
        Tag tag = new Tag(element, part, Params.NONE, name, diagnostics);
        String id = tag.name("id");
        Kind earlier = compilation.kinds.get(id);
        if (earlier != null && earlier.element.source() != Loader.BUILT_IN.source()) {
            tag.error("id", Compilation.duplicate("kind", id, earlier.element.spot(), element.spot()));
        } else if (!id.isEmpty()) {
            compilation.kinds.put(id, new Kind(id, element, part, compilation));
        }
    }

    private void include(Tag tag, Sheet into, boolean shared) {
        Spot spot = tag.spot("src");
        Path file = tag.isKnown("src") ? compilation.folder.find(tag.string("src"), spot, diagnostics) : null;
        if (file == null) {
            compilation.hasUnreadInclude = true;
            return;
        }
        Path identity = Folder.identity(file);
        if (reading.contains(identity)) {
            String cycle = Stream.concat(
                            reading.stream().dropWhile(other -> !other.equals(identity)), Stream.of(identity))
                    .map(compilation.folder::nameOf)
                    .collect(Collectors.joining(" > "));
            tag.error(
                    "src",
                    "a file cannot include itself, and this is a cycle: " + cycle + "; remove one of those includes");
        } else if (reading.size() >= Document.MAX_DEPTH) {
            tag.error(
                    "src",
                    "includes are nested over 200 deep, which is the limit; include the files from fewer levels");
        } else {
            if (!sheets.containsKey(identity)) {
                compilation.files.add(file);
                Sheet sheet = read(compilation.loader.read(file, diagnostics), shared);
                sheets.put(identity, Optional.ofNullable(sheet));
                compilation.hasUnreadInclude |= sheet == null;
                if (sheet != null && sheet.root().name().equals("scene")) {
                    notePivot(sheet);
                }
            }
            sheets.getOrDefault(identity, Optional.empty())
                    .ifPresent(sheet -> into.includes().put(tag.element, new Sheet.Inclusion(sheet, shared)));
        }
    }

    /** Of an included file's settings, only the pivot counts. */
    private void notePivot(Sheet sheet) {
        Tag settings = compilation.settings(sheet);
        List<Given> pivot = Stream.of("px", "py")
                .filter(settings::isKnown)
                .map(settings::given)
                .toList();
        if (!pivot.isEmpty()) {
            compilation.includedPivots.put(sheet.root().source(), pivot);
        }
    }

    /** A variable whose value is compiled once all names are known. */
    record Pending(Tag tag, boolean shared) {}
}
