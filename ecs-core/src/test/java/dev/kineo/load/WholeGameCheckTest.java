package dev.kineo.load;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Kineo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WholeGameCheckTest {
    @TempDir
    Path folder;

    @Test
    void findsAnErrorInASceneThatIsTwoGotosAway() throws IOException {
        write("b.xml", "<obj><click><goto scene='c.xml'/><goto scene='a.xml'/></click></obj>");
        write("c.xml", "<obj><click go='nowhere'/></obj>");
        assertThat(check("<obj><click><goto scene='b.xml'/></click></obj>"))
                .containsExactly("c.xml ERROR the object has no state \"nowhere\"");
    }

    @Test
    void aSharedVariableOfAnySceneIsKnownInAllButTheFirst() throws IOException {
        write("b.xml", "<obj text='{gold}'/>");
        write("c.xml", "<var id='gold' shared='1'/>");
        String gotos = "<obj><click><goto scene='b.xml'/><goto scene='c.xml'/></click></obj>";
        assertThat(check(gotos)).isEmpty();
        assertThat(check(gotos + "<obj text='{gold}'/>"))
                .containsExactly("a.xml ERROR there is no variable \"gold\" here");
    }

    @Test
    void warnsOnlyOfWhatNoSceneUses() throws IOException {
        write("hud.xml", """
                <res id='usedInB' color='#fff' w='1' h='1'/> <res id='never' color='#fff' w='1' h='1'/>
                <var id='readInB'/> <var id='idle'/>
                <obj id='bag'>
                  <st id='empty'/> <st id='setInB'/> <st id='lost'/>
                  <on name='fromB'/> <on name='silence'/> <on name='load-failed'/>
                </obj>""");
        write("b.xml", """
                <include src='hud.xml' shared='1'/>
                <obj res='usedInB' text='{readInB}'>
                  <var id='own'/>
                  <click><set obj='bag' st='setInB'/><emit name='fromB'/><emit name='shout'/></click>
                </obj>""");
        assertThat(check("<include src='hud.xml' shared='1'/><obj><click><goto scene='b.xml'/></click></obj>"))
                .containsExactly(
                        "b.xml WARNING nothing uses the variable \"own\"",
                        "b.xml WARNING nothing hears the name \"shout\"",
                        "hud.xml WARNING nothing uses the resource \"never\"",
                        "hud.xml WARNING nothing uses the variable \"idle\"",
                        "hud.xml WARNING nothing leads to the state \"lost\"",
                        "hud.xml WARNING nothing emits the name \"silence\"");
    }

    @Test
    void eachInstanceOfAKindHasItsOwnNames() throws IOException {
        assertThat(check("""
                        <kind id='bell'><param id='rings'/><click><emit name='$rings'/></click></kind>
                        <obj kn='bell' rings='dinner'/> <obj kn='bell' rings='fire'/> <obj kn='bell' rings='noon'/>
                        <obj><on name='dinner'/><on name='noon'/></obj>""")).containsExactly("a.xml WARNING nothing hears the name \"fire\"");
    }

    private List<String> check(String first) throws IOException {
        return Kineo.builder().build().check(write("a.xml", first)).stream()
                .map(found -> found.file().getFileName() + " " + found.severity() + " "
                        + found.message().split(";", 2)[0])
                .toList();
    }

    @CanIgnoreReturnValue
    private Path write(String name, String contents) throws IOException {
        return Files.writeString(folder.resolve(name), "<scene>" + contents + "</scene>");
    }
}
