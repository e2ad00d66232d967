package dev.kineo.load;

import dev.kineo.Kineo;
import dev.kineo.kit.Kit;
import dev.kineo.load.internal.GameLoader;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.internal.Schema;

/** The scene format, for tests. */
public final class Schemas {
    public static final Schema FULL = Parts.get(
                    Kineo.builder().with(Kit.all()).build().world(), GameLoader.class)
            .loader()
            .schema();

    private Schemas() {}
}
