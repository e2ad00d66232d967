package dev.kineo.kit.particles;

/** What changes over a particle's life, each by its own easing. */
enum EasedValue {
    SIZE("sizeEase"),
    COLOR("colorEase"),
    ALPHA("alEase"),
    SPIN("spinEase");

    final String attribute;

    EasedValue(String attribute) {
        this.attribute = attribute;
    }
}
