package dev.kineo.kit.ui.internal;

/** A {@link Widget} once Java has changed it. Nothing would give that again, so it is saved, and it wins. */
public final class SavedWidget extends Widget {}
