package dev.kineo.kit.particles;

/** What a {@link ParticleStyle} can have switched on. */
enum Option {
    ALIGNED("align"),
    PREWARMED("prewarm"),
    TRAILING("trail");

    final String attribute;

    Option(String attribute) {
        this.attribute = attribute;
    }
}
