/** What a map is once it has been read: its grid, cells, tiles and layers, and where each tile is drawn. */
@NullMarked
package dev.kineo.kit.maps.internal;

import org.jspecify.annotations.NullMarked;
