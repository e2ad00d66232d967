package dev.kineo.load.internal.compile;

import dev.kineo.load.internal.Loader;
import dev.kineo.xml.internal.Attribute;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Folder;
import dev.kineo.xml.internal.Literals;
import dev.kineo.xml.internal.SourceLocation;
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

    /** The modules' elements there. */
    final List<Tag> effects = new ArrayList<>();

    private final Compilation compilation;
    private final Diagnostics diagnostics;
    private final ElementType scene;
    private final Map<Path, Optional<SceneFile>> sceneFiles = new HashMap<>();
    private final Set<Path> reading = new LinkedHashSet<>();

    Declarations(Compilation compilation) {
        this.compilation = compilation;
        diagnostics = compilation.diagnostics;
        scene = compilation.loader.schema().root();
    }

    /** Null if the file is too broken, or too new, to be looked into. */
    @Nullable
    SceneFile read(Document document, boolean shared) {
        Element root = document.root();
        if (root == null || !isReadable(root)) {
            return null;
        }
        Path file = document.source().file();
        Path identity = Folder.identity(file);
        SceneFile sceneFile = new SceneFile(file, root, new HashMap<>());
        if (shared) {
            compilation.sharedSources.add(document.source());
        }
        reading.add(identity);
        for (Element element : sceneFile.contents()) {
            ElementType part = Tag.partOf(element, scene, diagnostics);
            if (part != null && !element.name().equals("obj")) {
                declare(element, part, sceneFile, shared);
            }
        }
        reading.remove(identity);
        return sceneFile;
    }

    /** The files that have been included. */
    Stream<SceneFile> files() {
        return sceneFiles.values().stream().flatMap(Optional::stream);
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
                    AttributeValue.of(format).spot(),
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

    private void declare(Element element, ElementType part, SceneFile sceneFile, boolean shared) {
        if (element.name().equals("kind")) {
            kind(element, part);
            return;
        }
        Tag tag = new Tag(element, part, Params.NONE, diagnostics);
        tag.parent = scene.id();
        switch (element.name()) {
            case "res" -> {
                compilation.resources.declare(tag);
                compilation.cursors.declare(tag);
            }
            case "var" -> variables.add(new Pending(tag, shared));
            case "control" -> {
                String id = tag.name("id");
                SourceLocation earlier = compilation.controls.putIfAbsent(id, element.spot());
                if (earlier != null && !id.isEmpty()) {
                    tag.error("id", Compilation.duplicate("control", id, earlier, element.spot()));
                }
                effects.add(tag);
            }
            case "include" -> include(tag, sceneFile, shared || tag.flag("shared"));
            default -> {
                if (compilation.loader.vocabulary().effects.containsKey(part.id())) {
                    effects.add(tag);
                } else {
                    tag.error(part + " belongs to an entity; put it inside an <obj>");
                }
            }
        }
    }

    private void kind(Element element, ElementType part) {
        // Its other attributes may hold parameters, so they are checked with each instance.
        List<AttributeValue> name = Stream.ofNullable(element.attribute("id"))
                .map(AttributeValue::of)
                .toList();
        Tag tag = new Tag(element, part, Params.NONE, name, diagnostics);
        String id = tag.name("id");
        Kind earlier = compilation.kinds.get(id);
        if (earlier != null && !earlier.element.source().isBuiltIn()) {
            tag.error("id", Compilation.duplicate("kind", id, earlier.element.spot(), element.spot()));
        } else if (!id.isEmpty()) {
            compilation.kinds.put(id, new Kind(id, element, part, compilation));
        }
    }

    private void include(Tag tag, SceneFile into, boolean shared) {
        SourceLocation spot = tag.spot("src");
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
            if (!sceneFiles.containsKey(identity)) {
                compilation.files.add(file);
                SceneFile sceneFile = read(compilation.loader.read(file, diagnostics), shared);
                sceneFiles.put(identity, Optional.ofNullable(sceneFile));
                compilation.hasUnreadInclude |= sceneFile == null;
                if (sceneFile != null && sceneFile.root().name().equals("scene")) {
                    notePivot(sceneFile);
                }
            }
            sceneFiles
                    .getOrDefault(identity, Optional.empty())
                    .ifPresent(
                            sceneFile -> into.includes().put(tag.element, new SceneFile.Inclusion(sceneFile, shared)));
        }
    }

    /** Of an included file's settings, only the pivot counts. */
    private void notePivot(SceneFile sceneFile) {
        Tag settings = compilation.settings(sceneFile);
        List<AttributeValue> pivot = Stream.of("px", "py")
                .filter(settings::isKnown)
                .map(settings::given)
                .toList();
        if (!pivot.isEmpty()) {
            compilation.includedPivots.put(sceneFile.root().source(), pivot);
        }
    }

    /** A variable whose value is compiled once all names are known. */
    record Pending(Tag tag, boolean shared) {}
}
