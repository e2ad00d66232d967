package dev.kineo.editor;

import dev.kineo.Actor;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.preview.Engine;
import dev.kineo.editor.preview.Preview;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Workspace;
import dev.kineo.kit.Kit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** A session on one text, with its loader and no widgets. */
public final class Sitting implements AutoCloseable {
    public final Desk desk;
    public final Session session;

    private final BlockingQueue<Runnable> results = new LinkedBlockingQueue<>();

    public Sitting(Path folder, String xml) throws IOException {
        desk = Desk.of(folder, xml);
        session = new Workspace(desk.document, new Engine(desk.document.schema(), Kit.all(), null), results::add)
                .current();
        await(session::isSettled);
    }

    /** Selects items by their paths, and waits for the view to follow. */
    public void select(String... paths) {
        session.select(Stream.of(paths).map(desk::item).toList());
        await(session::isSettled);
    }

    public Item item(String path) {
        return desk.item(path);
    }

    public String text() {
        return desk.text();
    }

    public Preview preview() {
        await(session::isSettled);
        return session.viewState().still().orElseThrow();
    }

    public Actor actor(String name) {
        return preview().kineo().find(name).orElseThrow();
    }

    /** Takes the loader's results until something holds. */
    public void await(BooleanSupplier condition) {
        try {
            while (!condition.getAsBoolean()) {
                Objects.requireNonNull(
                                results.poll(Desk.PATIENCE_MINUTES, TimeUnit.MINUTES), "the loader never answered")
                        .run();
            }
        } catch (InterruptedException interrupted) {
            throw new AssertionError(interrupted);
        }
    }

    @Override
    public void close() {
        session.workspace().close();
    }
}
