package dev.kineo.editor.help;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.help.Manual.Page;
import dev.kineo.editor.ui.Dialogs;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Row;
import dev.kineo.editor.ui.Widgets;
import java.awt.BorderLayout;
import java.awt.Desktop;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Window;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JEditorPane;
import javax.swing.JFrame;
import javax.swing.JList;
import javax.swing.JMenuBar;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import javax.swing.event.HyperlinkEvent;
import javax.swing.text.BadLocationException;
import javax.swing.text.DefaultCaret;
import javax.swing.text.DefaultHighlighter;
import javax.swing.text.html.HTMLDocument;
import javax.swing.text.html.HTMLEditorKit;
import javax.swing.text.html.StyleSheet;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Shows the manual beside the editor: a list of pages that can be searched, and the page. */
public final class HelpWindow extends JFrame {
    private final Manual manual;
    private final JTextField search = new JTextField();
    private final JList<Page> list = new JList<>();
    private final JEditorPane view = new PageView();
    private final JScrollPane scroller = Widgets.scrolling(view);
    private final JButton back = Widgets.iconButton(Glyph.UNDO, "Back (Alt+Left)", this::goBack);
    private final Deque<Place> earlier = new ArrayDeque<>();
    private @Nullable Page page;

    public HelpWindow(Window editor, Manual manual) {
        super("Kineo Manual");
        this.manual = manual;
        setIconImages(editor.getIconImages());
        layOut();
        listen();
        filter();
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        setSize(Math.min(screen.width, UIScale.scale(1060)), Math.min(screen.height, UIScale.scale(800)));
        setLocationRelativeTo(editor);
    }

    /** Shows a page, given as a link to it. */
    public void open(String link) {
        String file = StringUtils.substringBefore(link, "#");
        (file.isEmpty() ? Optional.ofNullable(page) : manual.page(file))
                .ifPresent(found -> visit(found, StringUtils.substringAfter(link, "#")));
    }

    public void openShortcuts(JMenuBar menus) {
        visit(Shortcuts.of(menus, manual), "");
    }

    private void layOut() {
        search.setName("manual search");
        Widgets.forSearching(search, "Search the manual");
        list.setName("manual pages");
        list.getAccessibleContext().setAccessibleName("Pages");
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setFixedCellWidth(1);
        list.setFixedCellHeight(UIScale.scale(24));
        Row row = Widgets.pad(new Row(), 0, 12, 0, 0);
        list.setCellRenderer((all, listed, index, selected, focused) -> row.show(
                listed.isOfEditor() ? Glyph.MACHINE.icon(Ink.ACCENT) : Glyph.FILE.icon(Ink.MUTED),
                listed.title(),
                Ink.TEXT,
                "",
                selected));
        JPanel head = Widgets.pad(new JPanel(new BorderLayout(UIScale.scale(4), 0)), 10, 6, 6, 10);
        head.add(back, BorderLayout.WEST);
        head.add(search);
        JPanel side = new JPanel(new BorderLayout());
        side.add(head, BorderLayout.NORTH);
        side.add(Widgets.scrolling(list));
        side.setPreferredSize(UIScale.scale(new Dimension(280, 0)));
        add(side, BorderLayout.WEST);
        add(scroller);
    }

    private void listen() {
        Widgets.onEdit(search, this::filter);
        Runnable first = () -> {
            list.clearSelection();
            list.setSelectedIndex(0);
            list.requestFocusInWindow();
        };
        search.addActionListener(event -> first.run());
        Widgets.onKey(search, "DOWN", first);
        list.addListSelectionListener(event -> {
            if (!list.getValueIsAdjusting()
                    && list.getSelectedValue() != null
                    && (!list.getSelectedValue().equals(page)
                            || !search.getText().isBlank())) {
                visit(list.getSelectedValue(), "");
                markWords();
            }
        });
        view.addHyperlinkListener(event -> {
            if (HyperlinkEvent.EventType.ACTIVATED.equals(event.getEventType())) {
                follow(event.getDescription());
            }
        });
        Map.<String, Runnable>of(
                        "ESCAPE",
                        () -> setVisible(false),
                        "alt LEFT",
                        this::goBack,
                        "ctrl F",
                        search::requestFocusInWindow,
                        "meta F",
                        search::requestFocusInWindow)
                .forEach((key, work) -> getRootPane()
                        .registerKeyboardAction(
                                event -> work.run(), KeyStroke.getKeyStroke(key), JComponent.WHEN_IN_FOCUSED_WINDOW));
        view.addPropertyChangeListener(
                "UI",
                event -> SwingUtilities.invokeLater(
                        () -> Optional.ofNullable(page).ifPresent(this::show)));
    }

    private void follow(String link) {
        if (!link.contains("://")) {
            search.setText("");
            open(link);
            return;
        }
        try {
            Desktop.getDesktop().browse(URI.create(link));
        } catch (IOException | UnsupportedOperationException noBrowser) {
            Dialogs.ask(this, "This system cannot open a browser. The link leads to " + link, "OK");
        }
    }

    private void filter() {
        list.setListData(manual.search(search.getText()).toArray(Page[]::new));
    }

    private void visit(Page next, String anchor) {
        if (page != null && (!page.equals(next) || !anchor.isEmpty())) {
            earlier.push(new Place(page, scroller.getViewport().getViewPosition()));
        }
        show(next);
        setVisible(true);
        validate();
        view.scrollToReference(anchor);
    }

    private void goBack() {
        if (!earlier.isEmpty()) {
            Place place = earlier.pop();
            search.setText("");
            show(place.page);
            validate();
            scroller.getViewport().setViewPosition(place.scrolled);
        }
    }

    private void show(Page next) {
        page = next;
        HTMLEditorKit kit = new HTMLEditorKit();
        view.setEditorKit(kit);
        style(((HTMLDocument) view.getDocument()).getStyleSheet());
        view.setText(PageHtml.of(next.text()));
        scroller.getViewport().setViewPosition(new Point());
        setTitle(next.title() + " - Kineo Manual");
        back.setEnabled(!earlier.isEmpty());
        if (!next.equals(list.getSelectedValue())) {
            list.setSelectedValue(next, true);
            if (!next.equals(list.getSelectedValue())) {
                list.clearSelection();
            }
        }
    }

    /** Marks the words that were searched for, and scrolls to the first. */
    private void markWords() {
        String words = Stream.of(StringUtils.split(search.getText()))
                .map(Pattern::quote)
                .collect(Collectors.joining("|"));
        try {
            Matcher found = Pattern.compile("(?iu)" + words)
                    .matcher(view.getDocument().getText(0, view.getDocument().getLength()));
            for (int count = 0; !words.isEmpty() && found.find(); count++) {
                view.getHighlighter()
                        .addHighlight(
                                found.start(),
                                found.end(),
                                new DefaultHighlighter.DefaultHighlightPainter(Ink.WARNING.color(90)));
                if (count == 0) {
                    Rectangle place = view.modelToView2D(found.start()).getBounds();
                    place.grow(0, scroller.getHeight() / 3);
                    view.scrollRectToVisible(place);
                }
            }
        } catch (BadLocationException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static void style(StyleSheet sheet) {
        String rules = """
            body { margin: 10px 22px 22px 22px; font-size: 14pt; color: TEXT }
            h1 { font-size: 24pt; margin: 6px 0 4px 0 }
            h2 { font-size: 18pt; margin: 20px 0 0 0 }
            h3, h4 { font-size: 15pt; margin: 14px 0 0 0 }
            p { margin-top: 8px }
            ul, ol { margin: 8px 0 0 20px }
            li { margin-bottom: 3px }
            a { color: ACCENT; text-decoration: none }
            h1 a, h2 a, h3 a, h4 a { color: TEXT }
            code { font-family: Monospaced; font-size: 13pt; color: STATE }
            .code { font-family: Monospaced; font-size: 12pt; background-color: PANEL; padding: 8px; margin-top: 8px }
            table { margin-top: 10px }
            th { text-align: left; color: MUTED; padding: 4px 8px 4px 0; border-bottom: 1px solid LINE }
            td { vertical-align: top; padding: 4px 8px 4px 0; border-bottom: 1px solid LINE }
            """;
        rules = Pattern.compile("(\\d+)(p[tx])")
                .matcher(rules)
                .replaceAll(size -> UIScale.scale(Integer.parseInt(size.group(1))) + size.group(2));
        sheet.addRule(Pattern.compile("[A-Z]{4,}")
                .matcher(rules)
                .replaceAll(ink ->
                        "#%06x".formatted(Ink.valueOf(ink.group()).color().getRGB() & 0xffffff)));
    }

    private record Place(Page page, Point scrolled) {}

    private static final class PageView extends JEditorPane {
        PageView() {
            setName("manual page");
            setEditable(false);
            putClientProperty(HONOR_DISPLAY_PROPERTIES, true);
            putClientProperty(FlatClientProperties.STYLE, "inactiveBackground: $TextField.background");
            ((DefaultCaret) getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            ((Graphics2D) graphics)
                    .setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BICUBIC);
            super.paintComponent(graphics);
        }
    }
}
