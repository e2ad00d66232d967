package dev.kineo.kit.bodies.internal;

import com.artemis.utils.IntBag;
import dev.kineo.Kineo;
import dev.kineo.draw.Surface;
import dev.kineo.kit.bodies.Body;
import dev.kineo.kit.bodies.internal.sweep.Shape;
import dev.kineo.scene.Bounds;
import java.util.Objects;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** Draws solids, bodies with their speeds and the sides that are stopped, what has tags, and a line for each touch. */
public final class BodiesOverlay {
    private static final int SOLID = 0xff7a59;
    private static final int ONE_WAY = 0xffc94d;
    private static final int AWAKE = 0x4dffb0;
    private static final int ASLEEP = 0xa8b3c7;
    private static final int TAGGED = 0xd69bff;
    private static final int TOUCH = 0xff3d9a;
    /** A speed is drawn as the way that it goes in so many seconds. */
    private static final double AHEAD = 0.1;

    private final IntBag inView = new IntBag();
    private final Matrix3x2d view = new Matrix3x2d();
    private final Matrix3x2d matrix = new Matrix3x2d();
    private final Vector2d from = new Vector2d();
    private final Vector2d to = new Vector2d();
    private final Bounds box = new Bounds();
    private final Kineo game;
    private final Colliders colliders;
    private final ScenePoses scene;
    private final Outlines outlines;
    private final Outlines.Walker walker;

    private @Nullable Surface canvas;
    private int color;

    BodiesOverlay(Kineo game, Colliders colliders, ScenePoses scene, Outlines outlines) {
        this.game = game;
        this.colliders = colliders;
        this.scene = scene;
        this.outlines = outlines;
        walker = outlines.walker(this::outline);
    }

    public void paint(Surface surface, Matrix3x2dc fromScene) {
        canvas = surface;
        view.set(fromScene.m00(), fromScene.m01(), fromScene.m10(), fromScene.m11(), fromScene.m20(), fromScene.m21());
        scene.update();
        scene.index.query(0, 0, game.width(), game.height(), inView);
        for (int i = 0; i < inView.size(); i++) {
            Collider collider = scene.colliders.get(inView.get(i));
            if (collider.takesPart() && !collider.isMap) {
                color = collider.body != null
                        ? (collider.asleep ? ASLEEP : AWAKE)
                        : collider.stopsBodies() ? SOLID : TAGGED;
                walker.walk(collider, scene.pose(collider), 0, 0, game.width(), game.height());
            }
        }
        for (int i = 0; i < inView.size(); i++) {
            Collider collider = scene.colliders.get(inView.get(i));
            if (collider.body != null) {
                motion(surface, collider, collider.body);
            }
            touches(surface, collider);
        }
    }

    private void outline(Shape shape, Matrix3x2dc pose, boolean oneWay) {
        Surface surface = Objects.requireNonNull(canvas).color(oneWay && color == SOLID ? ONE_WAY : color, 0.9);
        view.mul(pose, matrix);
        for (int i = 0; i < shape.corners(); i++) {
            int next = (i + 1) % shape.corners();
            matrix.transformPosition(shape.x(i), shape.y(i), from);
            matrix.transformPosition(shape.x(next), shape.y(next), to);
            surface.line(from.x, from.y, to.x, to.y, color == SOLID ? 1 : 1.5);
        }
    }

    private void motion(Surface surface, Collider collider, Body body) {
        locate(collider);
        double x = (box.left + box.right) / 2;
        double y = (box.top + box.bottom) / 2;
        surface.color(body.crushed ? TOUCH : AWAKE)
                .line(x, y, x + body.vx * AHEAD * view.m00, y + body.vy * AHEAD * view.m11, 2);
        if (body.onFloor) {
            surface.rect(box.left, box.bottom - 3, box.width(), 3);
        }
        if (body.onCeiling) {
            surface.rect(box.left, box.top, box.width(), 3);
        }
        if (body.onWall) {
            surface.rect(box.left, box.top, 3, box.height()).rect(box.right - 3, box.top, 3, box.height());
        }
    }

    /** The line goes from the listener's middle to the nearest point of the other's bounds. */
    private void touches(Surface surface, Collider listener) {
        for (LastTick.Touch touch : listener.last.touches) {
            Collider other =
                    touch.other().alive() ? colliders.find(touch.other().id()) : null;
            if (other != null) {
                locate(listener);
                double x = (box.left + box.right) / 2;
                double y = (box.top + box.bottom) / 2;
                locate(other);
                double endX = Math.max(box.left, Math.min(box.right, x));
                double endY = Math.max(box.top, Math.min(box.bottom, y));
                surface.color(TOUCH).line(x, y, endX, endY, 2).rect(endX - 3, endY - 3, 6, 6);
                if (!other.tiles && !other.isMap) {
                    surface.color(TOUCH, 0.25).rect(box.left, box.top, box.width(), box.height());
                }
            }
        }
    }

    private void locate(Collider collider) {
        outlines.bounds(collider, view.mul(scene.pose(collider), matrix), box);
    }
}
