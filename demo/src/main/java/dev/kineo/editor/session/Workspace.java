package dev.kineo.editor.session;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.editor.document.Documents;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.edits.Edits;
import dev.kineo.editor.names.GameMap;
import dev.kineo.editor.names.GameRenaming;
import dev.kineo.editor.names.Link;
import dev.kineo.editor.preview.Engine;
import dev.kineo.editor.preview.Playback;
import dev.kineo.xml.internal.Folder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/**
 * The open game: its folder, its documents with their one history, and a session for each file that is open in a tab. It
 * belongs to one thread.
 */
public final class Workspace implements AutoCloseable {

    private final Documents documents;
    private final GameMap map;
    private final Engine engine;
    private final Executor home;
    private final List<Session> sessions = new ArrayList<>();
    private final Listeners listeners = new Listeners();
    private final ExecutorService loader = thread("kineo-editor-loader");

    /** A check reads the whole game, so the view must not queue behind it. */
    private final ExecutorService checker = thread("kineo-editor-checker");

    private Path folder;
    private Session current;
    private Consumer<Link> missing = link -> open(link.target());

    /**
     * Opens the game that a document belongs to, with that document in front.
     *
     * @param home runs work on the workspace's own thread
     */
    public Workspace(SceneDocument first, Engine engine, Executor home) {
        this.engine = engine;
        this.home = home;
        documents = first.documents();
        map = new GameMap(documents);
        folder = engine.folderOf(first.file().path());
        findScenes(first);
        current = new Session(this, first);
        sessions.add(current);
        current.activate(true);
        documents.onChange(this::documentsChanged);
        documents.onFiles(this::refresh);
    }

    /** The folder that the game's files may not leave. */
    public Path folder() {
        return folder;
    }

    /** A file's name from the game's folder. */
    public String nameOf(Path file) {
        return file.startsWith(folder) ? new Folder(folder).nameOf(file) : file.toString();
    }

    /** Where the game begins. */
    public Path firstScene() {
        return map.startOf(current.document().file().path());
    }

    public Documents documents() {
        return documents;
    }

    public GameMap map() {
        return map;
    }

    /** The loader, which reads the texts as they are now, saved or not. It may be handed to another thread. */
    public Engine engine() {
        return engine.reading(folder, documents.drafts());
    }

    /** Whether a file is on disk, or will be when the game is saved. */
    public boolean exists(Path file) {
        return documents.find(file).isPresent() || Files.exists(file);
    }

    /** Renames a file of the game, with all its uses, as one undo. */
    public void renameFile(Path from, Path to) {
        new GameRenaming(documents).renameFile(folder, Folder.identity(from), Folder.identity(to));
    }

    /** The open tabs. */
    public List<Session> sessions() {
        return List.copyOf(sessions);
    }

    /** The tab in front. */
    public Session current() {
        return current;
    }

    /** Brings a file to the front, in a new tab if it has none. */
    @CanIgnoreReturnValue
    public Session open(Path file) {
        if (!exists(file)) {
            throw new Refusal(nameOf(file) + " cannot be opened: there is no such file.");
        }
        Session session = sessionOf(documents.open(file));
        bringToFront(session);
        return session;
    }

    /** Gives a document a tab, and leaves the one in front there. */
    public void openBehind(SceneDocument document) {
        Session unused = sessionOf(document);
        tell(Topic.TABS);
    }

    private Session sessionOf(SceneDocument document) {
        return sessions.stream()
                .filter(open -> open.document() == document)
                .findFirst()
                .orElseGet(() -> {
                    Session opened = new Session(this, document);
                    sessions.add(opened);
                    return opened;
                });
    }

    /** Opens the file that a link names. An include is shown inside the scene that the author comes from. */
    public void follow(Link link) {
        Path scene = current.scene();
        if (!exists(link.target())) {
            missing.accept(link);
        } else {
            Session opened = open(link.target());
            if (link.isInclude() && !opened.scene().equals(scene)) {
                opened.showIn(scene);
            }
        }
    }

    /** Says what is done when a link to a file that does not exist is followed. */
    public void onMissing(Consumer<Link> handler) {
        missing = handler;
    }

    /** The edits of any document, whether it has a tab or not. */
    public Edits edits(SceneDocument document) {
        Edits edits = new Edits(document);
        edits.setHost(map.hostsOf(document.file().path()).get(0));
        return edits;
    }

    /** Takes the author to an item of any file. */
    public void reveal(Item item) {
        documents.of(item).ifPresent(document -> open(document.file().path()).select(item));
    }

    /** Closes a tab, unless it is the last. Its unsaved edits stay with the game. */
    public void close(Session session) {
        int index = sessions.indexOf(session);
        if (index >= 0 && sessions.size() > 1) {
            if (session == current) {
                bringToFront(sessions.get(index == 0 ? 1 : index - 1));
            }
            sessions.remove(session);
            session.end();
            tell(Topic.TABS);
        }
    }

    /** Makes all that some work does, to any documents and files, one undo. If the work throws, none of it stays. */
    public void change(String label, Runnable work) {
        documents.history().change(label, () -> {
            work.run();
            return label;
        });
    }

    /** Does work on the loader's thread, with the texts as they are now, and hands over its result on the workspace's. */
    public <T> void inBackground(Function<Engine, T> work, Consumer<T> taker) {
        Engine now = engine();
        if (!loader.isShutdown()) {
            loader.execute(() -> {
                T result = work.apply(now);
                home.execute(() -> {
                    if (!loader.isShutdown()) {
                        taker.accept(result);
                    }
                });
            });
        }
    }

    /** Listens for {@link Topic#TABS}, for a change of any document, and for all that the tab in front tells. */
    public void on(Topic topic, Runnable listener) {
        listeners.add(topic, listener);
    }

    /** Looks for files that have come or gone, and has pictures read again. */
    public void refresh() {
        if (!current.document().file().path().startsWith(folder) && sessions.size() == 1) {
            folder = engine.folderOf(current.document().file().path());
        }
        findScenes(current.document());
        for (Session session : sessions()) {
            if (!documents.contains(session.document())) {
                if (sessions.size() == 1) {
                    map.startIn(folder)
                            .or(() -> map.files().stream().findFirst())
                            .ifPresent(this::open);
                }
                close(session);
            }
        }
        sessions().forEach(Session::filesChanged);
    }

    @Override
    public void close() {
        sessions.forEach(Session::end);
        loader.shutdown();
        checker.shutdown();
    }

    Executor home() {
        return home;
    }

    Executor loader() {
        return loader;
    }

    Executor checker() {
        return checker;
    }

    void tell(Topic topic) {
        listeners.tell(topic);
    }

    private void bringToFront(Session session) {
        if (session != current) {
            current.tell(Topic.COMMIT);
            Optional<Playback> playing = current.player().handOver();
            current.activate(false);
            current = session;
            session.activate(true);
            tell(Topic.TABS);
            playing.ifPresent(session.player()::takeOver);
        }
    }

    private void documentsChanged() {
        sessions().forEach(Session::gameChanged);
    }

    /** A scene that has no name yet belongs to no game. */
    private void findScenes(SceneDocument known) {
        if (known.file().isNamed()) {
            documents.findAllIn(folder);
        }
    }

    private static ExecutorService thread(String name) {
        return Executors.newSingleThreadExecutor(
                BasicThreadFactory.builder().namingPattern(name).daemon(true).build());
    }
}
