package dev.kineo.xml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.xml.internal.Attribute;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Element;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;

class DocumentTest {
    @Test
    void elementsAndAttributesKnowWhereTheyStand() {
        String text = "<a>\r\n <B  Name = ' x &amp; y ' ><if z=\"1\" > <c/></B >\r</a>";
        Diagnostics diagnostics = new Diagnostics();
        Document document = Document.parse(Path.of("a.xml"), text, Set.of("if"), diagnostics);
        Element b = document.root().children().get(0);
        Attribute name = b.attribute("name");

        assertThat(diagnostics.list()).isEmpty();
        assertThat(text.substring(b.start(), b.end())).startsWith("<B ").endsWith("</B >");
        assertThat(b.content()).isEqualTo("<if z=\"1\" > <c/>");
        assertThat(text.substring(name.start(), name.end())).isEqualTo("Name = ' x &amp; y '");
        assertThat(name.value()).isEqualTo("x & y");
        assertThat(b.spot()).hasToString("a.xml:2:2");
        assertThat(document.pathTo(text.indexOf("c/")))
                .extracting(Element::name)
                .containsExactly("a", "b", "c");
    }
}
