package dev.kineo.game.internal;

import dev.kineo.game.SlotInfo;
import dev.kineo.game.internal.save.SaveFile;
import dev.kineo.game.internal.save.SaveFormat;
import dev.kineo.game.internal.save.Thumbnail;
import dev.kineo.internal.util.Micros;
import dev.kineo.scene.Picture;
import java.io.IOException;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads what a list of saves shows. A menu asks in every frame, so a slot is read again only once it has another date. */
final class SlotInfos {
    private final Map<String, SlotInfo> known = new HashMap<>();

    Optional<SlotInfo> of(String slot, SaveStore store) {
        String file = FileNames.ofSlot(slot);
        Instant date = store.date(file);
        if (date == null) {
            known.remove(slot);
            return Optional.empty();
        }
        return Optional.of(known.compute(
                slot, (unused, info) -> info != null && info.date().equals(date) ? info : read(slot, date, store)));
    }

    /** Two saves may be written within the resolution of a file's time. */
    void forget(String slot) {
        known.remove(slot);
    }

    /** A save that cannot be read is still listed. Loading it says what is wrong. */
    private static SlotInfo read(String slot, Instant date, SaveStore store) {
        try {
            Summary summary = SaveFormat.parse(store.read(FileNames.ofSlot(slot)), Summary.class);
            return new SlotInfo(
                    date,
                    Micros.toSeconds(Math.max(0, summary.format() == 1 ? summary.time() : summary.played())),
                    Optional.ofNullable(summary.picture())
                            .flatMap(Thumbnail::bitmap)
                            .map(bitmap -> Picture.sheet(slot, bitmap, 1, 1)));
        } catch (IOException | RuntimeException damaged) {
            return new SlotInfo(date, 0, Optional.empty());
        }
    }

    /** The keys of a {@link SaveFile} that a list needs. */
    private record Summary(
            int format, long time, long played, @Nullable Thumbnail picture) {}
}
