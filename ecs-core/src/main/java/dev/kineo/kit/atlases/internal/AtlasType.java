package dev.kineo.kit.atlases.internal;

import dev.kineo.kit.atlases.internal.aseprite.AsepriteReader;
import dev.kineo.load.GameFile;
import dev.kineo.load.ResourceType;
import dev.kineo.load.SceneElement;
import dev.kineo.scene.AssetException;
import dev.kineo.scene.Picture;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells an atlas by its first bytes, and hands it to the reader of its format. */
public final class AtlasType implements ResourceType<Picture> {
    private static final Pattern JSON =
            Pattern.compile("\\W*?\\{.*?\"(frames|textures|meta|animations)\"\\s*:", Pattern.DOTALL);
    private static final Pattern XML =
            Pattern.compile("[^<]{0,64}<(?:.*?<)??(plist|TextureAtlas)[\\s>/]", Pattern.DOTALL);
    private static final Pattern GDX =
            Pattern.compile("(?im)\\A[^<{]*?\\.(png|jpe?g)[ \\t]*\\R[ \\t]*(size|format|filter|pma)[ \\t]*:");

    @Override
    public String name() {
        return "atlas";
    }

    @Override
    public Class<Picture> type() {
        return Picture.class;
    }

    @Override
    public List<String> extensions() {
        return List.of("aseprite", "ase", "atlas", "plist", "json", "xml");
    }

    @Override
    public boolean accepts(GameFile file) {
        return formatOf(file) != null;
    }

    @Override
    public Picture read(String id, GameFile file) {
        Format format = Objects.requireNonNull(formatOf(file));
        Picture picture;
        try {
            picture = switch (format) {
                case ASEPRITE -> AsepriteReader.read(file.path(), file.bytes());
                case JSON -> JsonAtlas.read(file);
                case STARLING -> StarlingAtlas.read(file);
                case PLIST -> PlistAtlas.read(file);
                case GDX -> GdxAtlas.read(file);
            };
        } catch (AssetException refused) {
            throw new IllegalArgumentException(
                    "in " + file.path().getFileName() + ", " + refused.getMessage(), refused);
        }
        return new Picture(id, picture.bitmap(), picture.frameWidth(), picture.frameHeight(), picture.filter());
    }

    @Override
    public Picture adjust(Picture atlas, SceneElement res) {
        for (String attribute : List.of("cols", "rows", "margin", "spacing")) {
            if (res.has(attribute)) {
                res.place(attribute).error("an atlas says itself where its frames are; remove " + attribute);
            }
        }
        return atlas;
    }

    private static @Nullable Format formatOf(GameFile file) {
        byte[] bytes = file.head();
        if (AsepriteReader.recognizes(bytes)) {
            return Format.ASEPRITE;
        }
        // With its zeros gone, UTF-16 reads well enough to be told apart too.
        String head = new String(bytes, StandardCharsets.ISO_8859_1).replace("\0", "");
        boolean text = isText(head);
        if (text && JSON.matcher(head).lookingAt()) {
            return JsonAtlas.recognizes(file.json()) ? Format.JSON : null;
        }
        Matcher xml = XML.matcher(head);
        if (text && xml.lookingAt()) {
            return xml.group(1).equals("plist") ? Format.PLIST : Format.STARLING;
        }
        return switch (file.extension()) {
            case "ase", "aseprite" -> Format.ASEPRITE;
            case "plist" -> Format.PLIST;
            case "atlas" -> Format.GDX;
            default -> text && GDX.matcher(head).lookingAt() ? Format.GDX : null;
        };
    }

    /** A picture or a sound may hold any text as a comment. */
    private static boolean isText(String head) {
        return head.chars().noneMatch(character -> character < '\t' || character == 0x1a);
    }

    private enum Format {
        ASEPRITE,
        JSON,
        STARLING,
        PLIST,
        GDX
    }
}
