package dev.kineo.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Keeps the manual's reference equal to the schema. Run it with -Dkineo.rewrite=true after changing the schema. */
class XmlReferenceTest {
    private static final Path PAGE = Path.of("../docs/xml-reference.md");

    @Test
    void thePageIsCurrent() throws IOException {
        String page = """
                # XML reference

                Every element and attribute of a scene file. [Scenes](scenes.md) and [Game logic](game-logic.md) explain how they work together.
                Times are milliseconds. A type with `{}` also takes an expression in braces.

                This page is generated from the [schema](schema.md), by `mvn -pl ecs-core test -Dtest=XmlReferenceTest -Dkineo.rewrite=true`.
                """
                + Schemas.FULL.parts().stream().map(XmlReferenceTest::describe).collect(Collectors.joining());
        if (Boolean.getBoolean("kineo.rewrite")) {
            Files.writeString(PAGE, page);
        }

        assertThat(Files.readString(PAGE)).isEqualToNormalizingNewlines(page);
    }

    private static String describe(ElementType part) {
        StringBuilder out = new StringBuilder("\n## %s\n\n%s\n".formatted(part.id(), part.about()));
        ElementType object = Schemas.FULL.root().child("obj");
        List<Field> fields = new ArrayList<>(part.fields());
        if (part.isOpen() && part != object) {
            fields.removeAll(object.fields());
            out.append("\nIt also takes the attributes of [obj](#obj).\n");
        }
        if (!fields.isEmpty()) {
            out.append("\n| attribute | type | default | meaning |\n|---|---|---|---|\n");
            fields.forEach(field -> out.append(row(field)));
        }
        if (!part.children().isEmpty()) {
            out.append("\nHolds ").append(contents(part, object.child("run"))).append(".\n");
        }
        return out.toString();
    }

    private static String contents(ElementType part, ElementType run) {
        return part != run && List.copyOf(part.children()).equals(List.copyOf(run.children()))
                ? "the same actions as [run](#run)"
                : part.children().stream()
                        .map(child ->
                                "[%s](#%s)".formatted(child.id(), child.id().toLowerCase(Locale.ROOT)))
                        .collect(Collectors.joining(", "));
    }

    private static String row(Field field) {
        String type = field.type() == FieldType.CHOICE
                ? String.join(", ", field.options())
                : field.type().id();
        return "| `%s` | %s%s%s | %s | %s |\n"
                .formatted(
                        field.id(),
                        type,
                        field.is(Field.Trait.EXPR) ? " `{}`" : "",
                        field.range().isEmpty() ? "" : ", " + field.range(),
                        field.is(Field.Trait.REQUIRED) ? "required" : field.value(),
                        field.about().replace("|", "\\|"));
    }
}
