package dev.kineo.editor;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.kineo.KineoModule;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.SceneFile;
import dev.kineo.editor.names.GameRoot;
import dev.kineo.editor.preview.Engine;
import dev.kineo.editor.project.MapPanel;
import dev.kineo.editor.project.SceneList;
import dev.kineo.editor.project.UsesPanel;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.session.Workspace;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.render.Offscreen;
import dev.kineo.xml.internal.Schema;
import java.awt.AWTError;
import java.awt.BorderLayout;
import java.awt.Desktop;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.awt.Image;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JSplitPane;
import javax.swing.JTabbedPane;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;

/** The editor's window. */
public final class Editor {
    private static final int OUTLINE_WIDTH = 290;
    private static final int PROPERTIES_WIDTH = 390;
    private static final int DOCK_HEIGHT = 220;

    final JFrame frame = new JFrame();
    final Settings settings;
    final Workspace workspace;
    final FileHandling files;
    /** The panels that concern the whole game, under the outline. They stay as the tabs change. */
    final JTabbedPane gamePanels = new JTabbedPane();

    final GameTools tools;

    final SceneList scenes;
    final UsesPanel uses;
    final TabStrip tabStrip;

    private final MapPanel map;
    private final JPanel mapPage = new JPanel(new BorderLayout());
    private final Engine engine;
    private final Supplier<Offscreen> graphics;
    private final Map<Session, SceneTab> tabs = new HashMap<>();
    private final JPanel toolPlace = new JPanel(new BorderLayout());
    private final JPanel outlinePlace = new JPanel(new BorderLayout());
    private final JPanel stagePlace = new JPanel(new BorderLayout());
    private final JPanel dockPlace = new JPanel(new BorderLayout());
    private final JPanel inspectorPlace = new JPanel(new BorderLayout());
    /** Completes with the window that has taken this one's place, if one has. */
    private final CompletableFuture<Optional<Editor>> closed = new CompletableFuture<>();

    /** Shows the window. Call it on Swing's thread. */
    Editor(SceneDocument document, Engine engine, Settings settings, Supplier<Offscreen> graphics) {
        this.settings = settings;
        this.engine = engine;
        this.graphics = graphics;

        workspace = new Workspace(document, engine, SwingUtilities::invokeLater);
        OpenTabs.restoreAndRemember(workspace, settings);
        files = new FileHandling(frame, workspace, settings, this::replaceBy);
        tabStrip = new TabStrip(workspace, this::showMap);
        map = new MapPanel(workspace, graphics, () -> tabStrip.showMap(false));
        mapPage.add(Widgets.scrolling(map));
        JPanel notices = new JPanel();
        notices.putClientProperty(FlatClientProperties.STYLE, "background: " + Ink.SURROUND.style());
        new Toast(workspace).layOver(notices);
        mapPage.add(notices, BorderLayout.SOUTH);
        uses = new UsesPanel(workspace);
        scenes = new SceneList(workspace, files.scenes, files::newRoom, this::show, uses::show);
        gamePanels.addTab("Scenes", Glyph.SCENE.icon(Ink.MUTED), scenes.component());
        gamePanels.addTab("Uses", Glyph.SEARCH.icon(Ink.MUTED), uses.component());

        layOut(above(tabStrip, above(files.banners, stagePlace)));
        workspace.on(Topic.TABS, this::showTab);
        tools = new GameTools(this, graphics);
        workspace.on(Topic.DOCUMENT, this::showTitle);
        workspace.on(Topic.FILES, this::showTitle);
        showTab();
        tools.followTab();
        listenToWindow();
        frame.setVisible(true);
        tab().outline.focusTree();
    }

    /** The tab in front. */
    SceneTab tab() {
        Session session = workspace.current();
        SceneTab tab = tabs.get(session);
        if (tab == null) {
            tab = new SceneTab(this, session, graphics);
            tabs.put(session, tab);
        }
        return tab;
    }

    /**
     * Edits the game in a folder or of a scene, or with null a new scene, and returns when the window has been closed.
     *
     * @throws Refusal if the file cannot be opened, or there is no display
     */
    public static void run(Schema schema, List<KineoModule> modules, @Nullable Path scene, @Nullable Path gameFolder) {
        SceneDocument document = new SceneDocument(
                schema,
                scene == null
                        ? SceneFile.untitled(Path.of(""))
                        : SceneFile.open(Files.isDirectory(scene) ? GameRoot.startIn(scene, schema) : scene));
        requireDisplay();
        Settings settings = Settings.ofUser();
        Optional<Editor> open = Optional.of(CompletableFuture.supplyAsync(
                        () -> {
                            settings.theme().apply();
                            return new Editor(
                                    document, new Engine(schema, modules, gameFolder), settings, Offscreen::open);
                        },
                        SwingUtilities::invokeLater)
                .join());
        while (open.isPresent()) {
            Editor editor = open.orElseThrow();
            Thread.setDefaultUncaughtExceptionHandler(
                    (thread, fault) -> SwingUtilities.invokeLater(() -> editor.report(fault)));
            open = editor.closed.join();
        }
    }

    /** Closes the window, once unsaved work has been asked about. */
    void quit() {
        if (files.mayLeave()) {
            close();
        }
    }

    void close() {
        files.close();
        tools.close();
        workspace.close();
        frame.dispose();
        tabs.values().forEach(SceneTab::close);
        map.close();
        closed.complete(Optional.empty());
    }

    /** Opens another game where this one was. */
    private void replaceBy(SceneFile file) {
        Editor next =
                new Editor(new SceneDocument(engine.schema(), file), engine.forAnotherWorkspace(), settings, graphics);
        next.frame.setBounds(frame.getBounds());
        closed.complete(Optional.of(next));
        close();
    }

    private void show(Path file) {
        workspace.open(file);
        tabStrip.showMap(false);
        tab().view.requestFocusInWindow();
    }

    private void showMap(boolean show) {
        if (show) {
            SwingUtilities.updateComponentTreeUI(mapPage);
            put(stagePlace, mapPage);
            stagePlace.validate();
            map.enter();
        } else {
            SwingUtilities.updateComponentTreeUI(tab().stage);
            put(stagePlace, tab().stage);
            tab().view.requestFocusInWindow();
        }
    }

    private void showTab() {
        boolean known = tabs.containsKey(workspace.current());
        SceneTab tab = tab();
        if (frame.getJMenuBar() != tab.menus.menuBar) {
            if (known) {
                tab.updateLook();
            }
            frame.setJMenuBar(tab.menus.menuBar);
            put(toolPlace, tab.menus.toolBar);
            put(outlinePlace, tab.outline);
            put(stagePlace, tab.stage);
            put(dockPlace, tab.dock);
            put(inspectorPlace, tab.inspector);
            tab.view.requestFocusInWindow();
        }
        for (Session session : List.copyOf(tabs.keySet())) {
            if (!workspace.sessions().contains(session)) {
                Objects.requireNonNull(tabs.remove(session)).close();
            }
        }
        showTitle();
    }

    private static void put(JPanel place, JComponent part) {
        place.removeAll();
        place.add(part);
        place.revalidate();
        place.repaint();
    }

    /** The text is whole after any fault, so the author can go on, and save. */
    private void report(Throwable fault) {
        String cause = Objects.requireNonNullElse(fault.getMessage(), fault.toString());
        System.err.println("kineo: " + cause);
        workspace.current().notice("That did not work: " + cause + ". Your edits are still here.");
    }

    private static void requireDisplay() {
        try {
            GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
        } catch (HeadlessException | AWTError | UnsatisfiedLinkError none) {
            throw new Refusal("the editor needs a display, and a Java that is not headless; start it from a desktop");
        }
    }

    private void layOut(JComponent stage) {
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        int side = Math.min(UIScale.scale(OUTLINE_WIDTH), screen.width / 4);
        int foot = Math.min(UIScale.scale(DOCK_HEIGHT), screen.height / 4);
        outlinePlace.setPreferredSize(new Dimension(side, 0));
        gamePanels.setPreferredSize(new Dimension(side, foot * 3 / 2));
        gamePanels.setOpaque(true);
        inspectorPlace.setPreferredSize(UIScale.scale(new Dimension(PROPERTIES_WIDTH, 0)));
        dockPlace.setPreferredSize(new Dimension(0, foot));
        stage.setPreferredSize(new Dimension());
        JSplitPane left = split(JSplitPane.VERTICAL_SPLIT, outlinePlace, gamePanels, 1);
        JSplitPane middle = split(JSplitPane.VERTICAL_SPLIT, stage, dockPlace, 1);
        JSplitPane all = split(
                JSplitPane.HORIZONTAL_SPLIT, left, split(JSplitPane.HORIZONTAL_SPLIT, middle, inspectorPlace, 1), 0);
        frame.setContentPane(above(toolPlace, above(new JSeparator(), all)));
        frame.setIconImage(icon());
        frame.setMinimumSize(UIScale.scale(new Dimension(640, 400)));
        frame.setSize(Math.min(screen.width, UIScale.scale(1440)), Math.min(screen.height, UIScale.scale(900)));
        frame.setLocationRelativeTo(null);
    }

    private void listenToWindow() {
        frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        WindowAdapter listener = new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                quit();
            }

            @Override
            public void windowActivated(WindowEvent event) {
                if (event.getOppositeWindow() == null) {
                    workspace.refresh();
                }
            }
        };
        frame.addWindowListener(listener);
        if (Desktop.isDesktopSupported() && Desktop.getDesktop().isSupported(Desktop.Action.APP_QUIT_HANDLER)) {
            Desktop.getDesktop().setQuitHandler((event, response) -> {
                response.cancelQuit();
                quit();
            });
        }
    }

    private void showTitle() {
        Session session = workspace.current();
        SceneFile file = session.document().file();
        frame.setTitle((workspace.documents().modified().isEmpty() ? "" : "*") + file.name()
                + (file.whyReadOnly().isEmpty() ? "" : " (read-only)")
                + (session.scene().equals(file.path())
                        ? ""
                        : " (in " + session.scene().getFileName() + ")")
                + (file.isNamed() ? " - " + workspace.folder().getFileName() : "")
                + " - Kineo");
    }

    private static JComponent above(JComponent strip, JComponent rest) {
        JPanel panel = new JPanel(new BorderLayout());
        panel.add(strip, BorderLayout.NORTH);
        panel.add(rest);
        return panel;
    }

    private static JSplitPane split(int orientation, JComponent first, JComponent second, double firstShare) {
        JSplitPane pane = new JSplitPane(orientation, true, first, second);
        Stream.of(first, second).forEach(side -> side.setMinimumSize(new Dimension()));
        pane.setResizeWeight(firstShare);
        // The split pane's own F6 would hide the menu's.
        pane.getInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT).put(KeyStroke.getKeyStroke("F6"), "none");
        return pane;
    }

    private static Image icon() {
        Icon glyph = Glyph.MACHINE.icon(Ink.ACCENT);
        BufferedImage image =
                new BufferedImage(4 * glyph.getIconWidth(), 4 * glyph.getIconHeight(), BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = image.createGraphics();
        g.scale(4, 4);
        glyph.paintIcon(null, g, 0, 0);
        g.dispose();
        return image;
    }
}
