package dev.kineo.internal.history;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.game.internal.DiskAccess;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What the save folder answered, and when. A frame that is replayed gets those answers, since a slot may have been
 * overwritten by now, and its writes are left out. Only an answer that differs from the one before is kept.
 */
final class DiskLog implements DiskAccess {
    private static final String WRITE = "write";

    /** By question, and then by {@link #moment}: what was read, or the IOException. */
    private final Map<String, NavigableMap<Long, Object>> answers = new HashMap<>();

    /** The frame in the upper half, and the count of its writes so far in the lower. */
    private long moment;

    private boolean replaying;

    void begin(int frame, boolean replayed) {
        moment = (long) frame << Integer.SIZE;
        replaying = replayed;
    }

    void dropAfter(int frame) {
        answers.values()
                .forEach(byMoment ->
                        byMoment.tailMap((frame + 1L) << Integer.SIZE).clear());
    }

    @Override
    @SuppressWarnings("unchecked") // The answers to one question are of one type.
    public <T> T read(String question, IOSupplier<T> reading) throws IOException {
        if (!replaying) {
            return keep(question, reading);
        }
        Object answer = recall(question);
        if (answer instanceof IOException failed) {
            throw failed;
        }
        return answer == null ? reading.get() : (T) answer;
    }

    @Override
    public void write(IORunnable writing) throws IOException {
        moment++;
        if (!replaying) {
            keep(WRITE, () -> {
                writing.run();
                return true;
            });
        } else if (recall(WRITE) instanceof IOException failed) {
            throw failed;
        }
    }

    @CanIgnoreReturnValue
    private <T> T keep(String question, IOSupplier<T> asking) throws IOException {
        try {
            T answer = asking.get();
            note(question, answer);
            return answer;
        } catch (IOException failed) {
            note(question, failed);
            throw failed;
        }
    }

    private void note(String question, Object answer) {
        if (!Objects.deepEquals(answer, recall(question))) {
            answers.computeIfAbsent(question, unused -> new TreeMap<>()).put(moment, answer);
        }
    }

    private @Nullable Object recall(String question) {
        NavigableMap<Long, Object> byMoment = answers.get(question);
        Map.Entry<Long, Object> latest = byMoment == null ? null : byMoment.floorEntry(moment);
        return latest == null ? null : latest.getValue();
    }
}
