package dev.kineo.render;

/** What a {@link Drawing} draws. */
@FunctionalInterface
public interface Painter {
    /** Called once for each frame in which the entity is visible. It should read the game and not change it. */
    void paint(Canvas canvas);
}
