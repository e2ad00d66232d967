package dev.kineo.editor.names;

import dev.kineo.editor.document.Tags;
import dev.kineo.load.internal.logic.Mention;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import dev.kineo.xml.internal.FunctionType;
import dev.kineo.xml.internal.Schema;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the names in attribute values, whole or inside expressions, and writes the values again with other names. */
final class References {
    private static final String NAME = "[\\p{L}\\p{M}\\p{N}_]";

    private static final Pattern PARAMETER = Pattern.compile("\\$\\$|\\$(" + NAME + "++)");

    private static final Pattern WORD = Pattern.compile("\\S++");

    private References() {}

    /** Gives the name that is to stand in the place of one. An object's path comes once for each of its steps. */
    @FunctionalInterface
    interface Renamer {
        /** The path is the name or, for an object, all steps up to and with the one that may be renamed. */
        String rename(FieldType type, String path, String name);
    }

    /** Is told each name, in the same way. */
    @FunctionalInterface
    interface Visitor {
        void visit(FieldType type, String path, String name);
    }

    static void visit(Field field, String value, Schema schema, Visitor visitor) {
        String unused = rewrite(field, value, schema, (type, path, name) -> {
            visitor.visit(type, path, name);
            return name;
        });
    }

    static String rewrite(Field field, String value, Schema schema, Renamer renamer) {
        String text = value.indexOf('$') < 0
                ? value
                : replace(
                        PARAMETER,
                        value,
                        match -> match.group(1) == null
                                ? match.group()
                                : "$" + renamer.rename(FieldType.PARAM_ID, match.group(1), match.group(1)));
        String renamed = name(field.type(), text, renamer);
        boolean note = field.type() == FieldType.STRING && field.id().equals(Tags.NOTE);
        return renamed != null ? renamed : note ? text : expressions(field.type(), text, schema, renamer);
    }

    /** Null if a value of this type is no name. */
    private static @Nullable String name(FieldType type, String text, Renamer renamer) {
        return switch (type) {
            case OBJ_ID -> path(text, renamer);
            case GRAPH_ID -> picture(text, renamer);
            case SOUND_ID, FONT_ID, SHADER_ID, RES_ID -> renamer.rename(FieldType.RES_ID, text, text);
            case FONT_IDS -> replace(WORD, text, id -> renamer.rename(FieldType.RES_ID, id.group(), id.group()));
            case STATE_ID, VAR_ID, KIND_ID, PARAM_ID -> renamer.rename(type, text, text);
            case SIGNAL, TAG -> text.indexOf('{') < 0 ? renamer.rename(type, text, text) : null;
            default -> null;
        };
    }

    static String expressions(FieldType type, String text, Schema schema, Renamer renamer) {
        StringBuilder out = new StringBuilder();
        int copied = 0;
        for (Mention mention : Mention.in(type, text)) {
            FunctionType function = schema.function(mention.name());
            String old = mention.sort() == Mention.Sort.VARIABLE ? mention.name() : mention.subject();
            FieldType named = switch (mention.sort()) {
                case VARIABLE -> FieldType.VAR_ID;
                case PROPERTY -> FieldType.OBJ_ID;
                case FUNCTION -> function == null ? FieldType.STRING : function.argument();
            };
            String renamed = old.isEmpty() ? null : name(named, old, renamer);
            if (renamed != null) {
                out.append(text, copied, mention.start()).append(renamed);
                copied = mention.start() + old.length();
            }
        }
        return out.append(text, copied, text.length()).toString();
    }

    /** The id of a picture, or that of an atlas before the name of a frame. */
    private static String picture(String text, Renamer renamer) {
        String whole = renamer.rename(FieldType.RES_ID, text, text);
        int mark = text.indexOf('#');
        return mark <= 0 || !whole.equals(text)
                ? whole
                : renamer.rename(FieldType.RES_ID, text, text.substring(0, mark)) + text.substring(mark);
    }

    static String path(String path, Renamer renamer) {
        int slash = path.lastIndexOf('/');
        String last = renamer.rename(FieldType.OBJ_ID, path, path.substring(slash + 1));
        return slash < 0 ? last : path(path.substring(0, slash), renamer) + "/" + last;
    }

    static String replace(Pattern pattern, String text, Function<Matcher, String> replacement) {
        Matcher matcher = pattern.matcher(text);
        return matcher.replaceAll(unused -> Matcher.quoteReplacement(replacement.apply(matcher)));
    }
}
