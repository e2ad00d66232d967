/**
 * Menus that lay themselves out: rows, columns and grids, scrolling, sliders, text fields, and a focus that keys and pads move.
 * {@link dev.kineo.kit.ui.Ui} adds them, and {@link dev.kineo.kit.ui.Widgets} is their Java side. {@link dev.kineo.kit.ui.Menus} adds
 * the screens that every game needs, as kinds. The manual's page is docs/interface.md.
 */
@NullMarked
package dev.kineo.kit.ui;

import org.jspecify.annotations.NullMarked;
