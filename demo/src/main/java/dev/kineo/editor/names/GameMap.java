package dev.kineo.editor.names;

import dev.kineo.editor.document.Documents;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.Tags;
import dev.kineo.xml.internal.Folder;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** How the files of a game hang together: which includes which, and which leads to which. It follows the documents. */
public final class GameMap {
    static final String USUAL_FIRST = "game.xml";

    private final Documents documents;
    private final Map<SceneDocument, Reading> readings = new HashMap<>();
    private Map<Path, List<Link>> from = Map.of();
    private Map<Path, List<Link>> to = Map.of();
    private long revision = -1;

    public GameMap(Documents documents) {
        this.documents = documents;
    }

    /** Every file, in the order of the paths. */
    public List<Path> files() {
        follow();
        return List.copyOf(from.keySet());
    }

    /** The files that no other includes. */
    public List<Path> scenes() {
        return files().stream().filter(file -> !isIncluded(file)).toList();
    }

    public boolean isIncluded(Path file) {
        return includersOf(file).findAny().isPresent();
    }

    /** Whether its objects and variables exist once in the game, since it is or is in a shared include. */
    public boolean isShared(Path file) {
        return closure(file, this::includersOf).stream()
                .flatMap(one -> linksTo(one).stream())
                .anyMatch(Link::isShared);
    }

    public List<Link> linksFrom(Path file) {
        follow();
        return from.getOrDefault(file, List.of());
    }

    public List<Link> linksTo(Path file) {
        follow();
        return to.getOrDefault(file, List.of());
    }

    /** A file, and all that it includes, also through others. */
    public Set<Path> partsOf(Path file) {
        return closure(
                file, one -> linksFrom(one).stream().filter(Link::isInclude).map(Link::target));
    }

    /** A file, and all that it includes or leads to, the nearest first. */
    public Set<Path> reachedFrom(Path file) {
        return closure(file, one -> linksFrom(one).stream().map(Link::target));
    }

    /** The scenes that a file is a part of, by name; the file itself if none includes it. */
    public List<Path> hostsOf(Path file) {
        List<Path> hosts = closure(file, this::includersOf).stream()
                .filter(host -> !isIncluded(host))
                .sorted()
                .toList();
        return hosts.isEmpty() ? List.of(file) : hosts;
    }

    /**
     * Where the game that a file belongs to begins. Of the scenes that lead to the file, that is the one with the game's
     * id, or else {@code game.xml}, or else the one that leads furthest.
     */
    public Path startOf(Path file) {
        Set<Path> leading = closure(file, one -> linksTo(one).stream().map(Link::source));
        List<Path> named = scenes().stream().filter(this::hasId).toList();
        // A room that nothing leads to yet belongs to the only game there is.
        return named.size() == 1
                ? named.get(0)
                : best(leading.stream().filter(one -> !isIncluded(one))).orElse(file);
    }

    /** The same among the scenes that lie right in a folder. */
    public Optional<Path> startIn(Path folder) {
        return best(scenes().stream().filter(scene -> folder.equals(scene.getParent())));
    }

    private Optional<Path> best(Stream<Path> scenes) {
        return scenes.map(scene -> new Candidate(
                        scene,
                        hasId(scene),
                        scene.endsWith(USUAL_FIRST),
                        reachedFrom(scene).size(),
                        scene.endsWith(Folder.of(scene).root().getFileName() + ".xml")))
                .max(Comparator.comparing(Candidate::hasId)
                        .thenComparing(Candidate::isUsual)
                        .thenComparingInt(Candidate::reach)
                        .thenComparing(Candidate::isNamesake)
                        .thenComparing(Candidate::scene, Comparator.reverseOrder()))
                .map(Candidate::scene);
    }

    private boolean hasId(Path scene) {
        return documents
                .find(scene)
                .map(SceneDocument::root)
                .filter(root -> root.is(Tags.SCENE) && !root.id().isEmpty())
                .isPresent();
    }

    private Stream<Path> includersOf(Path file) {
        return linksTo(file).stream().filter(Link::isInclude).map(Link::source).filter(other -> !other.equals(file));
    }

    private static Set<Path> closure(Path first, Function<Path, Stream<Path>> next) {
        Set<Path> met = new LinkedHashSet<>(List.of(first));
        Deque<Path> waiting = new ArrayDeque<>(met);
        while (!waiting.isEmpty()) {
            next.apply(waiting.remove()).filter(met::add).forEach(waiting::add);
        }
        return met;
    }

    /** Only a document that has changed is read again. One that is not well-formed keeps the links that it had. */
    private void follow() {
        if (revision == documents.revision()) {
            return;
        }
        revision = documents.revision();
        readings.keySet().removeIf(document -> !documents.contains(document));
        from = new LinkedHashMap<>();
        to = new HashMap<>();
        for (SceneDocument document : documents.all()) {
            Reading reading = readings.get(document);
            if (reading == null || (reading.revision != document.revision() && document.root() != null)) {
                List<Link> links = new ArrayList<>();
                document.items().forEach(item -> links.addAll(Link.of(item)));
                reading = new Reading(document.revision(), List.copyOf(links));
                readings.put(document, reading);
            }
            from.put(document.file().path(), reading.links);
            reading.links.forEach(link -> to.computeIfAbsent(link.target(), unused -> new ArrayList<>())
                    .add(link));
        }
    }

    private record Reading(long revision, List<Link> links) {}

    private record Candidate(Path scene, boolean hasId, boolean isUsual, int reach, boolean isNamesake) {}
}
