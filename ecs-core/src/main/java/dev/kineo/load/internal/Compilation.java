package dev.kineo.load.internal;

import dev.kineo.expr.internal.Reach;
import dev.kineo.scene.Picture;
import dev.kineo.scene.internal.Backdrop;
import dev.kineo.scene.internal.Node;
import dev.kineo.xml.LoadException;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.Part;
import dev.kineo.xml.internal.Source;
import dev.kineo.xml.internal.Spot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One scene being compiled. It lives on with the definition, to compile kinds for parameters that only play decides. */
final class Compilation {
    final Loader loader;
    final Folder folder;
    final Diagnostics diagnostics;
    final Source source;
    final Path file;

    /** Whether every body is compiled by itself, which is slower but gives each fault its place, and warnings. */
    final boolean thorough;

    /** The variables that the game has already. */
    final Set<String> gameVariables;

    final Part objectPart;
    final Part kindPart;
    final Usage usage = new Usage();
    final Resources resources;
    final CursorReader cursors = new CursorReader(this);
    final ObjectCompiler objects;
    final Map<String, Kind> kinds = new LinkedHashMap<>();
    final Set<Source> sharedSources = new HashSet<>();
    final Set<Path> files = new LinkedHashSet<>();

    /** The scene's own variables, and what its attributes need. */
    final Body scene = new Body();

    /** The scene's own variables and the shared ones, in document order. */
    final List<VariableDefinition> variables = new ArrayList<>();

    final Map<String, VariableDefinition> shared = new HashMap<>();
    final Set<String> variableNames = new HashSet<>();

    /** The names that its XML emits. */
    final Set<String> emitted = new HashSet<>();

    /** The ids of the objects that another one gives a size. */
    final Set<String> resized = new HashSet<>();
    /** The {@code px} and {@code py} that the roots of included files give. */
    final Map<Source, List<Given>> includedPivots = new HashMap<>();

    /** Whether an included file is too broken to say what it declares. */
    boolean hasUnreadInclude;

    double pivotX;
    double pivotY;

    private final List<SceneDefinition.Top> tops = new ArrayList<>();
    private final Map<Element, int[]> unnamed = new HashMap<>();
    private final Set<Path> sharedFiles = new HashSet<>();
    private @Nullable Checker checker;

    Compilation(
            Loader loader,
            Source source,
            Folder folder,
            Set<String> gameVariables,
            Diagnostics diagnostics,
            boolean thorough) {
        this.loader = loader;
        this.source = source;
        this.folder = folder;
        this.gameVariables = Set.copyOf(gameVariables);
        this.diagnostics = diagnostics;
        this.thorough = thorough;
        file = source.file();
        objectPart = Objects.requireNonNull(loader.schema().root().child("obj"));
        kindPart = Objects.requireNonNull(loader.schema().root().child("kind"));
        resources = new Resources(this);
        objects = new ObjectCompiler(this);
    }

    static String duplicate(String what, String id, Spot first, Spot again) {
        String where = first.source() == again.source() ? "line " + first.line() : first.toString();
        return "duplicate id: the %s %s is declared already, at %s; rename one"
                .formatted(what, Diagnostics.quote(id), where);
    }

    /** Null if the file is too broken to have a definition. A limit is thrown as a {@link LoadException}. */
    @Nullable
    SceneDefinition compile(Document document) {
        files.add(file);
        Declarations declarations = new Declarations(this);
        declarations.read(Loader.BUILT_IN, false);
        Sheet sheet = declarations.read(document, false);
        if (sheet == null) {
            return null;
        }
        Expansion expansion = new Expansion(this);
        kinds.values().forEach(expansion::measure);
        expansion.count(sheet);

        Scope scope = new Scope(this, Params.NONE);
        Tag settings = settings(sheet);
        pivotX = settings.number("px");
        pivotY = settings.number("py");
        Backdrop backdrop = new Backdrop(
                (int) settings.number("w"),
                (int) settings.number("h"),
                settings.color("bg"),
                settings.string("title"),
                settings.flag("stackable"),
                scope.value(settings, "volume", Reach.WORLD),
                scope.asset(Picture.class, settings, "icon"),
                cursors.read(settings, "cursor"));
        VariableReader variableReader = new VariableReader(scope);
        declarations.variables.forEach(variable -> variableReader.read(variable.tag(), variable.shared()));
        gather(sheet, null, expansion);
        if (tops.stream().mapToLong(top -> top.object().size()).sum() > Loader.MAX_OBJECTS) {
            throw refusal(sheet.root().spot(), Expansion.TOO_MANY);
        }
        new Checker(this, tops).checkScene();
        if (thorough) {
            resources.warnOfUnused();
        }
        objects.forget();
        unnamed.clear();
        return new SceneDefinition(this, settings.string("id"), backdrop, tops);
    }

    /** The attributes of a file's {@code scene}; the defaults if its root is an object. */
    Tag settings(Sheet sheet) {
        Part part = loader.schema().root();
        return sheet.root().name().equals("scene")
                ? new Tag(sheet.root(), part, Params.NONE, diagnostics)
                : new Tag(sheet.root(), part, Params.NONE, List.of(), diagnostics);
    }

    /** Compiles an instance during play. */
    ObjectDefinition instance(Element blamed, List<Given> attributes) {
        diagnostics.clear();
        long bodies = objects.compiledBodies();
        ObjectDefinition object = objects.instance(blamed, attributes);
        if (objects.compiledBodies() != bodies) {
            checker = checker == null ? new Checker(this, tops) : checker;
            checker.checkCreated(object);
        }
        if (diagnostics.hasErrors()) {
            objects.forget();
            diagnostics.throwIfErrors();
        }
        return object;
    }

    /** Warns of a state or a resource that is not used. One of an included file is left to the whole game's check. */
    void judge(Spot spot, boolean used, String warning) {
        if (spot.source() != source && !Loader.isBuiltIn(spot)) {
            usage.included.put(spot, used ? Optional.empty() : Optional.of(warning));
        } else if (!used && spot.source() == source) {
            diagnostics.warn(spot, warning);
        }
    }

    /** Reports a name that nothing declares, unless an include that could not be read may have. */
    void undeclared(Spot spot, String fault, String name, Collection<String> known, String cure) {
        if (hasUnreadInclude) {
            diagnostics.hush();
        } else {
            diagnostics.unknown(spot, fault, name, known, cure);
        }
    }

    /** Reports a limit, after which nothing more is looked at. */
    LoadException refusal(Spot spot, String message) {
        diagnostics.error(spot, message);
        return new LoadException(diagnostics.list());
    }

    private void gather(Sheet sheet, @Nullable String sharedFile, Expansion expansion) {
        int[] count = unnamed.computeIfAbsent(sheet.root(), unused -> new int[1]);
        String fileName = sheet.root().source() == source
                ? ""
                : folder.nameOf(sheet.file()).replaceAll("[/:]", "|");
        for (Element element : sheet.contents()) {
            Sheet.Inclusion inclusion =
                    element.name().equals("include") ? sheet.includes().get(element) : null;
            if (element.name().equals("obj")) {
                ObjectDefinition object = objects.object(element);
                String name = object.id.isEmpty() ? fileName + Node.ANONYMOUS + count[0]++ : object.id;
                tops.add(new SceneDefinition.Top(object, name, sharedFile));
            } else if (inclusion != null && expansion.count(inclusion.sheet()) > 0) {
                Path included = inclusion.sheet().file();
                if (!inclusion.shared() || sharedFiles.add(included)) {
                    gather(inclusion.sheet(), inclusion.shared() ? folder.nameOf(included) : sharedFile, expansion);
                }
            }
        }
    }
}
