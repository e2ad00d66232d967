package dev.kineo.machine.internal;

import dev.kineo.time.internal.EnginePart;

/** For a motion that lasts as long as its timer. */
public interface TimerLength extends EnginePart {
    /** The seconds of the timer whose motions are being started, as read on entry. */
    double startingSeconds();
}
