package dev.kineo.audio.internal;

/** A number that moves evenly to a target. */
final class Ramp {
    private double value;
    private double target;
    private double perSecond;

    Ramp(double value) {
        this.value = value;
        target = value;
    }

    /** Heads for a target from where it is. The one that it has already changes nothing. */
    void to(double next, double seconds) {
        if (seconds == 0) {
            value = next;
        } else if (next != target) {
            perSecond = Math.abs(next - value) / seconds;
        }
        target = next;
    }

    void advance(double seconds) {
        double step = perSecond * seconds;
        value = Math.abs(target - value) <= step ? target : value + Math.copySign(step, target - value);
    }

    double value() {
        return value;
    }

    double target() {
        return target;
    }
}
