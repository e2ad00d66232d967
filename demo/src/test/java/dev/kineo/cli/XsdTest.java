package dev.kineo.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Schema;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import javax.xml.validation.Validator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.xml.sax.SAXException;

class XsdTest {
    private static final String XSD = Xsd.of(Schemas.FULL);

    static Validator validator(String xsd) throws SAXException {
        return SchemaFactory.newDefaultInstance().newSchema(source(xsd)).newValidator();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<obj id='1' kn='sts' x=' 7 ' w=''><st id='a'><draw res='101'> </draw><click go='a'/></st></obj>",
                "<scene><kind id='k' x='$x' blend='$b'><param id='x'/></kind><obj kn='k' mine='1'/></scene>",
                "<obj><run ease='elasticOut(0.4)'><moveBy tm='1e3' x='{a + 1}' ease='quadOut'/><create kn='k' x='{a}'/></run></obj>"
            })
    void acceptsWhatScenesSay(String scene) {
        assertThatCode(() -> validator(XSD).validate(source(scene))).doesNotThrowAnyException();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "<scene><st id='a'/></scene>|'st'",
                "<obj><click og='a'/></obj>|'og'",
                "<obj><st/></obj>|'id' must appear",
                "<obj x='ten'/>|'ten'",
                "<scene w='{a}'/>|'{a}'",
                "<obj blend='overlay'/>|'overlay'",
                "<scene w='0'/>|'0'",
                "<scene bg='red'/>|'red'",
                "<obj><key name='spcae'/></obj>|'spcae'",
                "<obj><run><delay tm='1' ease='quad'/></run></obj>|'quad'"
            })
    void refusesWhatTheLoaderRefuses(String scene, String culprit) {
        assertThatThrownBy(() -> validator(XSD).validate(source(scene)))
                .isInstanceOf(SAXException.class)
                .hasMessageContaining(culprit);
    }

    @Test
    void describesEveryAttribute() {
        assertThat(XSD)
                .contains(
                        "Frames a second. How fast the frames change. If it is not given, a clip keeps its own times. Default: 15. May be an {expression}.");
    }

    @Test
    void knowsTheSectionsOfAFragment(@TempDir Path folder) throws Exception {
        Path fragment = Files.writeString(folder.resolve("own.xml"), """
                <machine><add id="my-swell" about="Bobs &amp; &lt;rolls>."><property id="height" type="int" max="9"/></add></machine>""");
        Validator validator = validator(Xsd.of(Schemas.FULL.with(fragment, new Diagnostics())));
        validator.validate(source("<obj><my-swell height='9'/></obj>"));
        assertThatThrownBy(() -> validator.validate(source("<obj><my-swell height='10'/></obj>")))
                .hasMessageContaining("'10'");
    }

    @Test
    void acceptsEveryDemoScene() throws Exception {
        List<Path> files;
        try (Stream<Path> all = Files.walk(Path.of("games"))) {
            files = all.filter(file -> file.toString().endsWith(".xml")).toList();
        }
        Schema schema = Schemas.FULL;
        for (Path fragment : files.stream().filter(XsdTest::isFragment).toList()) {
            schema = schema.with(fragment, new Diagnostics());
        }
        Validator validator = validator(Xsd.of(schema));
        assertThat(files)
                .filteredOn(file -> !isFragment(file))
                .isNotEmpty()
                .allSatisfy(file -> assertThatCode(() -> validator.validate(new StreamSource(file.toFile())))
                        .doesNotThrowAnyException());
    }

    private static boolean isFragment(Path file) {
        return Document.read(file, Schema.UNCLOSED, new Diagnostics())
                .root()
                .name()
                .equals("machine");
    }

    private static StreamSource source(String text) {
        return new StreamSource(new StringReader(text));
    }
}
