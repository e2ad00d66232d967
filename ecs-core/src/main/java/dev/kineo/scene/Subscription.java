package dev.kineo.scene;

/** What listening returns. Closing it ends the listening; closing it again does nothing. */
@FunctionalInterface
public interface Subscription extends AutoCloseable {
    @Override
    void close();
}
