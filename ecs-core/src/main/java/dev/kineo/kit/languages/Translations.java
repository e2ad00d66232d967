package dev.kineo.kit.languages;

import dev.kineo.ModuleContext;
import dev.kineo.kit.languages.internal.LanguageIds;
import dev.kineo.kit.languages.internal.LanguageSwitch;
import dev.kineo.kit.languages.internal.Template;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/**
 * A game's languages, as {@code game.service(Translations.class)} gives them. A language goes by an id such as {@code fr} or
 * {@code pt_BR}, and the original by the empty one. To give an entity a text that follows the language, use a {@link dev.kineo.expr.Message}.
 */
public final class Translations {
    private final ModuleContext context;
    private final LanguageSwitch languages;

    Translations(ModuleContext context, LanguageSwitch languages) {
        this.context = context;
        this.languages = languages;
        languages.join(context);
    }

    /** The ids to choose from: the original's, and then the others in order. */
    public List<String> available() {
        return languages.available();
    }

    /** Whether the game has a language, or one that it falls back on, or is written in that. */
    public boolean has(String id) {
        return languages.has(LanguageIds.normal(id));
    }

    /** The id of the language on show. */
    public String current() {
        return languages.current();
    }

    /** What a language calls itself, such as {@code Deutsch}. */
    public String nameOf(String id) {
        return languages.nameOf(LanguageIds.normal(id));
    }

    /** Changes the language at once, and keeps it between launches. One that the game lacks shows the original. */
    public void choose(String id) {
        languages.choose(LanguageIds.normal(id));
    }

    /** The same for this launch only, whatever has been kept and whatever the system's language is. */
    public void show(String id) {
        languages.show(LanguageIds.normal(id));
    }

    /** Names the folder of PO files, for a game with no scene or one that keeps them elsewhere. */
    public void use(Path folder) {
        languages.use(folder);
    }

    /** A message in the present language. Braces in it are only braces. {@code xgettext} finds these calls by their name. */
    public String gettext(String message) {
        return Objects.requireNonNullElse(languages.translate(message), message);
    }

    /** The form of a word for a count, in the present language. */
    public String ngettext(String one, String other, double count) {
        return languages.plural(one, other, count);
    }

    /**
     * The gettext template of a scene and all that it leads to, as {@code kineo strings} prints it.
     *
     * @throws dev.kineo.xml.LoadException if a scene has errors
     */
    public String template(Path firstScene) {
        return new Template(context.texts(firstScene)).write(firstScene);
    }
}
