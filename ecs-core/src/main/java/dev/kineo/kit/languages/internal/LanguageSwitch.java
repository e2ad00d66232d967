package dev.kineo.kit.languages.internal;

import dev.kineo.ModuleContext;
import dev.kineo.ModuleListener;
import dev.kineo.expr.Dependency;
import dev.kineo.load.Translator;
import dev.kineo.load.WrittenText;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.LoadException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which language one game shows. That is a setting and no part of its state, so a load or a checkpoint leaves it alone.
 *
 * <p>Texts are looked up as they are shown, so they change at once. Pictures, sounds and fonts are chosen as a scene is
 * read, so where two languages differ in those, a change between them has the scenes read again.
 */
public final class LanguageSwitch implements Translator, ModuleListener {
    /** What a game is taken to be written in, unless it says. */
    public static final String USUAL_ORIGINAL = "en";

    private static final String KEPT = "language";

    /** Each is read when it is first needed; empty if it is broken. */
    private final Map<Path, Optional<Catalog>> read = new HashMap<>();

    private final Set<String> refused = new HashSet<>();
    private @Nullable ModuleContext context;
    private @Nullable Dependency dependency;
    private @Nullable Path givenFolder;
    private LanguageFolder folder = new LanguageFolder();
    private List<String> available = List.of("");
    private List<Catalog> catalogs = List.of();
    private Map<Path, Path> standIns = Map.of();
    private String original = USUAL_ORIGINAL;
    private String current = "";
    private boolean opened;

    /** Whether the language has been given for this launch, and so wins over the kept one and the system's. */
    private boolean given;

    public void join(ModuleContext game) {
        context = game;
        dependency = game.dependency();
        game.listen(this);
    }

    public List<String> available() {
        return available;
    }

    public String current() {
        Objects.requireNonNull(dependency).read();
        return current;
    }

    public void writtenIn(String id) {
        original = id.isEmpty() ? USUAL_ORIGINAL : id;
    }

    public boolean has(String id) {
        return id.isEmpty() || !nearest(id).isEmpty() || LanguageIds.chain(id).contains(original);
    }

    public String nameOf(String id) {
        return folder.catalog(id)
                .flatMap(this::catalog)
                .map(Catalog::languageName)
                .filter(name -> !name.isEmpty())
                .orElseGet(() -> LanguageIds.ownName(id.isEmpty() ? original : id));
    }

    public void choose(String id) {
        given = !opened;
        context().keep(KEPT, id);
        turnTo(id);
    }

    public void chooseNext(int steps) {
        choose(available.get(Math.floorMod((long) available.indexOf(nearest(current)) + steps, available.size())));
    }

    public void show(String id) {
        given = true;
        turnTo(id);
    }

    public void use(Path path) {
        Map<Path, Path> before = standIns;
        givenFolder = path;
        list(path);
        announce(before);
    }

    public String plural(String one, String other, double count) {
        Objects.requireNonNull(dependency).read();
        for (int i = 0; i < catalogs.size(); i++) {
            String form = catalogs.get(i).plural(one, count);
            if (form != null) {
                return form;
            }
        }
        return PluralRule.isOne(count) ? one : other;
    }

    @Override
    public void keptRead() {
        if (!given) {
            turnTo(context().kept(KEPT).orElseGet(this::ofSystem));
        }
    }

    @Override
    public void open(Path firstScene) {
        list(givenFolder == null ? LanguageFolder.pathBeside(firstScene) : givenFolder);
    }

    @Override
    public @Nullable String translate(String message) {
        for (int i = 0; i < catalogs.size(); i++) {
            String text = catalogs.get(i).text(message);
            if (text != null) {
                return text;
            }
        }
        return null;
    }

    @Override
    public String inOriginal(Supplier<String> text) {
        List<Catalog> shown = catalogs;
        catalogs = List.of();
        try {
            return text.get();
        } finally {
            catalogs = shown;
        }
    }

    @Override
    public void refused(String message, String reason) {
        for (Catalog catalog : catalogs) {
            PoEntry entry = catalog.entry(message);
            if (entry != null) {
                if (refused.add(current + ' ' + message)) {
                    context().warn(catalog.error(entry, reason) + " (the original shows)");
                }
                return;
            }
        }
    }

    @Override
    public Path standIn(Path file) {
        return standIns.isEmpty()
                ? file
                : standIns.getOrDefault(file.toAbsolutePath().normalize(), file);
    }

    @Override
    public List<Path> files(Path firstScene) {
        return folderOf(firstScene).files();
    }

    @Override
    public List<Diagnostic> check(Path firstScene, List<WrittenText> texts) {
        return new TranslationCheck(folderOf(firstScene), texts).run();
    }

    private LanguageFolder folderOf(Path firstScene) {
        return givenFolder == null ? LanguageFolder.beside(firstScene) : new LanguageFolder(givenFolder);
    }

    private void list(Path path) {
        opened = true;
        folder = new LanguageFolder(path);
        available = Stream.concat(Stream.of(""), folder.ids().stream()).toList();
        read.clear();
        refused.clear();
        gather();
    }

    private String ofSystem() {
        return nearest(LanguageIds.of(Locale.getDefault(Locale.Category.DISPLAY)));
    }

    /** The language that an id comes to among those that the game has. */
    private String nearest(String id) {
        return LanguageIds.chain(id).stream()
                .filter(available::contains)
                .findFirst()
                .orElse("");
    }

    private void turnTo(String id) {
        if (!id.equals(current)) {
            Map<Path, Path> before = standIns;
            current = id;
            gather();
            announce(before);
        }
    }

    /** A language whose PO file is broken is left out whole, so that its pictures do not stand among the original's words. */
    private void gather() {
        List<String> chain = LanguageIds.chain(current).stream()
                .filter(id -> folder.catalog(id)
                        .map(file -> catalog(file).isPresent())
                        .orElse(true))
                .toList();
        catalogs = chain.stream()
                .flatMap(id -> folder.catalog(id).flatMap(this::catalog).stream())
                .toList();
        standIns = folder.standIns(chain);
    }

    private void announce(Map<Path, Path> standInsBefore) {
        context().languageChanged();
        Objects.requireNonNull(dependency).changed();
        if (!standIns.equals(standInsBefore)) {
            context().reload();
        }
    }

    private Optional<Catalog> catalog(Path file) {
        if (!read.containsKey(file)) {
            try {
                read.put(file, Optional.of(Catalog.read(file)));
            } catch (LoadException broken) {
                read.put(file, Optional.empty());
                context().warn(broken.getMessage() + " (the game goes on without this file)");
            }
        }
        return read.getOrDefault(file, Optional.empty());
    }

    private ModuleContext context() {
        return Objects.requireNonNull(context);
    }
}
