package dev.kineo.action;

import com.artemis.utils.IntBag;
import dev.kineo.time.internal.Agenda;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is sampled outside the lanes. Sampling can call a game, so entries may come and go while it is gone through. */
final class SampledList {
    private final List<@Nullable Sampled> entries = new ArrayList<>();
    private final IntBag holes = new IntBag();

    void add(Sampled entry) {
        if (entry.listing() != Sampled.UNLISTED) {
            return;
        }
        if (holes.isEmpty()) {
            entry.listing(entries.size());
            entries.add(entry);
        } else {
            entry.listing(holes.removeIndex(holes.size() - 1));
            entries.set(entry.listing(), entry);
        }
    }

    void remove(Sampled entry) {
        if (entry.listing() != Sampled.UNLISTED) {
            entries.set(entry.listing(), null);
            holes.add(entry.listing());
            entry.listing(Sampled.UNLISTED);
        }
    }

    void sample(Agenda agenda) {
        if (holes.size() > entries.size() / 2) {
            closeHoles();
        }
        agenda.enter();
        try {
            for (int i = 0; i < entries.size(); i++) {
                Sampled entry = entries.get(i);
                if (entry != null) {
                    entry.sample();
                }
            }
        } finally {
            agenda.leave();
        }
    }

    private void closeHoles() {
        int kept = 0;
        for (int i = 0; i < entries.size(); i++) {
            Sampled entry = entries.get(i);
            if (entry != null) {
                entry.listing(kept);
                entries.set(kept++, entry);
            }
        }
        while (entries.size() > kept) {
            entries.remove(entries.size() - 1);
        }
        holes.setSize(0);
    }
}
