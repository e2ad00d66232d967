package dev.kineo.editor.problems;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.Splice;
import dev.kineo.editor.preview.Problem;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.xml.internal.Element;
import java.awt.Insets;
import java.awt.Rectangle;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import javax.swing.text.BadLocationException;
import org.fife.ui.rsyntaxtextarea.RSyntaxDocument;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;
import org.fife.ui.rsyntaxtextarea.Style;
import org.fife.ui.rsyntaxtextarea.SyntaxScheme;
import org.fife.ui.rsyntaxtextarea.TokenTypes;
import org.fife.ui.rsyntaxtextarea.parser.AbstractParser;
import org.fife.ui.rsyntaxtextarea.parser.DefaultParseResult;
import org.fife.ui.rsyntaxtextarea.parser.DefaultParserNotice;
import org.fife.ui.rsyntaxtextarea.parser.ParseResult;
import org.fife.ui.rtextarea.LineNumberList;
import org.fife.ui.rtextarea.RTextAreaEditorKit;

/** The file's text, to read and to type in, with colours and completion. It follows the document only while it is on show. */
public final class SourcePane extends RSyntaxTextArea {
    private static final long BURST_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final Pattern WORD = Pattern.compile("[^\\s=\"'>]+(=(\"[^\"\r\n]*\"|'[^'\r\n]*'))?");

    private final Session session;
    private final Completions completions;
    private final Underlines underlines = new Underlines();
    private final LineNumberList numbers = new LineNumberList(this);
    private boolean following;
    private boolean typing;
    private long lastTyped;
    private long typedRevision = -1;

    public SourcePane(Session session) {
        this.session = session;
        completions = new Completions(session.document(), session.edits());
        setName("source");
        getAccessibleContext().setAccessibleName("XML");
        setSyntaxEditingStyle(SYNTAX_STYLE_XML);
        setTabSize(2);
        setTabsEmulated(true);
        setHighlightCurrentLine(false);
        setClearWhitespaceLinesEnabled(false);
        setUseFocusableTips(false);
        setPopupMenu(null);
        setDragEnabled(false);
        addParser(underlines);
        followTheme();
        // Undo is the document's, and the menus have its keys.
        for (KeyStroke key : getInputMap().allKeys()) {
            if (List.of(RTextAreaEditorKit.rtaUndoAction, RTextAreaEditorKit.rtaRedoAction)
                    .contains(getInputMap().get(key))) {
                getInputMap().put(key, "none");
            }
        }
        CompletionPopup popup = new CompletionPopup(this, completions);
        Widgets.onEdit(this, this::typed);
        // The numbers measure themselves only when they are given a font, and more lines may need another digit.
        Widgets.onEdit(this, () -> numbers.setFont(getFont()));
        addCaretListener(event -> selectAtCaret());
        Widgets.onShowingChange(this, () -> {
            popup.hideChildWindows();
            follow();
        });
        session.on(Topic.SELECTION, this::follow);
        session.on(Topic.PROBLEMS, () -> {
            if (isShowing()) {
                forceReparsing(underlines);
            }
        });
    }

    /** Puts the caret at an offset of the document's text, ready for typing. */
    public void goTo(int offset) {
        follow();
        SwingUtilities.invokeLater(() -> {
            quietly(() -> setCaretPosition(
                    Math.min(lineEnds().toPlain(offset), getDocument().getLength())));
            requestFocusInWindow();
        });
    }

    @Override
    public void addNotify() {
        super.addNotify();
        if (SwingUtilities.getAncestorOfClass(JScrollPane.class, this) instanceof JScrollPane scroller) {
            scroller.setRowHeaderView(numbers);
        }
    }

    @Override
    public void updateUI() {
        super.updateUI();
        SwingUtilities.invokeLater(() -> {
            followTheme();
            follow();
        });
    }

    private void followTheme() {
        setFont(UIManager.getFont("monospaced.font"));
        SyntaxScheme scheme = new SyntaxScheme(getFont(), false);
        for (int type = 0; type < scheme.getStyleCount(); type++) {
            scheme.setStyle(type, new Style(inkOf(type).color()));
        }
        setSyntaxScheme(scheme);
        setMargin(UIScale.scale(new Insets(6, 10, 6, 10)));
        setBackground(UIManager.getColor("TextArea.background"));
        setForeground(Ink.TEXT.color());
        setCaretColor(Ink.TEXT.color());
        setSelectionColor(Ink.SELECTION.color());
        setMatchedBracketBGColor(Ink.SELECTION.color());
        setMatchedBracketBorderColor(null);
        numbers.setFont(getFont());
        numbers.setForeground(Ink.MUTED.color());
        numbers.setBackground(getBackground());
    }

    private static Ink inkOf(int token) {
        return switch (token) {
            case TokenTypes.MARKUP_TAG_NAME -> Ink.ACCENT;
            case TokenTypes.MARKUP_TAG_ATTRIBUTE -> Ink.STATE;
            case TokenTypes.MARKUP_TAG_ATTRIBUTE_VALUE -> Ink.LIVE;
            case TokenTypes.MARKUP_ENTITY_REFERENCE -> Ink.WARNING;
            case TokenTypes.MARKUP_COMMENT,
                    TokenTypes.MARKUP_TAG_DELIMITER,
                    TokenTypes.MARKUP_PROCESSING_INSTRUCTION,
                    TokenTypes.OPERATOR -> Ink.MUTED;
            default -> Ink.TEXT;
        };
    }

    private LineEnds lineEnds() {
        return new LineEnds(session.document().text());
    }

    private void follow() {
        if (typing || !isShowing()) {
            return;
        }
        LineEnds text = lineEnds();
        Splice difference = Splice.between(getText(), text.plain());
        quietly(() -> {
            if (!difference.removed().equals(difference.inserted())) {
                boolean first = getDocument().getLength() == 0;
                replaceRange(difference.inserted(), difference.start(), difference.end());
                if (first) {
                    setCaretPosition(0);
                }
                discardAllEdits();
            }
            removeAllLineHighlights();
            session.lead()
                    .filter(lead -> lead.parent() != null)
                    .map(Item::element)
                    .ifPresent(element -> mark(text, element));
        });
        setEditable(session.document().file().whyReadOnly().isEmpty());
        completions.remember();
    }

    /** Tints the lines of a start tag, and goes there unless the author is typing. */
    private void mark(LineEnds text, Element element) {
        try {
            for (int line = getLineOfOffset(text.toPlain(element.start()));
                    line <= getLineOfOffset(text.toPlain(element.contentStart()));
                    line++) {
                addLineHighlight(line, Ink.ACCENT.color(36));
            }
            if (!isFocusOwner()) {
                setCaretPosition(text.toPlain(element.start()));
                // What the element holds is below its tag.
                scrollRectToVisible(new Rectangle(
                        0, yForLine(getCaretLineNumber()) - getLineHeight(), 1, getVisibleRect().height * 3 / 4));
            }
        } catch (BadLocationException impossible) {
            throw new IllegalStateException("the pane's text is not the document's", impossible);
        }
    }

    private void selectAtCaret() {
        if (!following && isFocusOwner()) {
            // The text may be in the middle of a change.
            SwingUtilities.invokeLater(() -> session.document()
                    .itemAt(lineEnds().fromPlain(getCaretPosition()))
                    .filter(item -> !session.selection().equals(List.of(item)))
                    .ifPresent(session::select));
        }
    }

    private void typed() {
        if (following) {
            return;
        }
        SceneDocument document = session.document();
        long before = document.revision();
        boolean sameBurst = typedRevision == before && System.nanoTime() - lastTyped < BURST_NANOS;
        typing = true;
        try {
            session.attempt(() -> document.apply("Typing", List.of(lineEnds().spliceTo(getText()))));
        } finally {
            typing = false;
        }
        if (sameBurst && document.revision() != before) {
            document.joinLastChanges();
        }
        typedRevision = document.revision();
        lastTyped = System.nanoTime();
        // A character that the file's encoding lacks has become a reference, which the pane must show.
        // Its text cannot be changed during its own event.
        SwingUtilities.invokeLater(this::follow);
    }

    private void quietly(Runnable work) {
        following = true;
        try {
            work.run();
        } finally {
            following = false;
        }
    }

    /** Hands the loader's problems to the text area, which underlines them and tells them on hovering. */
    private final class Underlines extends AbstractParser {
        @Override
        public ParseResult parse(RSyntaxDocument shown, String style) {
            DefaultParseResult result = new DefaultParseResult(this);
            result.setParsedLines(0, getLineCount() - 1);
            LineEnds text = lineEnds();
            for (Problem problem : session.isSettled() ? session.problems() : List.<Problem>of()) {
                Matcher word = WORD.matcher(text.text());
                if (problem.offset() >= 0
                        && problem.offset() <= text.text().length()
                        && word.find(problem.offset())
                        && text.toPlain(word.end()) <= shown.getLength()) {
                    int start = text.toPlain(word.start());
                    DefaultParserNotice notice = new DefaultParserNotice(
                            this,
                            problem.message(),
                            shown.getDefaultRootElement().getElementIndex(start),
                            start,
                            word.group().length());
                    notice.setColor((problem.diagnostic().isError() ? Ink.ERROR : Ink.WARNING).color());
                    notice.setToolTipText(Widgets.tip(problem.message()));
                    result.addNotice(notice);
                }
            }
            return result;
        }
    }
}
