package dev.kineo.editor.names;

import dev.kineo.editor.document.Documents;
import dev.kineo.editor.document.Item;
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
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How the files of a game hang together: which includes which, and which leads to which. It follows the documents. */
public final class GameMap {
    static final String USUAL_FIRST = "game.xml";

    private final Documents documents;
    private final Map<SceneDocument, Reading> readings = new HashMap<>();
    private Map<Path, List<Link>> from = Map.of();
    private Map<Path, List<Link>> to = Map.of();
    private long revision = -1;

    /** All that the answers below depend on. Most edits leave it as it is, and then they are kept. */
    private Map<Path, Digest> digests = Map.of();

    private final Map<Path, Path> starts = new HashMap<>();
    private final Map<Path, List<Path>> hosts = new HashMap<>();
    private final Map<Path, Boolean> shared = new HashMap<>();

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
        follow();
        return shared.computeIfAbsent(
                file,
                unused -> closure(file, this::includersOf).stream()
                        .flatMap(one -> linksTo(one).stream())
                        .anyMatch(Link::isShared));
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
        follow();
        return hosts.computeIfAbsent(file, unused -> {
            List<Path> found = closure(file, this::includersOf).stream()
                    .filter(host -> !isIncluded(host))
                    .sorted()
                    .toList();
            return found.isEmpty() ? List.of(file) : found;
        });
    }

    /**
     * Where the game that a file belongs to begins. Of the scenes that lead to the file, that is the one with the game's
     * id, or else {@code game.xml}, or else the one that leads furthest.
     */
    public Path startOf(Path file) {
        follow();
        return starts.computeIfAbsent(file, this::findStart);
    }

    /** The same among the scenes that lie right in a folder. */
    public Optional<Path> startIn(Path folder) {
        return best(scenes().stream().filter(scene -> folder.equals(scene.getParent())));
    }

    private Path findStart(Path file) {
        List<Path> named = scenes().stream().filter(this::hasId).toList();
        // A room that nothing leads to yet belongs to the only game there is.
        return named.size() == 1
                ? named.get(0)
                : best(closure(file, one -> linksTo(one).stream().map(Link::source)).stream()
                                .filter(one -> !isIncluded(one)))
                        .orElse(file);
    }

    private Optional<Path> best(Stream<Path> scenes) {
        List<Path> left = scenes.toList();
        left = highest(left, this::hasId);
        left = highest(left, scene -> scene.endsWith(USUAL_FIRST));
        left = highest(left, scene -> reachedFrom(scene).size());
        left = highest(left, scene -> scene.endsWith(Folder.of(scene).root().getFileName() + ".xml"));
        return left.stream().min(Comparator.naturalOrder());
    }

    private static <K extends Comparable<K>> List<Path> highest(List<Path> scenes, Function<Path, K> rank) {
        return scenes.size() < 2
                ? scenes
                : scenes.stream()
                        .collect(Collectors.groupingBy(rank, TreeMap::new, Collectors.toList()))
                        .lastEntry()
                        .getValue();
    }

    private boolean hasId(Path scene) {
        Digest digest = digests.get(scene);
        return digest != null && digest.hasId;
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
        Map<Path, Digest> now = new HashMap<>();
        for (SceneDocument document : documents.all()) {
            Reading reading = readings.get(document);
            if (reading == null || (reading.revision != document.revision() && document.root() != null)) {
                List<Link> links = Link.ofAll(document.items());
                reading = new Reading(document.revision(), links, Digest.of(document.root(), links));
                readings.put(document, reading);
            }
            from.put(document.file().path(), reading.links);
            reading.links.forEach(link -> to.computeIfAbsent(link.target(), unused -> new ArrayList<>())
                    .add(link));
            now.put(document.file().path(), reading.digest);
        }
        if (!now.equals(digests)) {
            digests = now;
            Stream.of(starts, hosts, shared).forEach(Map::clear);
        }
    }

    private record Reading(long revision, List<Link> links, Digest digest) {}

    /** What a file adds to the map. */
    private record Digest(boolean hasId, Set<Way> ways) {
        static Digest of(@Nullable Item root, List<Link> links) {
            return new Digest(
                    root != null && root.is(Tags.SCENE) && !root.id().isEmpty(),
                    links.stream()
                            .map(link -> new Way(link.target(), link.isInclude(), link.isShared()))
                            .collect(Collectors.toSet()));
        }
    }

    private record Way(Path target, boolean isInclude, boolean isShared) {}
}
