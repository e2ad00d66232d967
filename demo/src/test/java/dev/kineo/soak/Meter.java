package dev.kineo.soak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Kineo;
import dev.kineo.scene.Sound;
import dev.kineo.testing.Frames;
import dev.kineo.window.Window;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.commons.lang3.reflect.MethodUtils;

/** Measures what the process holds, from inside a window's frame. */
record Meter(Window window, Kineo shown, Runnable frame) {
    /** For the classes and the compiled code that a longer run comes to need. */
    private static final long HEAP_SLACK_KB = 2 * 1024;

    private static final long RESIDENT_SLACK_KB = 16 * 1024;

    static void assertFlat(Holdings start, Holdings end) {
        assertThat(start.counts().lwjglBytes())
                .as("what the debug allocator sees")
                .isPositive();
        assertThat(end.counts()).isEqualTo(start.counts());
        assertThat(end.heapKb()).isLessThan(start.heapKb() + HEAP_SLACK_KB);
        assertThat(end.residentKb()).isLessThan(start.residentKb() + RESIDENT_SLACK_KB);
    }

    Holdings read() {
        return inFrame(Holdings::measure);
    }

    /** Has every sound among the files decoded and then stopped, and waits for the last texture to be freed. */
    void settle(List<Path> files) {
        for (Path file : files) {
            if (file.toString().endsWith(".ogg")) {
                Sound sound = Sound.of(file);
                shown.play(sound, 1);
                shown.stop(sound);
            }
        }
        Frames.until(
                window,
                () -> inFrame(Holdings::countTextures) == 0
                        && inFrame(Holdings.Counts::measure).alSources() == 0);
    }

    /** Only a frame has the window's context current. These ones are hurried: a texture lasts some hundreds of them. */
    private <T> T inFrame(Supplier<T> reading) {
        CompletableFuture<T> result = CompletableFuture.supplyAsync(() -> inSoundContext(reading), shown);
        for (int i = 0; i < 30; i++) {
            LockSupport.unpark(Thread.currentThread());
            frame.run();
        }
        return result.join();
    }

    /** The mixer has its OpenAL context current only while it works, and offers it to nobody. */
    private <T> T inSoundContext(Supplier<T> reading) {
        try {
            Object mixer = FieldUtils.readField(FieldUtils.readField(window, "sound", true), "mixer", true);
            synchronized (mixer) {
                MethodUtils.invokeMethod(mixer, true, "enter");
                T result = reading.get();
                MethodUtils.invokeMethod(mixer, true, "leave");
                return result;
            }
        } catch (ReflectiveOperationException renamed) {
            throw new LinkageError("the way to the mixer's device has changed", renamed);
        }
    }
}
