package dev.kineo.kit.particles;

import dev.kineo.Actor;
import dev.kineo.draw.ComponentPainter;
import dev.kineo.draw.SpriteBatch;
import dev.kineo.draw.Surface;
import dev.kineo.kit.particles.Components.Emitters;
import dev.kineo.scene.Blend;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.Frame;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Target;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Works out where the living particles of an entity are, and adds them to the frame. */
final class ParticlePainter implements ComponentPainter<Emitters> {
    /** Longer than any life, and short enough that nothing worked out from it overflows. */
    private static final double LONGEST_INTERVAL = 1000;

    private final Map<StyleData, LifeTable> tables = new WeakHashMap<>();
    private final Bounds view = new Bounds();
    private final TrailCursor cursor = new TrailCursor();
    private @Nullable EmitterService service;
    private @Nullable BlockSampler sampler;

    /** Ties it to its game's service, which it returns. */
    EmitterService drawing(EmitterService emitters) {
        service = emitters;
        return emitters;
    }

    @Override
    public void paint(Emitters component, Surface surface) {
        EmitterOwner host = Objects.requireNonNull(service).find(surface.entity());
        if (host == null) {
            return;
        }
        double now = service.timeOf(host);
        Blend own = surface.blend();
        for (int i = 0; i < host.fading.size() + host.running.size(); i++) {
            PreparedEmitter prepared =
                    i < host.fading.size() ? host.fading.get(i) : host.running.get(i - host.fading.size());
            Actor space = prepared.trails() ? host.ancestorAt(prepared.emitter.depth()) : host.actor;
            surface.space(space == null ? Target.NONE : space.id())
                    .blend(Objects.requireNonNullElse(prepared.emitter.style().blend(), own));
            paint(prepared, now, surface);
        }
    }

    private void paint(PreparedEmitter prepared, double now, Surface surface) {
        Emitter emitter = prepared.emitter;
        long end = emitter.bornBy(now);
        long first = Math.max(
                end - emitter.capacity(),
                emitter.rate() > 0 ? emitter.bornBy(now - emitter.style().longestLife()) - 1 : 0);
        first = Math.max(0, first);
        LifeTable table =
                prepared.table == null ? tables.computeIfAbsent(emitter.style(), LifeTable::new) : prepared.table;
        prepared.table = table;
        if (first >= end || !isInView(prepared, table.reach, surface.view(view))) {
            return;
        }
        sampler = sampler == null ? new BlockSampler() : sampler;
        if (prepared.births == null) {
            prepared.births = new Births(emitter.style(), emitter.seed(), emitter.capacity());
        }
        prepared.births.fill(first, end);
        draw(prepared, first, end, now, surface);
    }

    private static boolean isInView(PreparedEmitter prepared, double reach, Bounds view) {
        List<Pose> trail = prepared.emitter.trail();
        if (!prepared.trails()) {
            return view.left < reach && view.right > -reach && view.top < reach && view.bottom > -reach;
        }
        double left = Double.POSITIVE_INFINITY;
        double top = left;
        double right = -left;
        double bottom = -left;
        for (int i = 0; i < trail.size(); i++) {
            Pose pose = trail.get(i);
            double far = reach
                    * (1 + Math.abs(pose.m00()) + Math.abs(pose.m01()) + Math.abs(pose.m10()) + Math.abs(pose.m11()));
            left = Math.min(left, pose.x() - far);
            top = Math.min(top, pose.y() - far);
            right = Math.max(right, pose.x() + far);
            bottom = Math.max(bottom, pose.y() + far);
        }
        return view.left < right && view.right > left && view.top < bottom && view.bottom > top;
    }

    /** Oldest first, so that the young lie on top. */
    private void draw(PreparedEmitter prepared, long first, long end, double now, Surface surface) {
        Emitter emitter = prepared.emitter;
        Births births = Objects.requireNonNull(prepared.births);
        LifeTable table = Objects.requireNonNull(prepared.table);
        BlockSampler block = Objects.requireNonNull(sampler);
        Picture picture = emitter.style().picture();
        SpriteBatch batch = table.columns == null ? surface.sprites(picture, 0, 0) : null;
        float interval = emitter.rate() > 0 ? (float) Math.min(LONGEST_INTERVAL, 1 / emitter.rate()) : 0;
        cursor.rewind(emitter.trail());
        for (long base = first - first % births.blockLength; base < end; base += births.blockLength) {
            int from = (int) Math.max(0, first - base);
            int to = (int) Math.min(births.blockLength, end - base);
            float youngest = (float) Math.max(0, Math.min(LONGEST_INTERVAL, now - emitter.birthOf(base + to - 1)));
            block.sample(births.blockOf(base), from, to, youngest, interval, table);
            if (prepared.trails()) {
                for (int i = from; i < to; i++) {
                    block.place(i, cursor.at(emitter.birthOf(base + i)));
                }
            }
            block.fall();
            if (batch != null) {
                batch.addAll(block.x, block.y, block.cos, block.sin, block.argb, from, to);
            } else {
                for (int i = from; i < to; i++) {
                    drawFrame(block, i, picture, Objects.requireNonNull(table.columns)[block.stepOf(i)], surface);
                }
            }
        }
        surface.color(0xffffff);
    }

    private static void drawFrame(BlockSampler block, int i, Picture clip, int column, Surface surface) {
        double cos = block.cos[i];
        double sin = block.sin[i];
        if (cos == 0 && sin == 0) {
            return;
        }
        Frame frame = clip.frame(column, 0);
        double left = -frame.pivotX() * frame.fullWidth();
        double top = -frame.pivotY() * frame.fullHeight();
        surface.color(block.argb[i] & 0xffffff, (block.argb[i] >>> 24) / 255.0)
                .frame(
                        clip,
                        column,
                        0,
                        block.x[i] + cos * left - sin * top,
                        block.y[i] + sin * left + cos * top,
                        cos * frame.fullWidth(),
                        sin * frame.fullWidth(),
                        -sin * frame.fullHeight(),
                        cos * frame.fullHeight());
    }
}
