package dev.kineo.kit.languages.internal;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Ids as gettext writes them: {@code fr}, {@code pt_BR}, {@code zh_Hans_CN}, {@code sr_RS@latin}. The original's is empty. */
public final class LanguageIds {
    private static final Pattern ID =
            Pattern.compile("([a-zA-Z]{2,8}(?:[_-][a-zA-Z0-9]{1,8}){0,3})(?:\\.[\\w-]+)?(@\\w+)?");

    private LanguageIds() {}

    /** One spelling for {@code pt-br}, {@code pt_BR} and {@code pt_BR.UTF-8}. */
    public static String normal(String id) {
        Matcher parts = ID.matcher(id.strip());
        if (!parts.matches()) {
            if (id.isBlank()) {
                return "";
            }
            throw new IllegalArgumentException(
                    "\"%s\" is not the id of a language; write one such as fr or pt_BR".formatted(id));
        }
        String[] words = StringUtils.split(parts.group(1).toLowerCase(Locale.ROOT), "_-");
        for (int i = 1; i < words.length; i++) {
            words[i] = words[i].length() == 4 ? StringUtils.capitalize(words[i]) : words[i].toUpperCase(Locale.ROOT);
        }
        return String.join("_", words)
                + Objects.requireNonNullElse(parts.group(2), "").toLowerCase(Locale.ROOT);
    }

    static boolean isId(String text) {
        return ID.matcher(text).matches();
    }

    /** An id and all that it falls back on, the nearest first. */
    public static List<String> chain(String id) {
        String plain = StringUtils.substringBefore(id, '@');
        List<String> words = List.of(StringUtils.split(plain, '_'));
        Set<String> chain = new LinkedHashSet<>();
        for (String modifier : List.of(id.substring(plain.length()), "")) {
            for (int count = words.size(); count > 0; count--) {
                chain.add(String.join("_", words.subList(0, count)) + modifier);
                if (count > 2) {
                    chain.add(words.get(0) + '_' + words.get(count - 1) + modifier);
                }
            }
        }
        return List.copyOf(chain);
    }

    static String of(Locale locale) {
        String id = locale.stripExtensions().toLanguageTag();
        return isId(id) ? normal(id) : "";
    }

    /** What a language calls itself. */
    static String ownName(String id) {
        Locale locale =
                Locale.forLanguageTag(StringUtils.substringBefore(id, '@').replace('_', '-'));
        String name = locale.getDisplayName(locale);
        return name.isEmpty() || name.equals(locale.getLanguage()) ? id : StringUtils.capitalize(name);
    }
}
