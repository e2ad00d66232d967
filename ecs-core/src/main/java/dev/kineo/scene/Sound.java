package dev.kineo.scene;

import dev.kineo.scene.internal.soundfile.SoundFile;
import java.io.IOException;
import java.nio.file.Path;

/**
 * An Ogg Vorbis, WAV or MP3 file.
 *
 * @param name what events call it: in XML, the id of its {@code res}
 * @param file where it is
 */
public record Sound(String name, Path file) {

    /** A sound named after its file. Throws {@link AssetException} if that is missing or is no such sound. */
    public static Sound of(Path file) {
        return of(String.valueOf(file.getFileName()), file);
    }

    /** A sound with a name of its own. Throws {@link AssetException} if the file is missing or is no such sound. */
    public static Sound of(String name, Path file) {
        try {
            if (!SoundFile.isRecognised(file)) {
                throw Signatures.wrongKind(file, "sound", SoundFile.FORMATS);
            }
        } catch (IOException unreadable) {
            throw Signatures.unopened(file, "sound", unreadable);
        }
        return new Sound(name, file);
    }

    /**
     * How many seconds it lasts at a pitch of 1. It needs no sound device, and is the same on every machine. Each call
     * reads the file, and throws {@link AssetException} if that cannot be played.
     */
    public double duration() {
        return SoundFile.read(file).seconds();
    }
}
