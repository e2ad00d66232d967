package dev.kineo.editor.tasks;

import java.util.concurrent.CancellationException;

/** One run of a task, as the thread that does its work and the panel both see it. */
final class Job {
    private volatile boolean stopped;
    private volatile Runnable stopping = () -> {};
    private volatile double share = -1;
    private volatile String doing = "";

    /** @param done from 0 to 1, or less than 0 if the end is not known */
    void progress(double done, String words) {
        share = done;
        doing = words;
    }

    double share() {
        return share;
    }

    String doing() {
        return doing;
    }

    /** Has something told when the author stops the work, or at once if that has happened. */
    void onStop(Runnable listener) {
        stopping = listener;
        if (stopped) {
            listener.run();
        }
    }

    void stop() {
        stopped = true;
        stopping.run();
    }

    /** Ends the work, by throwing, if the author has stopped it. */
    void checkStopped() {
        if (stopped) {
            throw new CancellationException();
        }
    }
}
