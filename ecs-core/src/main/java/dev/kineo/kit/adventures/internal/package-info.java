/** How walks and talks are read, planned, played and shown. Not part of the promised API. */
@NullMarked
package dev.kineo.kit.adventures.internal;

import org.jspecify.annotations.NullMarked;
