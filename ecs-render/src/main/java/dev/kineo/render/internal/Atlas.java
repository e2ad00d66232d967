package dev.kineo.render.internal;

import static org.lwjgl.opengl.GL33C.GL_MAX_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL33C.glGetInteger;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.scene.Filter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * All the textures. Small frames and letters share pages, so that they share draw calls; each lies inside a copy of its
 * own edge, so no filter ever reaches a neighbour. A large frame has a page to itself.
 */
public final class Atlas implements AutoCloseable {
    /** How many frames an entry may go unused: long enough that a button's two faces both stay. */
    public static final int PATIENCE = 600;

    /** How many frames pass between two looks for what is unused. */
    public static final int SWEEP_INTERVAL = 120;

    private static final int PAGE_SIDE = 2048;

    private final int largest;
    private final int side;
    private final List<Page> pages = new ArrayList<>();
    private final List<AtlasEntry> atlasEntries = new ArrayList<>();
    private long frame;

    public Atlas() {
        this(glGetInteger(GL_MAX_TEXTURE_SIZE));
    }

    Atlas(int largest) {
        this.largest = largest;
        side = Math.min(PAGE_SIDE, largest);
    }

    /** The longest side that the graphics card allows a texture. */
    int largest() {
        return largest;
    }

    public void admit(AtlasEntry atlasEntry) {
        atlasEntries.add(atlasEntry);
        use(atlasEntry);
    }

    public void use(AtlasEntry atlasEntry) {
        atlasEntry.usedAt = frame;
    }

    @CanIgnoreReturnValue
    public Region add(AtlasEntry atlasEntry, Pixels pixels, Filter filter) {
        Region region = null;
        boolean small = Math.max(pixels.width, pixels.height) <= side / 2;
        for (int i = pages.size() - 1; small && region == null && i >= 0; i--) {
            region = pages.get(i).filter == filter ? pages.get(i).add(pixels, 1) : null;
        }
        if (region == null) {
            Page page =
                    small ? new Page(side, side, filter, true) : new Page(pixels.width, pixels.height, filter, false);
            pages.add(page);
            region = Objects.requireNonNull(page.add(pixels, small ? 1 : 0));
        }
        atlasEntry.regions.add(region);
        return region;
    }

    /** Whether the end of this frame will free what is unused. */
    public boolean isSweepDue() {
        return frame % SWEEP_INTERVAL == 0;
    }

    public void endFrame() {
        if (isSweepDue()) {
            evict((atlasEntry, now) -> now - atlasEntry.usedAt >= PATIENCE);
            evict((atlasEntry, now) -> isWasteful(atlasEntry));
            for (int i = pages.size() - 1; i >= 0; i--) {
                if (pages.get(i).isEmpty()) {
                    pages.remove(i).delete();
                }
            }
        }
        frame++;
    }

    @Override
    public void close() {
        pages.forEach(Page::delete);
        pages.clear();
    }

    private static boolean isWasteful(AtlasEntry atlasEntry) {
        for (int i = 0; i < atlasEntry.regions.size(); i++) {
            if (atlasEntry.regions.get(i).page().isWasteful()) {
                return true;
            }
        }
        return false;
    }

    private void evict(Rule rule) {
        for (int i = atlasEntries.size() - 1; i >= 0; i--) {
            AtlasEntry atlasEntry = atlasEntries.get(i);
            if (rule.evicts(atlasEntry, frame)) {
                Collections.swap(atlasEntries, i, atlasEntries.size() - 1);
                atlasEntries.remove(atlasEntries.size() - 1);
                atlasEntry.regions.forEach(region -> region.page().release(region));
                atlasEntry.evicted();
            }
        }
    }

    private interface Rule {
        boolean evicts(AtlasEntry atlasEntry, long frame);
    }
}
