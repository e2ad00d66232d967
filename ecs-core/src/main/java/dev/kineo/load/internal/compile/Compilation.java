package dev.kineo.load.internal.compile;

import dev.kineo.expr.AccessLevel;
import dev.kineo.load.internal.Loader;
import dev.kineo.load.internal.check.Checker;
import dev.kineo.load.internal.check.Usage;
import dev.kineo.load.internal.definition.Body;
import dev.kineo.load.internal.definition.ObjectDefinition;
import dev.kineo.load.internal.definition.SceneDefinition;
import dev.kineo.load.internal.definition.VariableDefinition;
import dev.kineo.load.internal.read.CursorReader;
import dev.kineo.load.internal.read.TrackedFile;
import dev.kineo.scene.Picture;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.SceneSettings;
import dev.kineo.xml.LoadException;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Folder;
import dev.kineo.xml.internal.Source;
import dev.kineo.xml.internal.SourceLocation;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One scene being compiled. It lives on with the definition, to compile kinds for parameters that only play decides. */
public final class Compilation {
    public final Loader loader;
    public final Folder folder;
    public final Diagnostics diagnostics;
    public final Source source;
    public final Path file;

    /** Whether every body is compiled by itself, which is slower but gives each fault its place, and warnings. */
    public final boolean thorough;

    /** The variables that the game has already. */
    public final Set<String> gameVariables;

    public final ElementType objectPart;
    public final ElementType kindPart;
    public final Usage usage = new Usage();
    public final Resources resources;
    public final SceneTexts texts;
    public final CursorReader cursors = new CursorReader(this);
    public final ObjectCompiler objects;
    public final Map<String, Kind> kinds = new LinkedHashMap<>();
    public final Set<Source> sharedSources = new HashSet<>();
    public final Set<Path> files = new LinkedHashSet<>();

    /** The scene's own variables, and what its attributes need. */
    public final Body scene = new Body();

    /** The scene's own variables and the shared ones, in document order. */
    public final List<VariableDefinition> variables = new ArrayList<>();

    public final Map<String, VariableDefinition> shared = new HashMap<>();
    public final Set<String> variableNames = new HashSet<>();

    /** Where each of its controls is declared. */
    final Map<String, SourceLocation> controls = new LinkedHashMap<>();

    /** Its root, its variables and the modules' elements at its top level. Only a thorough compilation keeps them. */
    public final List<Tag> topLevel = new ArrayList<>();

    /** The names that its XML emits. */
    public final Set<String> emitted = new HashSet<>();

    /** The ids of the objects that another one gives a size. */
    public final Set<String> resized = new HashSet<>();
    /** The {@code px} and {@code py} that the roots of included files give. */
    final Map<Source, List<AttributeValue>> includedPivots = new HashMap<>();

    /** In a scene with prefabs, the ids that are written outside kinds, and those that prefabs have given so far. */
    final Set<String> objectIds = new HashSet<>();

    /** Whether an included file or a prefab is too broken to say what it declares. */
    boolean hasUnreadInclude;

    public double pivotX;
    public double pivotY;

    private final List<SceneDefinition.Top> tops = new ArrayList<>();
    private final Map<Element, int[]> unnamed = new HashMap<>();
    private final Set<Path> sharedFiles = new HashSet<>();
    private @Nullable Checker checker;

    public Compilation(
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
        diagnostics.askForModules(loader.vocabulary().providers);
        objectPart = Objects.requireNonNull(loader.schema().root().child("obj"));
        kindPart = Objects.requireNonNull(loader.schema().root().child("kind"));
        resources = new Resources(this);
        texts = new SceneTexts(this);
        objects = new ObjectCompiler(this);
    }

    public static String duplicate(String what, String id, SourceLocation first, SourceLocation again) {
        String where = first.source() == again.source() ? "line " + first.line() : first.toString();
        return "duplicate id: the %s %s is declared already, at %s; rename one"
                .formatted(what, Diagnostics.quote(id), where);
    }

    /** Null if the file is too broken to have a definition. A limit is thrown as a {@link LoadException}. */
    public @Nullable SceneDefinition compile(Document document) {
        files.add(file);
        Declarations declarations = new Declarations(this);
        loader.schema().kinds().forEach(builtIn -> declarations.read(builtIn, false));
        SceneFile sceneFile = declarations.read(document, false);
        if (sceneFile == null) {
            return null;
        }
        Expansion expansion = new Expansion(this);
        kinds.values().forEach(expansion::measure);
        expansion.count(sceneFile);

        Scope scope = new Scope(this, Params.NONE);
        Tag settings = settings(sceneFile);
        texts.title(scope, settings);
        pivotX = settings.number("px");
        pivotY = settings.number("py");
        SceneSettings sceneSettings = new SceneSettings(
                (int) settings.number("w"),
                (int) settings.number("h"),
                settings.color("bg"),
                settings.string("title"),
                settings.flag("stackable"),
                scope.value(settings, "volume", AccessLevel.WORLD),
                scope.asset(Picture.class, settings, "icon"),
                cursors.read(settings, "cursor"));
        VariableReader variableReader = new VariableReader(scope);
        declarations.variables.forEach(variable -> variableReader.read(variable.tag(), variable.shared()));
        scene.sections.addAll(resources.fallbacks.read(settings));
        scene.sections.addAll(scope.actions().attributes(settings));
        declarations.effects.forEach(tag -> scene.sections.add(scope.actions().effect(tag)));
        if (resources.hasPrefabs()) {
            declarations.files().forEach(each -> noteIds(each.contents()));
            noteIds(sceneFile.contents());
        }
        gather(sceneFile, null, expansion);
        if (tops.stream().mapToLong(top -> top.object().size()).sum() > Loader.MAX_OBJECTS) {
            throw refusal(sceneFile.root().spot(), Expansion.TOO_MANY);
        }
        new Checker(this, tops).checkScene();
        if (thorough) {
            resources.warnOfUnused();
            topLevel.add(settings);
            declarations.variables.forEach(variable -> topLevel.add(variable.tag()));
            topLevel.addAll(declarations.effects);
        }
        texts.endList();
        objects.forget();
        unnamed.clear();
        return new SceneDefinition(this, settings.string("id"), sceneSettings, tops);
    }

    /** The attributes of a file's {@code scene}; the defaults if its root is an object. */
    Tag settings(SceneFile sceneFile) {
        ElementType part = loader.schema().root();
        return sceneFile.root().name().equals("scene")
                ? new Tag(sceneFile.root(), part, Params.NONE, diagnostics)
                : new Tag(sceneFile.root(), part, Params.NONE, List.of(), diagnostics);
    }

    /** A file that a module is to read. */
    public TrackedFile open(Path path) {
        return new TrackedFile(
                path, new TrackedFile.Context(folder, loader.pictures(), diagnostics, files, loader.vocabulary()));
    }

    /** Compiles an instance during play. */
    public ObjectDefinition instance(Element blamed, List<AttributeValue> attributes) {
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
    public void judge(SourceLocation spot, boolean used, String warning) {
        if (spot.source() != source && !Loader.isBuiltIn(spot)) {
            usage.included.put(spot, used ? Optional.empty() : Optional.of(warning));
        } else if (!used && spot.source() == source) {
            diagnostics.warn(spot, warning);
        }
    }

    /** Reports a name that nothing declares, unless an include that could not be read may have. */
    public void undeclared(SourceLocation spot, String fault, String name, Collection<String> known, String cure) {
        if (hasUnreadInclude) {
            diagnostics.hush();
        } else {
            diagnostics.unknown(spot, fault, name, known, cure);
        }
    }

    /** Reports a control that neither the scene nor the game has. */
    void checkControl(String name, SourceLocation spot) {
        Set<String> ofGame = loader.vocabulary().gameControls.get();
        if (!controls.containsKey(name) && !ofGame.contains(name)) {
            List<String> known =
                    Stream.concat(controls.keySet().stream(), ofGame.stream()).toList();
            undeclared(
                    spot,
                    "there is no control " + Diagnostics.quote(name),
                    name,
                    known,
                    Diagnostics.choices(known, "declare it with <control>"));
        }
    }

    /** Reports a limit, after which nothing more is looked at. */
    LoadException refusal(SourceLocation spot, String message) {
        diagnostics.error(spot, message);
        return new LoadException(diagnostics.list());
    }

    private void noteIds(List<Element> elements) {
        for (Element element : elements) {
            if (element.name().equals("obj")) {
                objectIds.add(element.value("id"));
                noteIds(element.children());
            }
        }
    }

    private void gather(SceneFile sceneFile, @Nullable String sharedFile, Expansion expansion) {
        int[] count = unnamed.computeIfAbsent(sceneFile.root(), unused -> new int[1]);
        String fileName = sceneFile.root().source() == source
                ? ""
                : folder.nameOf(sceneFile.file()).replaceAll("[/:]", "|");
        for (Element element : sceneFile.contents()) {
            SceneFile.Inclusion inclusion =
                    element.name().equals("include") ? sceneFile.includes().get(element) : null;
            if (element.name().equals("obj")) {
                ObjectDefinition object = objects.object(element);
                String name = object.id.isEmpty() ? fileName + Node.ANONYMOUS + count[0]++ : object.id;
                tops.add(new SceneDefinition.Top(object, name, sharedFile));
            } else if (inclusion != null && expansion.count(inclusion.sceneFile()) > 0) {
                Path included = inclusion.sceneFile().file();
                if (!inclusion.shared() || sharedFiles.add(included)) {
                    gather(inclusion.sceneFile(), inclusion.shared() ? folder.nameOf(included) : sharedFile, expansion);
                }
            }
        }
    }
}
