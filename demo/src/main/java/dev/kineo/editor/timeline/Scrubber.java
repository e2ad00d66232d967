package dev.kineo.editor.timeline;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.preview.Preview;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Topic;
import dev.kineo.xml.internal.Document;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The run that goes with the selection, its chart, and the moment of it that the view shows. It knows nothing of Swing. */
final class Scrubber {
    private final Session session;
    private final Runnable changed;
    private List<Item> runs = List.of();
    private @Nullable Item run;
    private Map<Item, Double> measured = Map.of();
    private @Nullable SoloRun solo;
    private @Nullable Preview preview;
    private boolean active;
    private boolean stale;
    /** The still preview that was on show at the last request. */
    private @Nullable Preview requestedAt;

    /** NaN while the view shows the scene standing still. */
    private double time = Double.NaN;

    Scrubber(Session session, Runnable changed) {
        this.session = session;
        this.changed = changed;
        session.on(Topic.DOCUMENT, this::forget);
        session.on(Topic.FILES, this::forget);
        session.on(Topic.SELECTION, this::follow);
        session.on(Topic.PICTURE, () -> {
            if (preview != null && isScrubbing() && session.viewState().moment().isEmpty()) {
                time = Double.NaN;
                changed.run();
            }
            load();
        });
        session.on(Topic.PLAY, this::leave);
    }

    /** It does no work while nobody can see the timeline. */
    void activate(boolean showing) {
        active = showing;
        follow();
    }

    /** Those of the selected object. */
    List<Item> runs() {
        return runs;
    }

    Optional<Item> run() {
        return Optional.ofNullable(run).filter(Item::isAlive);
    }

    Optional<RunChart> chart(@Nullable Retiming pending) {
        return run().map(shown -> new RunChart(shown, measured, pending));
    }

    /** Whether the lengths and the view are those of the present text. */
    boolean isReady() {
        return !stale;
    }

    boolean isScrubbing() {
        return !Double.isNaN(time);
    }

    /** In milliseconds of the run. */
    double time() {
        return isScrubbing() ? time : 0;
    }

    void seek(double millis) {
        if (run != null && !session.player().isPlaying()) {
            time = Math.max(0, millis);
            show();
            changed.run();
        }
    }

    /** Returns the view to the scene standing still. */
    void leave() {
        time = Double.NaN;
        session.viewState().leaveMoment();
        changed.run();
    }

    /** Drops the loaded run. The playhead stays, so that the effect of an edit is seen at once. */
    private void forget() {
        stale = true;
        requestedAt = null;
        solo = null;
    }

    private void follow() {
        Item lead = active ? session.lead().orElse(null) : null;
        runs = lead == null
                ? List.of()
                : lead.machine().stream().flatMap(Scrubber::runsOf).toList();
        Item old = run;
        run = Stream.of(
                        Stream.ofNullable(lead).flatMap(Item::lineage).filter(runs::contains),
                        runs.stream().filter(one -> one == old && one.lineage().anyMatch(link -> link == lead)),
                        runs.stream().filter(one -> one.lineage().anyMatch(link -> link == lead)),
                        runs.stream())
                .flatMap(Function.identity())
                .findFirst()
                .orElse(null);
        if (run != old) {
            forget();
            measured = Map.of();
            preview = null;
            leave();
        }
        load();
        changed.run();
    }

    private static Stream<Item> runsOf(Item holder) {
        return holder.children().stream()
                .filter(child -> !child.isMachine())
                .flatMap(child -> Stream.concat(Stream.of(child).filter(Timing::isRun), runsOf(child)));
    }

    /** Has the run loaded. A reload of the view drops the request, so it is repeated for each new preview until it is answered. */
    private void load() {
        Item wanted = run().orElse(null);
        Preview still = session.still().orElse(null);
        if (!stale || wanted == null || still == requestedAt || !session.isActive()) {
            return;
        }
        requestedAt = still;
        Document text = session.document().parsed();
        Path scene = session.scene();
        int offset = wanted.element().start();
        long revision = session.document().revision();
        session.inBackground(engine -> SoloRun.of(engine, text, scene, offset), made -> {
            if (stale && run == wanted && revision == session.document().revision()) {
                stale = false;
                made.ifPresent(this::take);
                changed.run();
            }
        });
    }

    private void take(SoloRun made) {
        solo = made;
        Map<Item, Double> lengths = new HashMap<>();
        made.lengths()
                .forEach((offset, length) ->
                        session.document().itemAt(offset).ifPresent(item -> lengths.put(item, length)));
        measured = lengths;
        preview = new Preview(made.game(), session.document());
        show();
    }

    private void show() {
        if (solo != null && preview != null && isScrubbing()) {
            try {
                solo.seek(time);
            } catch (RuntimeException fault) {
                session.notice("The run meets a fault here: " + fault.getMessage());
            }
            session.viewState().showMoment(preview, "The run at " + TimeAxis.format(time));
        }
    }
}
