package dev.kineo.editor.names;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Markup;
import dev.kineo.editor.document.Splice;
import dev.kineo.editor.document.Tags;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The splices that give the objects of a copy other names. */
public final class CopyRenaming {
    private final Names names;
    private final Markup markup;

    public CopyRenaming(Names names, Markup markup) {
        this.names = names;
        this.markup = markup;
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
}
