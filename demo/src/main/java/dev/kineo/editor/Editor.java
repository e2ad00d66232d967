package dev.kineo.editor;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.KineoModule;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.SceneFile;
import dev.kineo.editor.outline.Outline;
import dev.kineo.editor.preview.Engine;
import dev.kineo.editor.properties.PropertyPanel;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.view.SceneView;
import dev.kineo.editor.view.TimelineBar;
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
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JSplitPane;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;

/** The editor's window. */
public final class Editor {
    private static final int OUTLINE_WIDTH = 290;
    private static final int PROPERTIES_WIDTH = 330;
    private static final int DOCK_HEIGHT = 220;

    final JFrame frame = new JFrame();
    final Settings settings;
    final Session session;
    final EditCommands commands;
    final FileHandling files;
    final Outline outline;
    final SceneView view;
    final PropertyPanel properties;
    final Dock dock;

    private final CompletableFuture<Void> closed = new CompletableFuture<>();

    /** Shows the window. Call it on Swing's thread. */
    Editor(SceneDocument document, Engine engine, Settings settings, Supplier<Offscreen> graphics) {
        this.settings = settings;
        Banner aboutFile = new Banner("file banner");
        Banner aboutGraphics = new Banner("graphics banner");
        session = new Session(document, engine, SwingUtilities::invokeLater);
        commands = new EditCommands(session);
        files = new FileHandling(frame, session, settings, aboutFile);
        outline = new Outline(session, commands::contextMenu);
        view = new SceneView(session, graphics, commands::contextMenu);
        properties = new PropertyPanel(session);
        dock = new Dock(session, files::open);
        new Toast(session).layOver(view);
        view.addPropertyChangeListener(
                SceneView.FAILURE, event -> aboutGraphics.show((String) event.getNewValue(), Map.of()));
        JComponent stage = above(aboutGraphics, view);
        stage.add(new TimelineBar(session), BorderLayout.SOUTH);
        layOut(above(aboutFile, stage));
        session.on(Topic.DOCUMENT, this::showTitle);
        session.on(Topic.FILES, this::showTitle);
        showTitle();
        listenToWindow();
        frame.setVisible(true);
        outline.focusTree();
    }

    /**
     * Edits a scene, or with null a new one, and returns when the window has been closed.
     *
     * @throws Refusal if the file cannot be opened, or there is no display
     */
    public static void run(Schema schema, List<KineoModule> modules, @Nullable Path scene, @Nullable Path gameFolder) {
        SceneDocument document =
                new SceneDocument(schema, scene == null ? SceneFile.untitled(Path.of("")) : SceneFile.open(scene));
        requireDisplay();
        Settings settings = Settings.ofUser();
        CompletableFuture.supplyAsync(
                        () -> {
                            settings.theme().apply();
                            Editor editor = new Editor(
                                    document, new Engine(schema, modules, gameFolder), settings, Offscreen::open);
                            Thread.setDefaultUncaughtExceptionHandler(
                                    (thread, fault) -> SwingUtilities.invokeLater(() -> editor.report(fault)));
                            return editor;
                        },
                        SwingUtilities::invokeLater)
                .thenCompose(editor -> editor.closed)
                .join();
    }

    /** Closes the window, once unsaved work has been asked about. */
    void quit() {
        if (files.mayLeave()) {
            close();
        }
    }

    void close() {
        files.close();
        session.close();
        frame.dispose();
        view.close();
        closed.complete(null);
    }

    /** The text is whole after any fault, so the author can go on, and save. */
    private void report(Throwable fault) {
        String cause = Objects.requireNonNullElse(fault.getMessage(), fault.toString());
        System.err.println("kineo: " + cause);
        session.notice("That did not work: " + cause + ". Your edits are still here.");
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
        outline.setPreferredSize(new Dimension(Math.min(UIScale.scale(OUTLINE_WIDTH), screen.width / 4), 0));
        properties.setPreferredSize(UIScale.scale(new Dimension(PROPERTIES_WIDTH, 0)));
        dock.setPreferredSize(new Dimension(0, Math.min(UIScale.scale(DOCK_HEIGHT), screen.height / 4)));
        stage.setPreferredSize(new Dimension());
        JSplitPane middle = split(JSplitPane.VERTICAL_SPLIT, stage, dock, 1);
        JSplitPane all = split(
                JSplitPane.HORIZONTAL_SPLIT, outline, split(JSplitPane.HORIZONTAL_SPLIT, middle, properties, 1), 0);
        Menus menus = new Menus(this);
        frame.setJMenuBar(menus.menuBar);
        frame.setContentPane(above(menus.toolBar, above(new JSeparator(), all)));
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
                    session.refresh();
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
        SceneFile file = session.document().file();
        frame.setTitle((session.document().isModified() ? "*" : "") + file.name()
                + (file.whyReadOnly().isEmpty() ? "" : " (read-only)")
                + (session.scene().equals(file.path())
                        ? ""
                        : " (in " + session.scene().getFileName() + ")")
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
