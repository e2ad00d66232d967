package dev.kineo.editor.view;

import dev.kineo.editor.session.Player;
import dev.kineo.input.Button;
import dev.kineo.input.Keys;
import dev.kineo.internal.history.PlayerInput;
import java.awt.Cursor;
import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.joml.Vector2d;

/** Hands the view's pointer and keys to the game while it plays. */
final class GameInput extends MouseAdapter implements KeyListener {
    private final JComponent view;
    private final Player player;
    private final Viewport viewport;

    GameInput(JComponent view, Player player, Viewport viewport) {
        this.view = view;
        this.player = player;
        this.viewport = viewport;
        // An input method would swallow the keys that put accents on letters.
        view.enableInputMethods(false);
    }

    @Override
    public void mousePressed(MouseEvent event) {
        button(event, true);
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        button(event, false);
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        mouseMoved(event);
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        Vector2d at = viewport.toScene(event.getPoint());
        player.feed(new PlayerInput.Move(at.x, at.y));
        player.playback()
                .ifPresent(playing -> view.setCursor(Cursor.getPredefinedCursor(
                        !player.isPast() && playing.preview().kineo().input().isOverPickable()
                                ? Cursor.HAND_CURSOR
                                : Cursor.DEFAULT_CURSOR)));
    }

    @Override
    public void keyPressed(KeyEvent event) {
        key(event, true);
    }

    @Override
    public void keyReleased(KeyEvent event) {
        key(event, false);
    }

    @Override
    public void keyTyped(KeyEvent event) {
        if (!Character.isISOControl(event.getKeyChar()) && !Character.isSurrogate(event.getKeyChar())) {
            player.feed(new PlayerInput.Typed(String.valueOf(event.getKeyChar())));
        }
    }

    private void button(MouseEvent event, boolean down) {
        mouseMoved(event);
        if (SwingUtilities.isLeftMouseButton(event)) {
            player.feed(new PlayerInput.Press(Button.MAIN, down));
        } else if (SwingUtilities.isRightMouseButton(event)) {
            player.feed(new PlayerInput.Press(Button.SECONDARY, down));
        }
    }

    /** The function keys and the shortcuts stay the editor's. */
    private void key(KeyEvent event, boolean down) {
        String name = KeyPlaces.nameOf(event);
        if (player.isPlaying() && Keys.NAMES.contains(name)) {
            player.feed(new PlayerInput.Key(name, down));
            if (!event.isControlDown() && !event.isMetaDown() && !event.isAltDown() && !name.matches("f\\d+")) {
                event.consume();
            }
        }
    }
}
