/**
 * What is wrong with a file, and where. Reading never stops at the first fault: each becomes a {@link
 * dev.kineo.xml.Diagnostic} with its place, its cause and its cure, and one {@link dev.kineo.xml.LoadException} holds
 * them all.
 */
@NullMarked
package dev.kineo.xml;

import org.jspecify.annotations.NullMarked;
