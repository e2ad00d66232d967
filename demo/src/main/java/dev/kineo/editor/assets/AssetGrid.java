package dev.kineo.editor.assets;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.names.Choice;
import dev.kineo.editor.ui.FileDrop;
import dev.kineo.editor.ui.HintedList;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Thumbnails;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.scene.Picture;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.ListCellRenderer;
import javax.swing.UIManager;
import javax.swing.text.Position;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** The assets as tiles. One can be dragged into the view, and files from elsewhere can be dropped here. */
final class AssetGrid extends HintedList<Asset> {
    private static final int THUMBNAIL = 52;

    final Thumbnails thumbnails = new Thumbnails();

    private Map<Path, Cut> cuts = Map.of();

    private boolean listing;

    /**
     * @param importer takes files that are dropped
     * @param dropped is told of an asset that the view has taken
     */
    AssetGrid(Consumer<List<Path>> importer, Consumer<Asset> dropped) {
        setName("assets");
        getAccessibleContext().setAccessibleName("Assets");
        setLayoutOrientation(HORIZONTAL_WRAP);
        setVisibleRowCount(0);

        setFixedCellWidth(UIScale.scale(80));
        setFixedCellHeight(UIScale.scale(78));
        Widgets.pad(this, 0, 6, 4, 0);

        setCellRenderer(new Tile());
        setDragEnabled(true);
        setTransferHandler(new Transfers(importer, dropped));
    }

    /** Selects the first that is wanted, or else the very first. The hint is a title and some lines, for when there are none. */
    void show(List<Asset> assets, Map<Path, Cut> newCuts, Predicate<Asset> selected, String... newHint) {
        cuts = newCuts;
        hint(List.of(newHint));
        listing = true;
        setListData(assets.toArray(Asset[]::new));
        setSelectedIndex(assets.stream()
                .filter(selected)
                .findFirst()
                .map(assets::indexOf)
                .orElse(0));
        listing = false;
    }

    /** Tells of each asset that the author selects. */
    void onChoice(Consumer<Asset> listener) {
        addListSelectionListener(event -> {
            if (!listing && getSelectedValue() != null) {
                listener.accept(getSelectedValue());
            }
        });
    }

    Cut cutOf(Asset asset) {
        return cuts.getOrDefault(asset.file(), Cut.WHOLE);
    }

    /** Typing goes to the next title that begins so. */
    @Override
    public int getNextMatch(String prefix, int start, Position.Bias bias) {
        int size = getModel().getSize();
        return IntStream.range(0, size)
                .map(i -> (start + i) % size)
                .filter(i -> Strings.CI.startsWith(getModel().getElementAt(i).title(), prefix))
                .findFirst()
                .orElse(-1);
    }

    private final class Tile extends JLabel implements ListCellRenderer<Asset> {
        private boolean selected;
        private @Nullable Icon glyph;

        Tile() {
            Widgets.pad(Widgets.plain(this), 0, 3, 0, 3);
            setHorizontalAlignment(CENTER);
            setHorizontalTextPosition(CENTER);
            setVerticalTextPosition(BOTTOM);
        }

        @Override
        public Component getListCellRendererComponent(
                JList<? extends Asset> list, Asset asset, int index, boolean chosen, boolean focused) {
            Choice.Sheet sheet = !(asset.content() instanceof Picture picture)
                    ? null
                    : asset.isSheet()
                            ? new Choice.Sheet(
                                    asset.file(),
                                    cutOf(asset).columns(),
                                    cutOf(asset).rows(),
                                    null)
                            : new Choice.Sheet(asset.file(), 1, 1, picture.spriteFrame(0, 0));
            selected = chosen;
            glyph = sheet == null ? asset.sort().glyph.icon(asset.sort().ink) : null;
            setIcon(thumbnails.of(sheet, null, THUMBNAIL));
            setText(asset.title());
            setFont(UIManager.getFont("small.font"));
            setForeground(Ink.TEXT.color());
            setIconTextGap(3);
            setToolTipText(Widgets.tip(asset.title()));
            return this;
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            Graphics2D g = Widgets.smooth(graphics);
            if (selected) {
                g.setColor(Ink.SELECTION.color());
                g.fillRoundRect(0, 0, getWidth(), getHeight(), UIScale.scale(8), UIScale.scale(8));
            }
            super.paintComponent(graphics);
            if (glyph != null) {
                g.translate(
                        getWidth() / 2.0,
                        (getHeight() - getFontMetrics(getFont()).getHeight() - UIScale.scale(3)) / 2.0);
                g.scale(1.5, 1.5);
                glyph.paintIcon(this, g, -glyph.getIconWidth() / 2, -glyph.getIconHeight() / 2);
            }
            g.dispose();
        }
    }

    private final class Transfers extends FileDrop {
        private final Consumer<List<Path>> importer;
        private final Consumer<Asset> dropped;
        private @Nullable Asset dragged;

        Transfers(Consumer<List<Path>> importer, Consumer<Asset> dropped) {
            this.importer = importer;
            this.dropped = dropped;
        }

        @Override
        public int getSourceActions(JComponent source) {
            return COPY;
        }

        @Override
        protected Transferable createTransferable(JComponent source) {
            Asset asset = getSelectedValue();
            dragged = asset;
            return new Transferable() {
                @Override
                public DataFlavor[] getTransferDataFlavors() {
                    return new DataFlavor[] {DataFlavor.javaFileListFlavor};
                }

                @Override
                public boolean isDataFlavorSupported(DataFlavor flavor) {
                    return flavor.equals(DataFlavor.javaFileListFlavor);
                }

                @Override
                public Object getTransferData(DataFlavor flavor) {
                    return Stream.ofNullable(asset)
                            .map(one -> one.file().toFile())
                            .toList();
                }
            };
        }

        @Override
        protected void exportDone(JComponent source, Transferable data, int action) {
            if (dragged != null && action != NONE) {
                dropped.accept(dragged);
            }
            dragged = null;
        }

        @Override
        public boolean canImport(TransferSupport support) {
            return dragged == null && super.canImport(support);
        }

        @Override
        protected void take(List<Path> files, TransferSupport support) {
            importer.accept(files);
        }
    }
}
