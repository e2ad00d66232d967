package dev.kineo.editor.logic;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.sentences.Cards;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Widgets;
import java.awt.BorderLayout;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** The cards of the selected object, under its name and the kinds that give it more. */
final class LogicPanel extends JPanel {
    final CardsView cards;

    private final Session session;
    private final JLabel title = Widgets.label("", Ink.TEXT, "bold +1");
    private final JButton kind = Widgets.plain(new JButton());

    LogicPanel(Session session, CardsView cards) {
        super(new BorderLayout());
        this.session = session;
        this.cards = cards;
        setName("logic");
        title.setIconTextGap(UIScale.scale(8));
        kind.setName("logic of kind");
        kind.setToolTipText("It also does all that its kind does");
        kind.setIcon(Glyph.KIND.icon(Ink.ACCENT));
        kind.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        kind.addActionListener(event -> session.attempt(() -> kindOfOwner().ifPresent(session.workspace()::reveal)));
        JButton add = new JButton("Add", Glyph.ADD.icon(Ink.TEXT));
        add.setName("add logic");
        add.setToolTipText("Add a ready-made part, a state or an event");
        add.addActionListener(event -> session.attempt(() -> {
            owner().ifPresent(session::select);
            session.askToAdd("");
        }));
        Box header = Widgets.pad(Box.createHorizontalBox(), 8, 12, 6, 10);
        Stream.of(title, Box.createHorizontalStrut(UIScale.scale(8)), kind, Box.createHorizontalGlue(), add)
                .forEach(header::add);
        add(header, BorderLayout.NORTH);
        add(Widgets.scrolling(cards));
        session.on(Topic.SELECTION, this::follow);
        session.on(Topic.PROBLEMS, this::follow);
    }

    /** It follows nothing while another tab hides it. */
    @Override
    public void setVisible(boolean visible) {
        boolean returning = visible && !isVisible();
        super.setVisible(visible);
        if (returning) {
            follow();
        }
    }

    private void follow() {
        if (isVisible()) {
            title.setText(owner().map(Item::title).orElse("Nothing to edit"));
            title.setIcon(owner().map(Glyph::of).orElse(null));
            Optional<Item> base = kindOfOwner();
            kind.setText(base.map(Item::id).orElse(""));
            kind.setVisible(base.isPresent());
            kind.setEnabled(base.flatMap(session.workspace().documents()::of).isPresent());
            cards.follow();
        }
    }

    private Optional<Item> owner() {
        return session.lead().map(Cards::ownerOf);
    }

    private Optional<Item> kindOfOwner() {
        return owner().filter(Item::isMachine)
                .flatMap(machine ->
                        session.edits().names().chain(machine).stream().skip(1).findFirst());
    }
}
