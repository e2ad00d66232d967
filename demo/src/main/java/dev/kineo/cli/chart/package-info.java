/** A game's logic as the Mermaid diagram that {@code graph} prints. */
@NullMarked
package dev.kineo.cli.chart;

import org.jspecify.annotations.NullMarked;
