package dev.kineo.xml.internal;

import java.util.Set;

/**
 * One file of a schema.
 *
 * @param module the module that it comes with; empty if none does
 * @param own whether it is part of Kineo, whose names need no hyphen
 * @param attributes those that its module reads, and so may add to an element of another
 */
public record Fragment(Document document, String module, boolean own, Set<String> attributes) {}
