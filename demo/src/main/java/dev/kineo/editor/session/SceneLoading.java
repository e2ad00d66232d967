package dev.kineo.editor.session;

import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.preview.Engine;
import dev.kineo.editor.preview.Focus;
import dev.kineo.editor.preview.Preview;
import dev.kineo.editor.preview.Problem;
import dev.kineo.internal.tools.Project;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.internal.Document;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a session's preview and its problems up with the text. The loader and the check run on other threads, so that no
 * edit waits for them. Each request has a number, and the result of any but the latest is dropped.
 */
final class SceneLoading {
    private final Session session;
    private final Workspace workspace;
    private final SceneDocument document;
    private final AtomicLong wanted = new AtomicLong();
    private @Nullable Preview preview;
    private List<Problem> problems = List.of();
    private boolean checked;
    private long loaded;

    SceneLoading(Session session, Workspace workspace, SceneDocument document) {
        this.session = session;
        this.workspace = workspace;
        this.document = document;
    }

    Optional<Preview> preview() {
        return Optional.ofNullable(preview);
    }

    List<Problem> problems() {
        return problems;
    }

    boolean isSettled() {
        return checked && loaded == wanted.get();
    }

    /** Has the next load check the game again. */
    void forgetCheck() {
        checked = false;
    }

    /** Drops the results of all that is under way. */
    void cancel() {
        wanted.incrementAndGet();
    }

    void load(Path scene, Focus focus) {
        long request = wanted.incrementAndGet();
        Engine engine = workspace.engine();
        Document text = document.parsed();
        Runnable loading = () -> run(request, () -> engine.still(text, scene, focus), game -> {
            game.ifPresent(made -> session.edits().offer(new Project(made.kineo()).atlases()));
            preview = game.map(made -> new Preview(made, document)).orElse(null);
            loaded = request;
            if (!checked) {
                Path first = workspace.firstScene();
                workspace.checker().execute(() -> run(request, () -> engine.check(text, scene, first), this::list));
            }
            session.tell(Topic.PICTURE);
        });
        // It starts once the panels have followed the edit, so as not to slow them.
        workspace.home().execute(() -> {
            if (request == wanted.get()) {
                workspace.loader().execute(loading);
            }
        });
    }

    /** Other work for the loader, whose result is dropped with that of the latest load. */
    <T> void inBackground(Function<Engine, T> work, Consumer<T> taker) {
        long request = wanted.get();
        Engine engine = workspace.engine();
        workspace.loader().execute(() -> run(request, () -> work.apply(engine), taker));
    }

    private void list(List<Diagnostic> diagnostics) {
        problems = diagnostics.stream()
                .sorted(Comparator.comparing((Diagnostic diagnostic) -> !diagnostic.isError())
                        .thenComparing(diagnostic ->
                                !diagnostic.file().equals(document.file().path())))
                .map(diagnostic -> Problem.of(diagnostic, document))
                .toList();
        checked = true;
        session.tell(Topic.PROBLEMS);
    }

    private <T> void run(long request, Supplier<T> work, Consumer<T> taker) {
        if (request == wanted.get()) {
            T result = work.get();
            workspace.home().execute(() -> {
                if (request == wanted.get()) {
                    taker.accept(result);
                }
            });
        }
    }
}
