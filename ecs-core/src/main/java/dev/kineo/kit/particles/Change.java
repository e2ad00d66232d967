package dev.kineo.kit.particles;

/** What changes over a particle's life, each by its own easing. */
enum Change {
    SIZE("sizeEase"),
    COLOR("colorEase"),
    ALPHA("alEase"),
    SPIN("spinEase");

    final String attribute;

    Change(String attribute) {
        this.attribute = attribute;
    }
}
