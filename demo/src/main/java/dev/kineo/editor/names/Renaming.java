package dev.kineo.editor.names;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Markup;
import dev.kineo.editor.document.Splice;
import dev.kineo.editor.document.Tags;
import dev.kineo.xml.internal.Attribute;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;

/** The splices that give something another name, there and wherever its file refers to it. */
public final class Renaming {
    private final Names names;
    private final Markup markup;

    public Renaming(Names names, Markup markup) {
        this.names = names;
        this.markup = markup;
    }

    /** Renames a declaration and what means it. The same name in another scope means something else, and stays. */
    public List<Splice> rename(Item declaration, Field naming, String newName) {
        String oldName = declaration.value(naming.id());
        Optional<Item> meant = meaning(declaration, naming, naming.type(), oldName);
        // What overrides a declaration of another file, or repeats a name, is not what the references mean.
        boolean referredTo = meant.filter(item ->
                                item.element().source() == declaration.element().source())
                        .isPresent()
                && (meant.equals(Optional.of(declaration))
                        || (meant.orElseThrow().parent() != declaration.parent() && naming.type() != FieldType.OBJ_ID));
        if (!referredTo || oldName.isEmpty() || newName.isEmpty()) {
            return List.of(markup.set(declaration, naming.id(), newName));
        }
        List<Splice> splices = new ArrayList<>();
        for (Item item : names.items()) {
            if (mentions(item, oldName)) {
                rewrite(
                        item,
                        splices,
                        field -> (type, path, name) -> type == naming.type()
                                        && name.equals(oldName)
                                        && meaning(item, field, type, path).equals(meant)
                                ? newName
                                : name);
            }
            Attribute argument = naming.type() == FieldType.PARAM_ID
                    ? item.element().attribute(oldName.toLowerCase(Locale.ROOT))
                    : null;
            if (argument != null
                    && !item.value(Tags.OF_KIND).isEmpty()
                    && names.chain(item).indexOf(declaration.parent()) > 0) {
                splices.add(markup.replace(
                        argument.start(), argument.start() + argument.name().length(), newName));
            }
        }
        return splices;
    }

    /** Renames the objects of a copy, and what refers to them inside it. */
    public List<Splice> renameObjects(List<Item> copy, Map<String, String> newNames) {
        List<Splice> splices = new ArrayList<>();
        for (Item item : copy) {
            String prefix = item.enclosing(Tags.KIND).isPresent() ? Tags.SELF + "/" : "";
            rewrite(
                    item,
                    splices,
                    field -> (type, path, name) ->
                            type == FieldType.OBJ_ID && (field.is(Field.Trait.DECLARES) || path.equals(prefix + name))
                                    ? newNames.getOrDefault(name, name)
                                    : name);
        }
        return splices;
    }

    private static boolean mentions(Item item, String name) {
        Element element = item.element();
        for (int i = 0; i < element.attributeCount(); i++) {
            if (element.attribute(i).value().contains(name)) {
                return true;
            }
        }
        return false;
    }

    private void rewrite(Item item, List<Splice> splices, Function<Field, References.Renamer> renamers) {
        for (Field field : names.fields(item)) {
            String value = item.value(field.id());
            String rewritten =
                    value.isEmpty() ? value : References.rewrite(field, value, names.schema(), renamers.apply(field));
            if (!rewritten.equals(value)) {
                splices.add(markup.set(item, field.id(), rewritten));
            }
        }
    }

    private Optional<Item> meaning(Item item, Field field, FieldType type, String path) {
        return switch (type) {
            case OBJ_ID ->
                names.object(
                        item,
                        field.is(Field.Trait.DECLARES)
                                        && item.enclosing(Tags.KIND).isPresent()
                                ? Tags.SELF + "/" + path
                                : path);
            case STATE_ID ->
                names.machineOf(item, field)
                        .map(machine -> names.states(machine).get(path));
            case VAR_ID -> Optional.ofNullable(names.variables(item).get(path));
            case PARAM_ID ->
                item.enclosing(Tags.KIND).stream()
                        .flatMap(kind -> names.chain(kind).stream())
                        .flatMap(kind -> kind.children(Tags.PARAMETER))
                        .filter(parameter -> parameter.id().equals(path))
                        .findFirst();
            case RES_ID ->
                Optional.ofNullable(names.declared(type)
                        .getOrDefault(path, names.declared(type).get(StringUtils.substringBefore(path, '#'))));
            default -> Optional.ofNullable(names.declared(type).get(path));
        };
    }
}
