package dev.kineo.kit.ui.internal;

import dev.kineo.scene.Bounds;

/** A child of a {@link Container}, as it was last seen. */
final class Item {
    final Container parent;
    final int entity;

    /** In its own space. */
    final Bounds box = new Bounds();

    boolean visible;

    /** Where its pivot belongs. */
    double x;

    double y;

    /** Where it begins and ends along a row or a column; in a grid, where its row does. Both rise from item to item. */
    double start;

    double end;

    Item(Container parent, int entity) {
        this.parent = parent;
        this.entity = entity;
    }
}
