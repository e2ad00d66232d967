package dev.kineo.load.internal.read;

import dev.kineo.load.GameFile;
import dev.kineo.load.ResourceType;
import dev.kineo.load.SceneElement;
import dev.kineo.load.internal.Entry;
import dev.kineo.load.internal.Vocabulary;
import dev.kineo.scene.Picture;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.FilePlace;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the type of a resource's file among those that modules have added, and has it read. */
public final class ResourceReader {
    private ResourceReader() {}

    /**
     * Reads a file. One that no type accepts is taken for a picture, since those are known by their content.
     *
     * @param named where the file is named
     * @param res the element whose attributes adjust it, if there is one
     * @return null if it is faulty, which has been reported
     */
    public static @Nullable Object read(
            Vocabulary vocabulary, String id, GameFile file, FilePlace named, @Nullable SceneElement res) {
        int faults = named.diagnostics().faults();
        for (Entry<ResourceType<?>> entry : vocabulary.resources) {
            Boolean accepts = entry.call(named, type -> type.accepts(file));
            if (accepts == null || accepts) {
                Object resource = accepts == null ? null : entry.call(named, type -> read(type, id, file, res));
                return resource instanceof Picture || named.diagnostics().faults() == faults ? resource : null;
            }
        }
        Optional<String> expected = vocabulary.resources.stream()
                .map(entry -> entry.value())
                .filter(type ->
                        !(type instanceof PictureType) && type.extensions().contains(file.extension()))
                .map(type -> type.name())
                .findFirst();
        if (expected.isPresent() && !beginsAsPicture(file.head())) {
            named.error("%s is empty, or is no %s in a known format; save it again from its tool"
                    .formatted(Diagnostics.quote(String.valueOf(file.path().getFileName())), expected.get()));
            return null;
        }
        String fault = "no module of the game reads "
                + Diagnostics.quote(String.valueOf(file.path().getFileName()));
        return named.diagnostics().lacksModule(named.location(), fault, "extension", file.extension())
                ? null
                : new Entry<>("pictures", new PictureType()).call(named, type -> read(type, id, file, res));
    }

    /** By the first byte of a PNG or a JPEG. */
    private static boolean beginsAsPicture(byte[] head) {
        return head.length > 0 && (head[0] == (byte) 0x89 || head[0] == (byte) 0xff);
    }

    private static <T> T read(ResourceType<T> type, String id, GameFile file, @Nullable SceneElement res) {
        T resource = type.read(id, file);
        T adjusted = res == null ? resource : type.adjust(resource, res);
        return res != null && adjusted instanceof Picture picture
                ? type.type().cast(PictureType.styled(picture, res))
                : adjusted;
    }
}
