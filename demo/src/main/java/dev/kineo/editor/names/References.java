package dev.kineo.editor.names;

import dev.kineo.editor.document.Tags;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the names in attribute values, whole or inside expressions, and writes the values again with other names. */
final class References {
    private static final String NAME = "[\\p{L}\\p{M}\\p{N}_]";
    private static final Pattern BRACES = Pattern.compile("\\{\\{|\\{(?:'[^']*+'|\"[^\"]*+\"|[^}])*+\\}");
    private static final Pattern TERM = Pattern.compile(
            "'[^']*+'|\"[^\"]*+\"|@(?<object>[N/$-]++(?:\\.N++(?=\\.))*+)|[$.]N++|N++\\s*+[(.]|(?<variable>N++)"
                    .replace("N", NAME));
    private static final Pattern PARAMETER = Pattern.compile("\\$\\$|\\$(" + NAME + "++)");

    private static final Pattern WORD = Pattern.compile("\\S++");

    private References() {}

    /** Gives the name that is to stand in the place of one. An object's path comes once for each of its steps. */
    @FunctionalInterface
    interface Renamer {
        /** The path is the name or, for an object, all steps up to and with the one that may be renamed. */
        String rename(FieldType type, String path, String name);
    }

    static String rewrite(Field field, String value, Renamer renamer) {
        String text = value.indexOf('$') < 0
                ? value
                : replace(
                        PARAMETER,
                        value,
                        match -> match.group(1) == null
                                ? match.group()
                                : "$" + renamer.rename(FieldType.PARAM_ID, match.group(1), match.group(1)));
        return switch (field.type()) {
            case CONDITION -> expression(text, renamer);
            case OBJ_ID -> path(text, renamer);
            case GRAPH_ID, SOUND_ID, FONT_ID, SHADER_ID, RES_ID -> renamer.rename(FieldType.RES_ID, text, text);
            case FONT_IDS -> replace(WORD, text, id -> renamer.rename(FieldType.RES_ID, id.group(), id.group()));
            case STATE_ID, VAR_ID, KIND_ID, PARAM_ID -> renamer.rename(field.type(), text, text);
            default ->
                text.indexOf('{') < 0
                                || (field.type() == FieldType.STRING
                                        && field.id().equals(Tags.NOTE))
                        ? text
                        : replace(BRACES, text, match -> expression(match.group(), renamer));
        };
    }

    private static String expression(String text, Renamer renamer) {
        return replace(TERM, text, match -> {
            String object = match.group("object");
            String variable = match.group("variable");
            return object != null
                    ? "@" + path(object, renamer)
                    : variable != null ? renamer.rename(FieldType.VAR_ID, variable, variable) : match.group();
        });
    }

    private static String path(String path, Renamer renamer) {
        int slash = path.lastIndexOf('/');
        String last = renamer.rename(FieldType.OBJ_ID, path, path.substring(slash + 1));
        return slash < 0 ? last : path(path.substring(0, slash), renamer) + "/" + last;
    }

    private static String replace(Pattern pattern, String text, Function<Matcher, String> replacement) {
        Matcher matcher = pattern.matcher(text);
        return matcher.replaceAll(unused -> Matcher.quoteReplacement(replacement.apply(matcher)));
    }
}
