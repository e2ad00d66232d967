package dev.kineo.load.internal.check;

import dev.kineo.load.Translator;
import dev.kineo.load.WrittenText;
import dev.kineo.load.internal.Loader;
import dev.kineo.load.internal.Vocabulary;
import dev.kineo.load.internal.compile.Resources;
import dev.kineo.load.internal.definition.SceneDefinition;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.LoadException;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Folder;
import dev.kineo.xml.internal.SourceLocation;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks a whole game: a scene, and every scene that its {@code goto}s lead to. */
public final class GameChecker {
    private static final Set<String> EMITTED_BY_KINEO =
            Set.of("load-failed", "save-done", "save-failed", "scene-entered", "scene-left");

    private final Set<Diagnostic> found = new LinkedHashSet<>();
    private final Set<Path> files = new HashSet<>();
    private final Set<Path> openPictureFolders = new HashSet<>();
    private final List<Usage> usages = new ArrayList<>();
    private final List<Resources> resources = new ArrayList<>();
    private final List<SceneDefinition> definitions = new ArrayList<>();
    private final Set<String> sharedVariables;
    private final Path first;
    private final Vocabulary vocabulary;
    private final @Nullable Translator translator;

    /** The variables are those that the game has before its first scene. */
    public GameChecker(Loader loader, Path first, Folder folder, Set<String> gameVariables) {
        this.first = first;
        vocabulary = loader.vocabulary();
        translator = vocabulary.translator;
        if (translator != null) {
            translator.files(first).stream().filter(folder::holds).forEach(file -> files.add(Folder.identity(file)));
        }
        sharedVariables = new HashSet<>(gameVariables);
        walk(loader, first, folder, gameVariables);
        if (errors() > 0 && usages.size() > 1 && sharedVariables.size() > gameVariables.size()) {
            // A scene may read a shared variable of one that is met later here, but earlier in play.
            walk(loader, first, folder, gameVariables);
        }
        // What is faulty has been left out, and with it what it uses.
        if (errors() == 0) {
            Diagnostics warnings = new Diagnostics();
            warnOfNames(warnings);
            warnOfTags(warnings);
            warnOfVariables(warnings);
            warnOfIncluded(warnings);
            warnOfObjects(warnings);
            LogicChecks logic = new LogicChecks(definitions, warnings);
            logic.warnOfVariablesNeverSet();
            logic.runThoseOf(loader.vocabulary());
            found.addAll(warnings.list());
        }
    }

    /** The errors, then the warnings; each file by file, in the order of their places. Only this reads pictures, fonts and translations whole. */
    public List<Diagnostic> diagnostics() {
        List<Diagnostic> ofTranslations =
                translator == null || errors() > 0 || translator.files(first).isEmpty()
                        ? List.of()
                        : translator.check(first, texts());
        return Stream.of(found, DamageCheck.of(resources, vocabulary), ofTranslations)
                .flatMap(Collection::stream)
                .sorted(Diagnostics.ORDER)
                .toList();
    }

    /** Every text that a player can see. The errors of the scenes are thrown. */
    public List<WrittenText> texts() {
        if (errors() > 0) {
            throw new LoadException(found.stream().sorted(Diagnostics.ORDER).toList());
        }
        return new GameTexts(definitions).list();
    }

    public long errors() {
        return found.stream().filter(Diagnostic::isError).count();
    }

    /** How many scenes could be read. */
    public int scenes() {
        return usages.size();
    }

    /** The scenes that could be read, the first one first. */
    public List<SceneDefinition> definitions() {
        return Collections.unmodifiableList(definitions);
    }

    /** Whether a file is one of its scenes or includes. */
    public boolean covers(Path file) {
        return files.contains(Folder.identity(file));
    }

    /** Every file that the game names, by its absolute path. */
    public Set<Path> files() {
        return Collections.unmodifiableSet(files);
    }

    /** The folders in which play may look for a picture whose name it has worked out. */
    public Set<Path> openPictureFolders() {
        return Collections.unmodifiableSet(openPictureFolders);
    }

    /** Whether play works out where some {@code goto} leads. */
    public boolean hasOpenScene() {
        return usages.stream().anyMatch(usage -> usage.hasOpenScene);
    }

    private void walk(Loader loader, Path first, Folder folder, Set<String> gameVariables) {
        found.clear();
        usages.clear();
        resources.clear();
        definitions.clear();
        Set<Path> met = new HashSet<>(Set.of(Folder.identity(first)));
        Deque<Path> waiting = new ArrayDeque<>(List.of(first));
        for (Path file = waiting.poll(); file != null; file = waiting.poll()) {
            Diagnostics diagnostics = new Diagnostics();
            SceneDefinition scene = loader.check(
                    loader.read(file, diagnostics),
                    folder,
                    file.equals(first) ? gameVariables : sharedVariables,
                    diagnostics);
            found.addAll(diagnostics.list());
            files.add(Folder.identity(file));
            if (scene != null) {
                Usage usage = scene.compilation.usage;
                usages.add(usage);
                resources.add(scene.compilation.resources);
                definitions.add(scene);
                for (Path naming : usage.withOpenPictures) {
                    Stream.of(Folder.of(naming).root(), Folder.of(file).root())
                            .forEach(beside -> openPictureFolders.addAll(List.of(beside, beside.resolve("res"))));
                }
                sharedVariables.addAll(scene.compilation.shared.keySet());
                scene.files().forEach(part -> files.add(Folder.identity(part)));
                usage.destinations.stream()
                        .filter(next -> met.add(Folder.identity(next)))
                        .forEach(waiting::add);
            }
        }
    }

    private void warnOfNames(Diagnostics warnings) {
        Set<String> emitted = new LinkedHashSet<>(EMITTED_BY_KINEO);
        Set<String> heard = new LinkedHashSet<>();
        for (Usage usage : usages) {
            emitted.addAll(usage.emitted.keySet());
            heard.addAll(usage.heard.keySet());
        }
        for (Usage usage : usages) {
            usage.emitted.forEach((name, spot) -> {
                if (!heard.contains(name)) {
                    warnings.warn(
                            spot,
                            "nothing hears the name " + Diagnostics.quote(name) + "; "
                                    + warnings.suggest(name, heard, "add an <on> for it, unless Java listens for it"));
                }
            });
            usage.heard.forEach((name, spot) -> {
                if (!emitted.contains(name)) {
                    warnings.warn(
                            spot,
                            "nothing emits the name " + Diagnostics.quote(name) + "; "
                                    + warnings.suggest(name, emitted, "add an <emit> for it, unless Java does that"));
                }
            });
        }
    }

    private void warnOfTags(Diagnostics warnings) {
        Set<String> tags = new LinkedHashSet<>();
        usages.forEach(usage -> tags.addAll(usage.tags.keySet()));
        usages.forEach(usage -> usage.finished.forEach((tag, spot) -> {
            if (!tags.contains(tag)) {
                warnings.warn(
                        spot,
                        "no run has the tag " + Diagnostics.quote(tag) + "; "
                                + warnings.suggest(tag, tags, "give one that tag, unless Java does that"));
            }
        }));
    }

    private void warnOfVariables(Diagnostics warnings) {
        Set<String> namedAnywhere = new HashSet<>();
        usages.forEach(usage -> namedAnywhere.addAll(usage.namedVariables));
        Map<Place, Optional<Warning>> verdicts = new LinkedHashMap<>();
        for (Usage usage : usages) {
            usage.variables.forEach((spot, variable) -> judge(
                    verdicts,
                    spot,
                    (variable.shared() ? namedAnywhere : usage.namedVariables).contains(variable.name())
                            ? Optional.empty()
                            : Optional.of("nothing uses the variable " + Diagnostics.quote(variable.name())
                                    + "; remove it, unless Java uses it")));
        }
        tell(verdicts, warnings);
    }

    private void warnOfObjects(Diagnostics warnings) {
        Set<String> objects = new LinkedHashSet<>();
        usages.forEach(usage -> objects.addAll(usage.objects));
        usages.forEach(usage -> usage.soughtElsewhere.forEach((spot, name) -> {
            if (!objects.contains(name)) {
                warnings.warn(
                        spot,
                        "no scene of the game has an object " + Diagnostics.quote(name) + "; "
                                + warnings.suggest(name, objects, "give one that id, unless Java does that"));
            }
        }));
    }

    private void warnOfIncluded(Diagnostics warnings) {
        Map<Place, Optional<Warning>> verdicts = new LinkedHashMap<>();
        usages.forEach(usage -> usage.included.forEach((spot, message) -> judge(verdicts, spot, message)));
        tell(verdicts, warnings);
    }

    /** One scene that uses what stands at a place answers the warnings of all others. */
    private static void judge(Map<Place, Optional<Warning>> verdicts, SourceLocation spot, Optional<String> message) {
        verdicts.merge(
                new Place(Folder.identity(spot.source().file()), spot.offset()),
                message.map(text -> new Warning(spot, text)),
                (earlier, later) -> later.isEmpty() ? later : earlier);
    }

    private static void tell(Map<Place, Optional<Warning>> verdicts, Diagnostics warnings) {
        verdicts.values().stream()
                .flatMap(Optional::stream)
                .forEach(warning -> warnings.warn(warning.spot, warning.message));
    }

    /** A spot that is the same for each reading of its file. */
    private record Place(Path file, int offset) {}

    private record Warning(SourceLocation spot, String message) {}
}
