package dev.kineo.load.internal.check;

import dev.kineo.load.internal.Vocabulary;
import dev.kineo.load.internal.compile.Resources;
import dev.kineo.scene.AssetException;
import dev.kineo.scene.Bitmap;
import dev.kineo.scene.Font;
import dev.kineo.scene.Sound;
import dev.kineo.scene.internal.soundfile.SoundFile;
import dev.kineo.text.TextShaper;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.SourceLocation;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads pictures, fonts and sounds to their ends, so that what passes a check also plays. Loading reads only their heads, to be quick. */
final class DamageCheck {
    private final Diagnostics diagnostics = new Diagnostics();
    private final Set<Font> fonts = new HashSet<>();
    private final Set<Bitmap> bitmaps = new HashSet<>();
    private final Set<Path> sounds = new HashSet<>();
    private final Vocabulary vocabulary;

    private DamageCheck(Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
    }

    /** Each file is reported once, where it is first named. */
    static List<Diagnostic> of(List<Resources> scenes, Vocabulary vocabulary) {
        DamageCheck check = new DamageCheck(vocabulary);
        scenes.forEach(resources -> resources.forEachUsed(check::read));
        return check.diagnostics.list();
    }

    private void read(Object resource, SourceLocation named) {
        try {
            if (resource instanceof Bitmap bitmap && bitmap.file() != null && bitmaps.add(bitmap)) {
                bitmap.verify();
            } else if (resource instanceof Font font && fonts.add(font)) {
                faultsOf(font).forEach(fault -> diagnostics.warn(named, fault));
            } else if (resource instanceof Sound sound && sounds.add(sound.file())) {
                check(sound, named);
            }
        } catch (AssetException damaged) {
            diagnostics.error(named, String.valueOf(damaged.getMessage()));
        }
    }

    /** With no shaper nothing draws text, so no font can fail. */
    private List<String> faultsOf(Font font) {
        TextShaper shaper = vocabulary.shaper();
        return shaper == null ? List.of() : shaper.check(font);
    }

    /** It is only a warning, since the game plays on without that sound. */
    private void check(Sound sound, SourceLocation named) {
        try {
            SoundFile.read(sound.file());
        } catch (AssetException unplayable) {
            diagnostics.warn(named, String.valueOf(unplayable.getMessage()));
        }
    }
}
