package dev.kineo.scene.internal;

import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Appointment;
import dev.kineo.time.internal.Micros;
import dev.kineo.time.internal.Rank;
import java.util.ArrayList;
import java.util.List;

/**
 * The beat for what must be polled or integrated. Tick k is an appointment at {@code round(k * 1,000,000 / 120)}
 * microseconds of the current scene's own time. It is made only while something needs it, so a still game costs nothing,
 * and a moving one is the same at any frame rate.
 */
public final class Ticks {
    public static final int PER_SECOND = 120;

    private final List<Ticker> tickers = new ArrayList<>();
    private final Appointment next = Appointment.of(Rank.TICK, this::tick);
    private final Agenda agenda;
    private final Entities entities;

    Ticks(Agenda agenda, Entities entities) {
        this.agenda = agenda;
        this.entities = entities;
    }

    /** Adds something that ticks, after those that were added before. */
    public void add(Ticker ticker) {
        tickers.add(ticker);
    }

    /** Makes sure that the next tick comes. A ticker calls it when it comes to need one. */
    public void wake() {
        if (!next.isScheduled()) {
            int timeline = entities.current().root().timeline;
            long now = (long) agenda.timelines().now(timeline);
            long tick = (long) ((double) now * PER_SECOND / Micros.PER_SECOND);
            while (timeOf(tick) <= now) {
                tick++;
            }
            agenda.schedule(next, timeline, (double) timeOf(tick));
        }
    }

    /** The current scene, or its time, is another now. */
    void restart() {
        agenda.cancel(next);
        wakeIfNeeded();
    }

    private void tick() {
        for (int i = 0; i < tickers.size(); i++) {
            if (tickers.get(i).needsTicks()) {
                tickers.get(i).tick();
            }
        }
        wakeIfNeeded();
    }

    private void wakeIfNeeded() {
        for (int i = 0; i < tickers.size(); i++) {
            if (tickers.get(i).needsTicks()) {
                wake();
            }
        }
    }

    private static long timeOf(long tick) {
        return Math.round((double) tick * Micros.PER_SECOND / PER_SECOND);
    }

    /** Something that is polled or integrated. */
    public interface Ticker {
        boolean needsTicks();

        void tick();
    }
}
