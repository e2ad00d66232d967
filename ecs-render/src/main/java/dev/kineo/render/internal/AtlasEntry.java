package dev.kineo.render.internal;

import java.util.ArrayList;
import java.util.List;

/** Something that keeps pixels in the {@link Atlas} for as long as it is used: a picture, or a font at one size. */
public abstract class AtlasEntry {
    final List<Region> regions = new ArrayList<>();
    long usedAt;

    /** Its regions are gone, and it must be forgotten. */
    protected abstract void evicted();
}
