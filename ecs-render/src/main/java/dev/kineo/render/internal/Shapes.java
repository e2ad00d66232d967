package dev.kineo.render.internal;

import dev.kineo.scene.Filter;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/** Draws quads of one colour from two texels, a clear one and a white one. An edge fades out by running between them. */
public final class Shapes extends Tenant {
    private final Atlas atlas;
    private final Batch batch;
    private @Nullable Region texels;
    private float clearU;
    private float solidU;
    private float middleV;

    public Shapes(Atlas atlas, Batch batch) {
        this.atlas = atlas;
        this.batch = batch;
    }

    /** Fills a convex shape of four corners, given in order round it. */
    public void quad(
            Matrix3x2d space,
            double x1,
            double y1,
            double x2,
            double y2,
            double x3,
            double y3,
            double x4,
            double y4,
            int ink) {
        begin();
        batch.corner(space, x1, y1, solidU, middleV, ink);
        batch.corner(space, x2, y2, solidU, middleV, ink);
        batch.corner(space, x3, y3, solidU, middleV, ink);
        batch.corner(space, x4, y4, solidU, middleV, ink);
    }

    /** Fills a band from 0 to 1 along x, which is solid at one y and fades to nothing at another. */
    public void fringe(Matrix3x2d space, double solidY, double clearY, int ink) {
        begin();
        batch.corner(space, 0, solidY, solidU, middleV, ink);
        batch.corner(space, 1, solidY, solidU, middleV, ink);
        batch.corner(space, 1, clearY, clearU, middleV, ink);
        batch.corner(space, 0, clearY, clearU, middleV, ink);
    }

    @Override
    protected void evicted() {
        texels = null;
        regions.clear();
    }

    private void begin() {
        if (texels == null) {
            texels = atlas.add(this, new Pixels(new int[] {0, 0xffffffff}, 2, 1), Filter.LINEAR);
            atlas.admit(this);
            float halfTexel = (texels.right() - texels.left()) / 4;
            clearU = texels.left() + halfTexel;
            solidU = texels.right() - halfTexel;
            middleV = (texels.top() + texels.bottom()) / 2;
        }
        atlas.use(this);
        batch.beginQuad(texels);
    }
}
