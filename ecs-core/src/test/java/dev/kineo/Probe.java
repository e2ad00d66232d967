package dev.kineo;

import com.artemis.BaseSystem;
import java.util.function.Consumer;

/** A system that does whatever a test gives it. Artemis takes one of each class, so a second needs a subclass. */
class Probe extends BaseSystem {
    private final Consumer<Kineo> work;

    Kineo kineo;

    Probe(Consumer<Kineo> work) {
        this.work = work;
    }

    @Override
    protected void processSystem() {
        work.accept(kineo);
    }
}
