package dev.kineo.render.internal;

import dev.kineo.draw.internal.Clip;
import dev.kineo.draw.internal.DrawFaults;
import dev.kineo.draw.internal.DrawList;
import dev.kineo.draw.internal.DrawStep;
import dev.kineo.render.internal.text.Typesetter;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.Picture;
import java.util.Objects;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/** Draws a {@link DrawList} with OpenGL, and owns the textures, fonts and programs that this takes. */
public final class Backend implements AutoCloseable {
    public final Screen screen = new Screen();
    public final Batch batch = new Batch();
    public final Atlas atlas;
    public final Textures textures;
    public final Typesetter typesetter;

    private final Program plain = Program.ofSprites(false);
    private final GameShaders shaders = new GameShaders();
    private final Matrix3x2d area = new Matrix3x2d();
    private final GroupPictures groups;
    private final SpriteBatches sprites;
    private @Nullable Program clipped;
    private Clip clip = new Clip();
    private @Nullable RuntimeException failure;

    /** How many numbers of the list's parts have been used. */
    private int parts;

    public Backend(Atlas atlas) {
        this.atlas = atlas;
        textures = new Textures(atlas);
        sprites = new SpriteBatches(textures, batch);
        typesetter = new Typesetter(atlas, batch);
        groups = new GroupPictures(screen, atlas.largest());
    }

    /**
     * Draws a list on the screen, which has been begun. What cannot be drawn does not hide the rest.
     *
     * @param faults null for a list with no groups
     * @return what the first such quad or text threw, if any did
     */
    public @Nullable RuntimeException draw(DrawList list, @Nullable DrawFaults faults) {
        failure = null;
        parts = 0;
        batch.begin();
        int drawn = 0;
        for (int i = 0; i < list.steps(); i++) {
            DrawStep step = list.step(i);
            drawQuads(list, drawn, step.at);
            drawn = step.at;
            try {
                take(step, list, faults);
            } catch (RuntimeException thrown) {
                failure = failure == null ? thrown : failure;
            }
        }
        drawQuads(list, drawn, list.quads());
        batch.end();
        return failure;
    }

    @Override
    public void close() {
        typesetter.close();
        atlas.close();
        batch.close();
        sprites.close();
        groups.close();
        shaders.close();
        plain.close();
        if (clipped != null) {
            clipped.close();
        }
    }

    @SuppressWarnings("ReferenceEquality") // It only saves a look-up.
    private void drawQuads(DrawList list, int from, int to) {
        int[] words = list.words();
        @Nullable Picture[] pictures = list.pictures();
        Sheet sheet = null;
        for (int quad = from; quad < to; quad++) {
            int at = quad * DrawList.STRIDE;
            int frame = words[at + DrawList.FRAME];
            Picture picture = pictures[quad];
            try {
                if (picture == null) {
                    drawShape(words, at, frame);
                    continue;
                }
                parts += frame >= DrawList.PART ? 4 : 0;
                sheet = sheet != null && sheet.picture == picture ? sheet : textures.sheet(picture);
                if (frame >= DrawList.PART) {
                    drawPart(words, at, sheet, list.parts());
                } else {
                    Region region = sheet.region(frame, squaredSide(words, at, 2), squaredSide(words, at, 6));
                    batch.add(
                            words,
                            at,
                            region.page().texture,
                            region.left(),
                            region.top(),
                            region.right(),
                            region.bottom());
                }
            } catch (RuntimeException thrown) {
                failure = failure == null ? thrown : failure;
            }
        }
    }

    private void drawPart(int[] words, int at, Sheet sheet, float[] shares) {
        float left = shares[parts - 4];
        float top = shares[parts - 3];
        float right = shares[parts - 2];
        float bottom = shares[parts - 1];
        Region region = sheet.region(
                words[at + DrawList.FRAME] - DrawList.PART,
                squaredSide(words, at, 2) / ((right - left) * (right - left)),
                squaredSide(words, at, 6) / ((bottom - top) * (bottom - top)));
        float width = region.right() - region.left();
        float height = region.bottom() - region.top();
        batch.add(
                words,
                at,
                region.page().texture,
                region.left() + left * width,
                region.top() + top * height,
                region.left() + right * width,
                region.top() + bottom * height);
    }

    /** An edge fades out by running from the middle of a white texel to that of a clear one. */
    private void drawShape(int[] words, int at, int frame) {
        Region texels = textures.whiteAndClear();
        float half = (texels.right() - texels.left()) / 4;
        float middle = (texels.top() + texels.bottom()) / 2;
        batch.add(
                words,
                at,
                texels.page().texture,
                texels.left() + half,
                middle,
                frame == DrawList.FADING ? texels.right() - half : texels.left() + half,
                middle);
    }

    /** Of the edge from a quad's first corner to the one at an offset. */
    private static float squaredSide(int[] words, int at, int corner) {
        float x = Float.intBitsToFloat(words[at + corner]) - Float.intBitsToFloat(words[at]);
        float y = Float.intBitsToFloat(words[at + corner + 1]) - Float.intBitsToFloat(words[at + 1]);
        return x * x + y * y;
    }

    private void take(DrawStep step, DrawList list, @Nullable DrawFaults faults) {
        double seconds = list.time();
        if (step.kind != DrawStep.Kind.TEXT && step.kind != DrawStep.Kind.SPRITES) {
            batch.send();
        }
        switch (step.kind) {
            case TEXT -> typesetter.draw(step, clip, seconds);
            case SPRITES -> {
                if (sprites.draw(list, step, screen, clip)) {
                    cutTo(clip);
                }
            }
            case BLEND -> screen.blend(step.blend);
            case CLIP -> cutTo(Objects.requireNonNull(step.clip));
            case BEGIN_GROUP -> beginGroup(step, Objects.requireNonNull(faults));
            case END_GROUP -> endGroup(step, seconds, Objects.requireNonNull(faults));
        }
    }

    private void cutTo(Clip next) {
        clip = next;
        screen.scissor(clip.left, clip.top, clip.right, clip.bottom);
        if (clip.turnedDepth > 0 && clipped == null) {
            clipped = Program.ofSprites(true);
        }
        (clip.turnedDepth > 0 ? Objects.requireNonNull(clipped) : plain).use(screen, clip);
    }

    private void beginGroup(DrawStep step, DrawFaults faults) {
        if (!groups.fit()) {
            faults.tell(
                    step.entity,
                    "a group needs a picture of %s x %s pixels, and this graphics card allows %s a side, so it is drawn plainly; draw into a smaller window"
                            .formatted(screen.width, screen.height, atlas.largest()));
            return;
        }
        groups.push(batch.extent);
        batch.extent.left = Double.POSITIVE_INFINITY;
        batch.extent.top = Double.POSITIVE_INFINITY;
        batch.extent.right = Double.NEGATIVE_INFINITY;
        batch.extent.bottom = Double.NEGATIVE_INFINITY;
        batch.measure(true);
    }

    private void endGroup(DrawStep step, double seconds, DrawFaults faults) {
        if (!groups.fit()) {
            return;
        }
        int texture = groups.pop(batch.extent);
        batch.measure(groups.depth() > 0);
        Bounds extent = groups.finished();
        GameShader shader = step.shader == null ? null : shaders.of(step.shader, faults);
        if (shader != null && step.matrix.determinant() != 0) {
            shader.use(screen, clip, step, step.matrix, step.width, step.height, seconds);
            Matrix3x2d box = step.matrix;
            // The shader runs over the whole box, also where nothing was drawn.
            drawPicture(
                    texture,
                    Math.min(extent.left, box.m20 + Math.min(box.m00, 0) + Math.min(box.m10, 0)),
                    Math.min(extent.top, box.m21 + Math.min(box.m01, 0) + Math.min(box.m11, 0)),
                    Math.max(extent.right, box.m20 + Math.max(box.m00, 0) + Math.max(box.m10, 0)),
                    Math.max(extent.bottom, box.m21 + Math.max(box.m01, 0) + Math.max(box.m11, 0)),
                    step.ink);
        } else if (extent.width() > 0 && extent.height() > 0) {
            if (shader != null) {
                shader.use(
                        screen,
                        clip,
                        step,
                        area.set(extent.width(), 0, 0, extent.height(), extent.left, extent.top),
                        extent.width() / step.zoom,
                        extent.height() / step.zoom,
                        seconds);
            }
            drawPicture(texture, extent.left, extent.top, extent.right, extent.bottom, step.ink);
        }
        groups.wipe();
        cutTo(clip);
    }

    /** Draws the pixels of a group's picture that lie round a rectangle. */
    private void drawPicture(int texture, double left, double top, double right, double bottom, int ink) {
        float x0 = (float) Math.max(0, Math.floor(left));
        float y0 = (float) Math.max(0, Math.floor(top));
        float x1 = (float) Math.min(screen.width, Math.ceil(right));
        float y1 = (float) Math.min(screen.height, Math.ceil(bottom));
        if (x0 < x1 && y0 < y1) {
            batch.box(
                    area.set(x1 - x0, 0, 0, y1 - y0, x0, y0),
                    texture,
                    x0 / screen.width,
                    1 - y0 / screen.height,
                    x1 / screen.width,
                    1 - y1 / screen.height,
                    ink);
            batch.send();
        }
    }
}
