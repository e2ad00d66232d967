/** The drawing workloads. They draw offscreen, so they need OpenGL but no display. */
@NullMarked
package dev.kineo.render.bench;

import org.jspecify.annotations.NullMarked;
