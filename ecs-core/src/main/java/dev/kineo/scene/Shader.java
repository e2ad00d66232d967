package dev.kineo.scene;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A fragment function, {@code vec4 shade(vec2 uv)}, in the GLSL that versions 3.30 and ES 3.00 share. It is compiled when it
 * is first drawn. Each of its uniforms reads the variable of that name, but for {@code time} and {@code size}, which are given.
 */
public final class Shader {
    private static final Pattern NOT_CODE = Pattern.compile("(?s)/\\*.*?\\*/|//[^\\n]*|#[ \\t]*version[^\\n]*");
    private static final Pattern UNIFORMS =
            Pattern.compile("\\buniform\\s+(?:(?:low|medium|high)p\\s+)?\\w+\\s*(?:\\[\\s*\\w+\\s*]\\s*)?([^;{]+);");
    private static final Pattern NAME = Pattern.compile("(?:^|,)\\s*([A-Za-z_]\\w*)");

    private final String name;
    private final @Nullable Path file;
    private final String code;
    private final List<String> uniforms;

    private Shader(String name, @Nullable Path file, String source) {
        this.name = name;
        this.file = file;
        // Some drivers refuse a comment that is not ASCII. Line ends stay, so that an error has its line.
        code = NOT_CODE.matcher(source.replaceAll("\\r\\n?", "\n"))
                .replaceAll(found -> found.group().replaceAll("[^\\n]+", " "));
        uniforms = UNIFORMS.matcher(code)
                .results()
                .flatMap(declaration ->
                        NAME.matcher(declaration.group(1)).results().map(one -> one.group(1)))
                .distinct()
                .toList();
    }

    /** The shader in a file, named after that. Throws {@link AssetException} if it cannot be read. */
    public static Shader of(Path file) {
        return of(String.valueOf(file.getFileName()), file);
    }

    /** The same with a name of its own. */
    public static Shader of(String name, Path file) {
        try (InputStream bytes = BOMInputStream.builder().setPath(file).get()) {
            return new Shader(name, file, new String(bytes.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException unreadable) {
            throw Signatures.unopened(file, "shader", unreadable);
        }
    }

    /** A shader from its source. Messages call it by its name, and it takes the place of an earlier one of that name. */
    public static Shader of(String name, String source) {
        return new Shader(name, null, source);
    }

    /** In XML, the id of its {@code res}. */
    public String name() {
        return name;
    }

    /** Its file, if it has one. */
    public @Nullable Path file() {
        return file;
    }

    /** Its source, with the comments blanked out. */
    public String code() {
        return code;
    }

    /** The names of the uniforms that it declares. */
    public List<String> uniforms() {
        return uniforms;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Shader that
                && name.equals(that.name)
                && Objects.equals(file, that.file)
                && code.equals(that.code);
    }

    @Override
    public int hashCode() {
        return code.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
