package dev.kineo.scene;

import java.nio.file.Path;

/**
 * A TrueType or OpenType font.
 *
 * @param file where it is
 */
public record Font(Path file) {}
