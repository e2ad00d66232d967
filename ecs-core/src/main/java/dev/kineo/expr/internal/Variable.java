package dev.kineo.expr.internal;

/** A number with a name, which belongs to an object, a scene or the game. */
public final class Variable {
    private final String name;
    private final boolean persistent;
    double value;

    Variable(String name, double value, boolean persistent) {
        this.name = name;
        this.value = value;
        this.persistent = persistent;
    }

    public String name() {
        return name;
    }

    public double value() {
        return value;
    }

    /** Whether it is kept between launches, untouched by loads and resets. */
    public boolean isPersistent() {
        return persistent;
    }
}
