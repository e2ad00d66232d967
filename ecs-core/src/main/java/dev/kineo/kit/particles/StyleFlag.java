package dev.kineo.kit.particles;

/** What a {@link ParticleStyle} can have switched on. */
enum StyleFlag {
    ALIGNED("align"),
    PREWARMED("prewarm"),
    TRAILING("trail");

    final String attribute;

    StyleFlag(String attribute) {
        this.attribute = attribute;
    }
}
