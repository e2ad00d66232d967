package dev.kineo.editor.preview;

import dev.kineo.audio.internal.Mixer;

/** The scene being played, with its sound. */
public final class Playback implements AutoCloseable {
    /** One step, in seconds. */
    public static final double FRAME = 1.0 / 60;

    private static final double LONGEST_STEP = 0.25;

    private final Preview preview;
    private final Mixer mixer;
    private boolean paused;

    public Playback(Preview preview) {
        this.preview = preview;
        mixer = new Mixer(preview.kineo().world());
    }

    public Preview preview() {
        return preview;
    }

    public boolean isPaused() {
        return paused;
    }

    public void pause(boolean pause) {
        paused = pause;
        preview.kineo().volume(pause ? 0 : 1);
        mixer.update();
    }

    /** Lets real seconds pass, at a speed where 1 is the game's own. */
    public void advance(double seconds, double speed) {
        preview.kineo().step(Math.min(seconds, LONGEST_STEP) * speed);
        mixer.update();
    }

    @Override
    public void close() {
        mixer.close();
    }
}
