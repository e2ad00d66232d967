package dev.kineo.time.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Appointments of one stretch of time, in the order in which they were made. A cancelled one leaves a hole. */
final class Bucket {
    @Nullable
    Appointment[] items = new Appointment[8];

    int size;
    int live;

    /** Closes the holes when that would free half of the room, unless the indexes have to stay as they are. */
    void add(Appointment appointment, boolean keepIndexes) {
        if (size == items.length) {
            if (!keepIndexes && live <= size / 2) {
                closeHoles();
            } else {
                items = Arrays.copyOf(items, size + size / 2);
            }
        }
        appointment.index = size;
        items[size++] = appointment;
        live++;
    }

    void remove(Appointment appointment) {
        items[appointment.index] = null;
        appointment.index = Appointment.UNSCHEDULED;
        live--;
    }

    private void closeHoles() {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            Appointment appointment = items[i];
            if (appointment != null) {
                items[i] = null;
                appointment.index = kept;
                items[kept++] = appointment;
            }
        }
        size = kept;
    }
}
