package dev.kineo.load.internal.logic;

import java.util.List;

/**
 * Some changes of one element, and what it reads to work them out.
 *
 * @param reads what it reads
 * @param changes what it changes; may be nothing
 */
public record Flow(List<Access> reads, List<Access> changes) {}
