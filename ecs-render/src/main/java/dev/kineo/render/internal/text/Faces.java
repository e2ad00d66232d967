package dev.kineo.render.internal.text;

import static org.lwjgl.util.freetype.FreeType.*;

import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import dev.kineo.internal.util.FileVersion;
import dev.kineo.render.GraphicsException;
import dev.kineo.render.internal.Platforms;
import dev.kineo.scene.AssetException;
import dev.kineo.scene.Font;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.freetype.FreeType;

/** The fonts that have been opened. A FreeType library serves one thread at a time, so each user has its own. */
final class Faces implements AutoCloseable {
    private static final String BUILT_IN = "/com/formdev/flatlaf/fonts/inter/Inter-Regular.otf";

    static {
        Platforms.prepare();
    }

    private final Map<@Nullable Font, Face> open = new HashMap<>();
    private final Map<Font, FileVersion> versions = new HashMap<>();
    private final long library;

    Faces() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer result = stack.callocPointer(1);
            int error = FT_Init_FreeType(result);
            if (error != 0) {
                throw new GraphicsException("FreeType cannot start (error " + error + ")");
            }
            library = result.get(0);
        }
        Configuration.HARFBUZZ_LIBRARY_NAME.set(FreeType.getLibrary());
    }

    /** For null, the built-in font. */
    Face get(@Nullable Font font) {
        Face face = open.get(font);
        if (face == null) {
            if (font != null) {
                versions.put(font, FileVersion.of(font.file()));
            }
            face = read(font);
            open.put(font, face);
        }
        return face;
    }

    /** Closes the fonts whose files have changed. */
    void forgetChanged() {
        versions.forEach((font, version) -> {
            Face stale = version.isCurrent() ? null : open.remove(font);
            if (stale != null) {
                stale.close();
            }
        });
    }

    @Override
    public void close() {
        open.values().forEach(Face::close);
        FT_Done_FreeType(library);
    }

    private Face read(@Nullable Font font) {
        String name = font == null ? "Inter (built in)" : font.file().toString();
        try {
            return new Face(
                    library,
                    name,
                    font == null
                            ? IOUtils.toByteArray(FlatInterFont.class.getResource(BUILT_IN))
                            : Files.readAllBytes(font.file()));
        } catch (IOException unreadable) {
            throw new AssetException("the font " + name + " cannot be read; check that the file is there", unreadable);
        }
    }
}
