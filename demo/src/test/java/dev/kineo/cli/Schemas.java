package dev.kineo.cli;

import dev.kineo.kit.Kit;
import dev.kineo.xml.internal.Schema;

/** The scene format as the tools have it. */
public final class Schemas {
    public static final Schema FULL = Fragments.base(Kit.all());

    private Schemas() {}
}
