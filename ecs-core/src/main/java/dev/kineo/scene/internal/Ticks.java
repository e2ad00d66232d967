package dev.kineo.scene.internal;

import com.artemis.BaseSystem;
import dev.kineo.internal.util.Micros;
import dev.kineo.time.Ticker;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Appointment;
import dev.kineo.time.internal.Rank;
import java.util.ArrayList;
import java.util.List;

/**
 * The fixed-rate updates for what must be polled or integrated. Tick k is an appointment at {@code round(k * 1,000,000
 * / 120)} microseconds of the current scene's own time. It is made only while something needs it, so a still game costs
 * nothing, and a moving one is the same at any frame rate.
 *
 * <p>A ticker that watches acts as if it looked at every tick. While nothing moves the ticks stop, and the agenda wakes
 * them just before anything happens. A needless tick changes nothing, so it does not matter that some steps wake them
 * and others do not.
 */
public final class Ticks {

    private final List<Ticker> tickers = new ArrayList<>();

    private final Appointment next = Appointment.of(Rank.TICK, this::tick);
    private final Appointment alarm = Appointment.of(Rank.TICK, this::wake);
    private final Agenda agenda;
    private final Entities entities;
    private final transient List<BaseSystem> gameSystems;

    /** The clock's reading when the current scene took over. It has no tick at that very microsecond. */
    private long restarted;

    private int movers;
    private boolean unseen;

    Ticks(Agenda agenda, Entities entities, List<BaseSystem> gameSystems) {
        this.agenda = agenda;
        this.entities = entities;
        this.gameSystems = gameSystems;
    }

    /** Adds something that ticks, after those that were added before. */
    public void add(Ticker ticker) {
        tickers.add(ticker);
    }

    /** Adds something that moves entities on ticks, after those that were added before, and before all that look at them. */
    public void addFirst(Ticker ticker) {
        tickers.add(movers++, ticker);
    }

    /** Adds what follows the entities that move on ticks, and so changes what all others see. */
    public void addAfterMovers(Ticker ticker) {
        tickers.add(movers, ticker);
    }

    /** From now on, makes no ticks just for what is only for show. */
    public void leaveOutShow() {
        unseen = true;
    }

    /** Makes sure that the next tick comes. A ticker calls it when it comes to need one, or begins to watch. */
    public void wake() {
        if (!next.isScheduled()) {
            long now = sceneTime();
            long tick = lastTick(now);
            boolean due = timeOf(tick) == now && !agenda.isPastTicks() && restarted != agenda.now();
            agenda.schedule(next, entities.current().root().timeline, (double) timeOf(due ? tick : tick + 1));
        }
    }

    /** How far the scene's time is from the last tick to the next, from 0 up to 1. */
    public double phase() {
        long now = sceneTime();
        long tick = lastTick(now);
        return (double) (now - timeOf(tick)) / (double) (timeOf(tick + 1) - timeOf(tick));
    }

    /** The current scene, or its time, is another now. */
    void restart() {
        agenda.cancel(next);
        restarted = agenda.now();
        wakeIfNeeded();
        agenda.disturb();
    }

    /** A game's own system writes components without telling anyone, so each step of one counts as a change. */
    void beginStep() {
        for (int i = 0; i < gameSystems.size() && agenda.hasAlarm(); i++) {
            if (gameSystems.get(i).isEnabled()) {
                agenda.disturb();
            }
        }
    }

    private void tick() {
        entities.arrangements().update();
        for (int i = 0; i < tickers.size(); i++) {
            Ticker ticker = tickers.get(i);
            if (ticker.isWatching() || ticker.needsTicks()) {
                try {
                    ticker.tick();
                } catch (RuntimeException | Error thrown) {
                    agenda.fail(thrown);
                }
            }
        }
        wakeIfNeeded();
    }

    private void wakeIfNeeded() {
        for (int i = 0; i < tickers.size(); i++) {
            if (!(unseen && tickers.get(i).isForShow()) && tickers.get(i).needsTicks()) {
                wake();
            } else if (tickers.get(i).isWatching()) {
                agenda.setAlarm(alarm);
            }
        }
    }

    private long sceneTime() {
        return (long) agenda.timelines().now(entities.current().root().timeline);
    }

    private static long lastTick(long time) {
        long tick = (long) ((double) time * Ticker.PER_SECOND / Micros.PER_SECOND) + 1;
        while (timeOf(tick) > time) {
            tick--;
        }
        return tick;
    }

    private static long timeOf(long tick) {
        return Math.round((double) tick * Micros.PER_SECOND / Ticker.PER_SECOND);
    }
}
