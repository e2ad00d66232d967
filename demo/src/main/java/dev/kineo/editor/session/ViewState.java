package dev.kineo.editor.session;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.preview.Preview;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What changes how a scene is shown to its author, and is in no file: locks, hidden objects, and the moment of a run. */
public final class ViewState {
    private final Session session;

    /** Each item with its key, by which it is found again when an edit has made it anew. */
    private final Map<Flag, Map<Item, String>> flagged = new EnumMap<>(Flag.class);

    private long revision = -1;
    private boolean restored;
    private @Nullable Preview moment;
    private String caption = "";

    ViewState(Session session) {
        this.session = session;
        session.on(Topic.DOCUMENT, this::catchUp);
    }

    /** Whether an item can be locked and hidden. */
    public static boolean takesFlags(Item item) {
        return item.is(Tags.OBJECT) || item.is(Tags.INCLUDE);
    }

    public Set<Item> items(Flag flag) {
        return Collections.unmodifiableSet(keys(flag).keySet());
    }

    public boolean is(Flag flag, Item item) {
        return keys(flag).containsKey(item);
    }

    public void set(Flag flag, Collection<Item> items, boolean on) {
        Map<Item, String> keys = keys(flag);
        for (Item item : List.copyOf(items)) {
            if (on && takesFlags(item)) {
                keys.put(item, keyOf(item));
            } else {
                keys.remove(item);
            }
        }
        session.tell(Topic.SELECTION);
        session.tell(Topic.PICTURE);
    }

    /** Restores the locks and hidden objects from a key-value store, and saves them there at each change. */
    public void keepIn(UnaryOperator<String> read, BiConsumer<String, String> write) {
        Runnable keeping = () -> {
            if (session.document().root() == null || !session.document().file().isNamed()) {
                return;
            }
            for (Flag flag : Flag.values()) {
                String key = flag.name().toLowerCase(Locale.ROOT) + "."
                        + session.document().file().path();
                if (!restored) {
                    restore(flag, read.apply(key).lines().collect(Collectors.toSet()));
                }
                String now = keys(flag).entrySet().stream()
                        .filter(entry -> entry.getKey().isAlive())
                        .map(Map.Entry::getValue)
                        .sorted()
                        .collect(Collectors.joining("\n"));
                if (!now.equals(read.apply(key))) {
                    write.accept(key, now);
                }
            }
            restored = true;
        };
        keeping.run();
        session.on(Topic.SELECTION, keeping);
    }

    /** The scene as the view shows it for editing, without what is hidden. */
    public Optional<Preview> still() {
        return session.still().map(this::concealing);
    }

    /** The scene at a moment of a run, while its timeline is being scrubbed. */
    public Optional<Preview> moment() {
        return Optional.ofNullable(moment).map(this::concealing);
    }

    /** Which moment that is, in words. */
    public String caption() {
        return caption;
    }

    public void showMoment(Preview game, String words) {
        moment = game;
        caption = words;
        session.tell(Topic.PICTURE);
    }

    /** Returns to the scene standing still. */
    public void leaveMoment() {
        if (moment != null) {
            moment = null;
            session.tell(Topic.PICTURE);
        }
    }

    private void restore(Flag flag, Set<String> wanted) {
        for (Item item : wanted.isEmpty() ? List.<Item>of() : session.document().items()) {
            if (takesFlags(item) && wanted.contains(keyOf(item))) {
                keys(flag).put(item, keyOf(item));
            }
        }
    }

    private Preview concealing(Preview preview) {
        preview.conceal(items(Flag.HIDDEN), session.workspace().map()::partsOf);
        return preview;
    }

    private Map<Item, String> keys(Flag flag) {
        catchUp();
        return flagged.computeIfAbsent(flag, unused -> new HashMap<>());
    }

    private void catchUp() {
        if (revision != session.document().revision()) {
            revision = session.document().revision();
            flagged.values().forEach(this::follow);
        }
    }

    /** An item that has gone is kept, since an undo may bring it back. */
    private void follow(Map<Item, String> keys) {
        keys.replaceAll((item, key) -> item.isAlive() ? keyOf(item) : key);
        Map<String, Item> lost = new HashMap<>();
        keys.forEach((item, key) -> {
            if (!item.isAlive()) {
                lost.put(key, item);
            }
        });
        for (Item item : lost.isEmpty() ? List.<Item>of() : session.document().items()) {
            Item old = takesFlags(item) && !keys.containsKey(item) ? lost.remove(keyOf(item)) : null;
            if (old != null) {
                keys.put(item, keys.remove(old));
            }
        }
    }

    private static String keyOf(Item item) {
        return item.id().isEmpty()
                ? item.element()
                        .source()
                        .text(item.element().start(), item.element().contentStart())
                        .replaceAll("\\s+", " ")
                : item.enclosing(Tags.KIND).map(kind -> kind.id() + "/").orElse("") + item.id();
    }

    public enum Flag {
        /** The pointer goes through it, and nothing in the view moves it. */
        LOCKED,
        /** The view leaves it out, with its children. */
        HIDDEN
    }
}
