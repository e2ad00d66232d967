package dev.kineo.editor.assets;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.names.Names;
import dev.kineo.editor.names.Uses;
import dev.kineo.editor.preview.Engine;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.session.Workspace;
import dev.kineo.editor.ui.Dialogs;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.render.Offscreen;
import dev.kineo.scene.AssetException;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Sound;
import dev.kineo.xml.internal.FieldType;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** The game's assets, with a preview of the selected one and what can be done with it. It reads nothing while it is hidden. */
public final class AssetBrowser extends JPanel implements AutoCloseable {
    private static final String EVERY_SORT = "All";
    private static final int PAUSE_MILLIS = 300;

    private final Workspace workspace;
    private final Chooser chooser;
    private final AssetEdits edits;
    private final AssetGrid grid = new AssetGrid(this::importFiles, this::dropped);
    private final AssetPreview preview;
    private final JTextField filter = new JTextField();
    private final JComboBox<String> sorts = new JComboBox<>(Stream.concat(
                    Stream.of(EVERY_SORT),
                    Stream.of(Asset.Sort.values()).skip(1).map(sort -> sort.label))
            .toArray(String[]::new));
    private final JLabel title = Widgets.label("", Ink.TEXT, "bold");
    private final JTextArea facts = Widgets.paragraph(Ink.MUTED, "$small.font");
    private final JPanel details = new JPanel(new BorderLayout(UIScale.scale(10), UIScale.scale(10)));
    private final List<AssetAction> actions;
    private final Map<AssetAction, JButton> buttons = new LinkedHashMap<>();

    /** No edit waits for the browser, which follows once the author pauses. */
    private final Timer pause = new Timer(PAUSE_MILLIS, event -> showAssets());

    private List<Asset> assets = List.of();
    private Predicate<Asset> wanted = asset -> false;
    private Object previewed = List.of();
    private long readings;
    private boolean outdated = true;
    private boolean reading;

    /** @param showUses lists the uses of a file */
    public AssetBrowser(Workspace workspace, Supplier<Offscreen> graphics, Chooser chooser, Consumer<Path> showUses) {
        super(new BorderLayout());
        this.workspace = workspace;
        this.chooser = chooser;
        edits = new AssetEdits(workspace);
        preview = new AssetPreview(workspace, graphics);
        Predicate<Asset> whole = asset -> asset.clip().isEmpty();
        actions = List.of(
                new AssetAction(
                        "Add to Scene", Glyph.ADD, "ENTER", asset -> asset.sort() != Asset.Sort.BROKEN, edits::add),
                new AssetAction("Cut into Frames…", Glyph.GRID, "ctrl ENTER", Asset::isSheet, this::cut),
                new AssetAction("Rename…", Glyph.RENAME, "F2", whole, this::rename),
                new AssetAction("Replace…", Glyph.SWAP, "ctrl R", whole, this::replace),
                new AssetAction(
                        "Find Uses",
                        Glyph.SEARCH,
                        "ctrl shift F",
                        asset -> true,
                        asset -> showUses.accept(asset.file())));
        layOut();
        listen();
    }

    public void focus() {

        grid.requestFocusInWindow();
    }

    /** The titles of the assets on show; empty while the folder is being read. */
    public List<String> titles() {
        return outdated || reading
                ? List.of()
                : IntStream.range(0, grid.getModel().getSize())
                        .mapToObj(i -> grid.getModel().getElementAt(i).title())
                        .toList();
    }

    @Override
    public void close() {
        readings++;
        pause.stop();
        preview.close();
    }

    private void layOut() {
        filter.setName("assets filter");
        Widgets.forSearching(filter, "Filter by name");
        sorts.setName("assets sort");
        sorts.getAccessibleContext().setAccessibleName("Sort of asset");
        JButton importing = new JButton("Import…");
        importing.setName("import assets");
        importing.addActionListener(event -> importFiles(chooser.choose(
                true, "Assets", AssetFiles.extensions(workspace.engine().schema()))));
        JPanel choices = new JPanel(new BorderLayout(UIScale.scale(6), 0));
        choices.add(sorts);
        choices.add(importing, BorderLayout.EAST);
        JPanel bar = Widgets.pad(new JPanel(new BorderLayout(UIScale.scale(6), 0)), 8, 10, 5, 10);
        bar.add(filter);
        bar.add(choices, BorderLayout.EAST);
        JPanel left = new JPanel(new BorderLayout());
        left.add(bar, BorderLayout.NORTH);
        left.add(Widgets.scrolling(grid));
        JPanel buttonRow = new JPanel(new FlowLayout(FlowLayout.LEADING, 0, 0));
        for (AssetAction action : actions) {
            JButton button = Widgets.iconButton(action.glyph, action.title, () -> perform(action));
            button.setName("asset "
                    + StringUtils.substringBefore(action.title.replace("…", ""), " ")
                            .toLowerCase(Locale.ROOT));
            buttons.put(action, button);
            buttonRow.add(button);
        }
        facts.setName("asset facts");
        JPanel words = new JPanel(new BorderLayout(0, UIScale.scale(4)));
        words.add(title, BorderLayout.NORTH);
        words.add(facts);
        words.add(buttonRow, BorderLayout.SOUTH);
        words.setPreferredSize(new Dimension(buttonRow.getPreferredSize().width, UIScale.scale(110)));
        details.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                details.add(
                        words,
                        details.getHeight() > details.getWidth() * 0.85 ? BorderLayout.SOUTH : BorderLayout.EAST);
                details.validate();
            }
        });
        details.add(preview);
        details.add(words, BorderLayout.EAST);
        Widgets.pad(details, 8, 2, 8, 8).setPreferredSize(UIScale.scale(new Dimension(310, 0)));
        details.setVisible(false);
        add(left);
        add(details, BorderLayout.EAST);
    }

    private void listen() {
        pause.setRepeats(false);
        Widgets.onEdit(filter, this::showAssets);
        Widgets.onKey(filter, "DOWN", this::focus);
        sorts.addActionListener(event -> showAssets());
        grid.onChoice(asset -> {
            wanted = asset::isSame;
            showSelected();
        });
        actions.forEach(action -> Widgets.onKey(grid, action.key, () -> perform(action)));
        Widgets.onKey(grid, "SPACE", preview::listen);
        // The menu's Delete would take the selected object, which the author is not looking at.
        Widgets.onKey(grid, "DELETE", () -> {});
        grid.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2
                        && SwingUtilities.isLeftMouseButton(event)
                        && grid.entryAt(event.getPoint()).isPresent()) {
                    perform(actions.get(0));
                }
            }
        });
        Widgets.onContextClick(
                grid,
                point -> grid.entryAt(point).ifPresent(asset -> {
                    grid.setSelectedValue(asset, false);
                    menu(asset).show(grid, point.x, point.y);
                }));
        Widgets.onShowingChange(this, this::follow);
        workspace.on(Topic.DOCUMENT, this::follow);
        workspace.on(Topic.FILES, () -> {
            outdated = true;
            follow();
        });
    }

    private JPopupMenu menu(Asset asset) {
        JPopupMenu menu = new JPopupMenu();
        for (AssetAction action : actions) {
            JMenuItem item = menu.add(action.title);
            item.setAccelerator(KeyStroke.getKeyStroke(action.key));
            item.setEnabled(action.possible.test(asset));
            item.addActionListener(event -> perform(action));
        }
        return menu;
    }

    private void follow() {
        if (isShowing() && outdated) {
            read();
        } else if (isShowing()) {
            pause.restart();
        }
    }

    private void read() {
        outdated = false;
        reading = true;
        long ticket = ++readings;
        Path folder = workspace.folder();
        Engine engine = workspace.engine();
        boolean hasFolder = workspace.current().document().file().isNamed();
        CompletableFuture<Void> unused = CompletableFuture.supplyAsync(
                        () -> hasFolder ? AssetFiles.read(folder, engine) : List.<Asset>of())
                .thenAcceptAsync(
                        found -> {
                            if (ticket == readings) {
                                reading = false;
                                assets = found;
                                previewed = List.of();
                                grid.thumbnails.forget();
                                showAssets();
                                grid.ensureIndexIsVisible(grid.getSelectedIndex());
                            }
                        },
                        SwingUtilities::invokeLater);
    }

    private void showAssets() {
        String word = filter.getText().strip();
        List<Asset> shown = assets.stream()
                .filter(asset -> EVERY_SORT.equals(sorts.getSelectedItem())
                        || asset.sort().label.equals(sorts.getSelectedItem()))
                .filter(asset -> Strings.CI.contains(workspace.nameOf(asset.file()) + "#" + asset.clip(), word))
                .toList();
        grid.show(
                shown,
                edits.cuts(),
                wanted,
                assets.isEmpty()
                        ? new String[] {"No assets yet", "Drop pictures, sounds, fonts or maps here."}
                        : new String[] {"No such assets"});
        showSelected();
    }

    private void showSelected() {
        Asset asset = grid.getSelectedValue();
        Cut cut = asset == null ? Cut.WHOLE : grid.cutOf(asset);
        details.setVisible(asset != null);
        if (!previewed.equals(Arrays.asList(asset, cut))) {
            previewed = Arrays.asList(asset, cut);
            preview.show(asset, cut);
        }
        if (asset != null) {
            title.setText(asset.title());
            facts.setText(factsOf(asset, cut));
            buttons.forEach((action, button) -> button.setEnabled(action.possible.test(asset)));
        }
    }

    private String factsOf(Asset asset, Cut cut) {
        List<String> lines = new ArrayList<>(List.of(workspace.nameOf(asset.file())));
        if (asset.content() instanceof Picture picture) {
            int frames = asset.isSheet() ? cut.columns() * cut.rows() : picture.columns() * picture.rows();
            lines.add(picture.frameWidth() + " × " + picture.frameHeight() + " px"
                    + (frames > 1 ? ", " + frames + " frames" : ""));
        } else if (asset.content() instanceof Sound sound) {
            lines.add(String.format(Locale.ROOT, "%.1f s; Space plays it", sound.duration()));
        } else if (asset.sort() == Asset.Sort.BROKEN) {
            lines.add(StringUtils.capitalize(
                    asset.content().toString().replace(workspace.folder() + File.separator, "")));
        }
        List<String> users = new Uses(workspace.documents())
                .of(asset.file()).stream()
                        .map(use -> workspace.nameOf(use.file()))
                        .distinct()
                        .toList();
        lines.add(
                users.isEmpty()
                        ? "No scene names it"
                        : users.size() > 2
                                ? "Named in " + users.size() + " files"
                                : "Named in " + String.join(" and ", users));
        return String.join("\n", lines);
    }

    private void perform(AssetAction action) {
        Optional.ofNullable(grid.getSelectedValue())
                .filter(action.possible)
                .ifPresent(asset -> workspace.current().attempt(() -> action.work.accept(asset)));
    }

    private void cut(Asset asset) {
        try {
            CutDialog.ask(this, (Picture) asset.content(), edits.cuts().getOrDefault(asset.file(), Cut.WHOLE))
                    .ifPresent(cut -> edits.cut(asset.file(), cut));
        } catch (AssetException damaged) {
            throw new Refusal(asset.title() + " cannot be cut: " + damaged.getMessage() + ".");
        }
    }

    private void rename(Asset asset) {
        Dialogs.askName(
                this,
                "A new name for " + asset.title() + ". Every scene that uses it follows.",
                FilenameUtils.getBaseName(asset.title()),
                "Rename",
                typed -> selectSoon(edits.rename(asset.file(), typed)));
    }

    private void replace(Asset asset) {
        chooser.choose(false, "Assets", AssetFiles.extensions(workspace.engine().schema()))
                .forEach(other -> selectSoon(edits.replace(asset, other)));
    }

    private void importFiles(List<Path> files) {
        Session session = workspace.current();
        session.attempt(() -> files.forEach(file -> selectSoon(session.imports().inside(file))));
        workspace.refresh();
    }

    /** The view has made an object of the whole file. */
    private void dropped(Asset asset) {
        Session session = workspace.current();
        session.lead()
                .filter(object -> !asset.clip().isEmpty() && object.is(Tags.OBJECT))
                .filter(object -> Optional.ofNullable(session.edits()
                                .names()
                                .declared(FieldType.RES_ID)
                                .get(object.value(Tags.RESOURCE)))
                        .flatMap(resource -> Names.file(resource, Tags.SOURCE))
                        .equals(Optional.of(asset.file())))
                .ifPresent(object -> {
                    edits.showClip(object, asset);
                    workspace.documents().history().joinLastChanges();
                });
    }

    private void selectSoon(Path file) {
        wanted = asset -> asset.file().equals(file);
    }

    /** Lets the author pick files. */
    @FunctionalInterface
    public interface Chooser {
        List<Path> choose(boolean several, String sort, List<String> extensions);
    }

    /** Something that a button, a menu item and a key do to the selected asset. */
    private record AssetAction(
            String title, Glyph glyph, String key, Predicate<Asset> possible, Consumer<Asset> work) {}
}
