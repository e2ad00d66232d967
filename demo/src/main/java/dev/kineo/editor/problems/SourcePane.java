package dev.kineo.editor.problems;

import com.formdev.flatlaf.FlatClientProperties;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.Splice;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.ui.Widgets;
import java.awt.event.HierarchyEvent;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;

/** The file's text, to read and to type in. It follows the document only while it is on show. */
public final class SourcePane extends JTextArea {
    private static final long BURST_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Session session;
    private boolean following;
    private boolean typing;
    private long lastTyped;
    private long typedRevision = -1;

    public SourcePane(Session session) {
        this.session = session;
        setName("source");
        getAccessibleContext().setAccessibleName("XML");
        putClientProperty(FlatClientProperties.STYLE, "font: $monospaced.font; margin: 8,12,8,12");
        setTabSize(2);
        Widgets.onEdit(this, this::typed);
        Widgets.onKey(
                this, "ENTER", () -> replaceSelection(session.document().text().contains("\r\n") ? "\r\n" : "\n"));
        addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0) {
                follow();
            }
        });
        session.on(Topic.SELECTION, this::follow);
    }

    /** Puts the caret at an offset, ready for typing. */
    public void goTo(int offset) {
        follow();
        SwingUtilities.invokeLater(() -> {
            setCaretPosition(Math.min(offset, getDocument().getLength()));
            requestFocusInWindow();
        });
    }

    private void follow() {
        if (typing || !isShowing()) {
            return;
        }
        Splice difference = Splice.between(getText(), session.document().text());
        following = true;
        replaceRange(difference.inserted(), difference.start(), difference.end());
        following = false;
        setEditable(session.document().file().whyReadOnly().isEmpty());
        if (!isFocusOwner()) {
            session.lead().map(Item::element).ifPresent(element -> {
                setCaretPosition(element.contentStart());
                moveCaretPosition(element.start());
                getCaret().setSelectionVisible(true);
            });
        }
    }

    private void typed() {
        if (following) {
            return;
        }
        SceneDocument document = session.document();
        boolean sameBurst = typedRevision == document.revision() && System.nanoTime() - lastTyped < BURST_NANOS;
        typing = true;
        session.attempt(() -> document.apply("Typing", List.of(Splice.between(document.text(), getText()))));
        typing = false;
        if (sameBurst) {
            document.joinLastChanges();
        }
        typedRevision = document.revision();
        lastTyped = System.nanoTime();
        // A character that the file's encoding lacks has become a reference, and the text cannot change during its own
        // event.
        SwingUtilities.invokeLater(this::follow);
    }
}
