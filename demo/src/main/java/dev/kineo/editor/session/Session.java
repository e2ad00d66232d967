package dev.kineo.editor.session;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.edits.Edits;
import dev.kineo.editor.edits.Imports;
import dev.kineo.editor.names.Link;
import dev.kineo.editor.preview.Engine;
import dev.kineo.editor.preview.Focus;
import dev.kineo.editor.preview.Playback;
import dev.kineo.editor.preview.Preview;
import dev.kineo.editor.preview.Problem;
import dev.kineo.xml.Diagnostic;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the panels of one tab look at. It belongs to one thread. Nothing is loaded for a tab that is not in front. */
public final class Session {
    private final Workspace workspace;
    private final SceneDocument document;
    private final Edits edits;
    private final Player player;
    private final ViewState viewState;
    private final Listeners listeners = new Listeners();
    private final SceneLoading loading;
    private Path scene;
    private boolean active;
    private long seen;
    private List<Item> selection = List.of();
    private String lookedAt = "";
    private Focus focus = Focus.NONE;

    private String notice = "";
    private String field = "";
    private String part = "";
    private int offset;

    Session(Workspace workspace, SceneDocument document) {
        this.workspace = workspace;
        this.document = document;
        edits = new Edits(document);
        loading = new SceneLoading(this, workspace, document);
        player = new Player(this);
        viewState = new ViewState(this);
        scene = document.file().path();
        selection = living(selection);
    }

    /** The game that it is a part of. */
    public Workspace workspace() {
        return workspace;
    }

    public SceneDocument document() {
        return document;
    }

    /** The scene that is shown, checked and played: one that includes the file, or else the file itself. */
    public Path scene() {
        return scene;
    }

    public Edits edits() {
        return edits;
    }

    public Imports imports() {
        return new Imports(document, edits, workspace.engine(), workspace.folder());
    }

    public ViewState viewState() {
        return viewState;
    }

    public Player player() {
        return player;
    }

    public void on(Topic topic, Runnable listener) {
        listeners.add(topic, listener);
    }

    public void tell(Topic topic) {
        listeners.tell(topic);
        if (active) {
            workspace.tell(topic);
        }
    }

    /** Does what the author asked for or, if that is refused, tells why. */
    public void attempt(Runnable work) {
        tell(Topic.COMMIT);
        try {
            work.run();
        } catch (Refusal refusal) {
            notice(refusal.getMessage());
        }
    }

    public String notice() {
        return notice;
    }

    public void notice(String message) {
        notice = message;
        tell(Topic.NOTICE);
    }

    /** The selected items, or the root if nothing else is selected. It is empty only while the text is not well-formed. */
    public List<Item> selection() {
        return selection;
    }

    /** The item that was selected last. */
    public Optional<Item> lead() {
        return selection.isEmpty() ? Optional.empty() : Optional.of(selection.get(selection.size() - 1));
    }

    /** The objects and kinds that the selected items are, or are in. */
    public Set<Item> selectedMachines() {
        return selection.stream()
                .flatMap(item -> item.machine().stream())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    public void select(Item item) {
        select(List.of(item));
    }

    public void select(List<Item> items) {
        tell(Topic.COMMIT);
        selection = living(items);
        lookAt("");
    }

    /** Shows the selected object in a state that is declared in another file, and so cannot be selected. */
    public void lookAt(String state) {
        lookedAt = state;
        if (!focus.equals(wantedFocus())) {
            reload();
        }
        tell(Topic.SELECTION);
    }

    /** The state of the last {@link #lookAt}; empty once something else has been selected. */
    public String lookedAt() {
        return lookedAt;
    }

    /** The state in which the view shows a machine while nothing plays. */
    public String shownState(Item machine) {
        return focus.machine() == machine.element().start()
                ? focus.state()
                : edits.names().firstState(machine);
    }

    /** Selects an item, and takes the author to an attribute of it; with an empty name, to the one most likely wanted. */
    public void goTo(Item item, String attribute) {
        select(item);
        field = attribute;
        tell(Topic.FIELD);
    }

    /** Has the author asked about a ready-made part or, with an empty id, about what to add. */
    public void askToAdd(String partId) {
        part = partId;
        tell(Topic.ADD);
    }

    /** The id of the last {@link #askToAdd}. */
    public String askedPart() {
        return part;
    }

    /** Takes the author to a place in the text: to the field there or, if there is none, to the XML. */
    public void goTo(Diagnostic diagnostic) {
        Session there = workspace.open(diagnostic.file());
        Problem problem = Problem.of(diagnostic, there.document);
        Item item = problem.item();
        if (item != null
                && (!problem.attribute().isEmpty()
                        || problem.offset() < item.element().contentStart())) {
            there.goTo(item, problem.attribute());
        } else {
            there.offset = Math.max(0, problem.offset());
            there.tell(Topic.TEXT);
        }
    }

    /** The place in the text that the author was last taken to. */
    public int offset() {
        return offset;
    }

    /** The attribute of the last {@link #goTo(Item, String)}. */
    public String field() {
        return field;
    }

    public void undo() {
        document.undo().ifPresent(this::reveal);
    }

    public void redo() {
        document.redo().ifPresent(this::reveal);
    }

    /** The game if one is playing, or else the scene standing still. It may lag an edit or two behind the document. */
    public Optional<Preview> preview() {
        return player.playback().map(Playback::preview).or(loading::preview);
    }

    /** The scene standing still, also while a game plays. */
    public Optional<Preview> still() {
        return loading.preview();
    }

    /** Does work on the loader's thread, and hands over its result unless the text or what is shown has changed by then. */
    public <T> void inBackground(Function<Engine, T> work, Consumer<T> taker) {
        if (active) {
            loading.inBackground(work, taker);
        }
    }

    /** Opens the file that an item includes or leads to, and gives whether it names one. A missing room is offered. */
    @CanIgnoreReturnValue
    public boolean follow(Item item) {
        Optional<Link> link = Link.of(item).stream().findFirst();
        link.ifPresent(found -> attempt(() -> workspace.follow(found)));
        return link.isPresent();
    }

    public List<Problem> problems() {
        return loading.problems();
    }

    /** Whether the preview and the problems are those of the present text and selection. */
    public boolean isSettled() {
        return loading.isSettled();
    }

    /** Shows an included file inside one of the scenes that include it. */
    public void showIn(Path host) {
        scene = host;
        follow();
    }

    /** Whether its tab is in front. */
    public boolean isActive() {
        return active;
    }

    void activate(boolean front) {
        active = front;
        if (front) {
            follow();
        } else {
            player.stop();
            loading.cancel();
        }
    }

    /** A document of the game has been edited or saved. */
    void gameChanged() {
        if (!active) {
            selection = living(selection);
        } else if (seen == document.documents().revision()) {
            tell(Topic.DOCUMENT);
        } else {
            player.edited();
            follow();
        }
    }

    void filesChanged() {
        if (active) {
            findScene();
            loading.forgetCheck();
            reload();
        }
        tell(Topic.FILES);
    }

    void end() {
        activate(false);
    }

    private void reveal(Item touched) {
        if (!selection.contains(touched)) {
            workspace.reveal(touched);
        }
    }

    private List<Item> living(List<Item> items) {
        List<Item> living = items.stream().filter(Item::isAlive).distinct().toList();
        return living.isEmpty() ? Stream.ofNullable(document.root()).toList() : living;
    }

    private void findScene() {
        List<Path> hosts = workspace.map().hostsOf(document.file().path());
        scene = hosts.contains(scene) ? scene : hosts.get(0);
        edits.setHost(scene);
    }

    private void follow() {
        findScene();
        seen = document.documents().revision();
        selection = living(selection);
        loading.forgetCheck();
        reload();
        tell(Topic.DOCUMENT);
        tell(Topic.SELECTION);
    }

    private Focus wantedFocus() {
        Item machine = lead().flatMap(Item::machine).orElse(null);
        if (machine == null) {
            return Focus.NONE;
        }
        String state =
                lead().flatMap(item -> item.enclosing(Tags.STATE)).map(Item::id).orElse(lookedAt);
        int kind =
                machine.enclosing(Tags.KIND).map(item -> item.element().start()).orElse(-1);
        return state.isEmpty()
                ? new Focus(-1, "", kind)
                : new Focus(machine.element().start(), state, kind);
    }

    private void reload() {
        focus = wantedFocus();
        if (active) {
            loading.load(scene, focus);
        } else {
            loading.cancel();
        }
    }
}
