package dev.kineo.kit.ui.internal;

import dev.kineo.kit.ui.Layout;
import java.util.List;

/** The arithmetic of layouts. A row is a grid of one row, and a column a grid of one column. */
final class Packing {
    private final Container container;
    private final Widget widget;
    private final int columns;
    private final double[] widths;
    private final double[] heights;

    /** Measures the visible items, and notes the size of the whole in the container. */
    Packing(Container container, Widget widget) {
        this.container = container;
        this.widget = widget;
        List<Item> items = container.shown;
        columns = Math.max(
                1,
                Math.min(
                        items.size(),
                        widget.flow == Layout.Flow.COLUMN
                                ? 1
                                : widget.flow == Layout.Flow.ROW
                                        ? items.size()
                                        : widget.columns > 0 ? widget.columns : fitting()));
        widths = new double[columns];
        heights = new double[(items.size() + columns - 1) / columns];
        for (int i = 0; i < items.size(); i++) {
            widths[i % columns] = Math.max(widths[i % columns], items.get(i).box.width());
            heights[i / columns] =
                    Math.max(heights[i / columns], items.get(i).box.height());
        }
        container.contentWidth = total(widths);
        container.contentHeight = total(heights);
        container.abreast = widget.flow == Layout.Flow.GRID ? columns : 1;
    }

    /** Gives each item its place in the container's box, which may have been fitted to them meanwhile. */
    void place() {
        boolean row = widget.flow == Layout.Flow.ROW;
        if (row && heights.length > 0) {
            heights[0] = Math.max(heights[0], container.box.height() - 2 * widget.padding);
        } else if (widget.flow == Layout.Flow.COLUMN) {
            widths[0] = Math.max(widths[0], container.box.width() - 2 * widget.padding);
        }
        double top = container.box.top + widget.padding;
        for (int line = 0; line < heights.length; line++) {
            double left = container.box.left + widget.padding;
            for (int column = 0; column < columns && line * columns + column < container.shown.size(); column++) {
                Item item = container.shown.get(line * columns + column);
                item.x = left + widget.across * (widths[column] - item.box.width()) - item.box.left;
                item.y = top + widget.across * (heights[line] - item.box.height()) - item.box.top;
                item.start = row ? left : top;
                item.end = item.start + (row ? widths[column] : heights[line]);
                left += widths[column] + widget.gap;
            }
            top += heights[line] + widget.gap;
        }
    }

    private int fitting() {
        double widest = container.shown.stream()
                .mapToDouble(item -> item.box.width())
                .max()
                .orElse(0);
        return (int) ((container.box.width() - 2 * widget.padding + widget.gap) / (widest + widget.gap) + 1e-9);
    }

    private double total(double[] sizes) {
        double sum = 2 * widget.padding + Math.max(0, sizes.length - 1) * widget.gap;
        for (double size : sizes) {
            sum += size;
        }
        return sum;
    }
}
