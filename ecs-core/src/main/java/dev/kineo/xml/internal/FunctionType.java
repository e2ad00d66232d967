package dev.kineo.xml.internal;

/**
 * A schema's {@code function}: a function of expressions, or a property that can only be read.
 *
 * @param footprint what it reads
 * @param argument what its first argument names, if that stands in quotes
 */
public record FunctionType(Footprint footprint, FieldType argument) {}
