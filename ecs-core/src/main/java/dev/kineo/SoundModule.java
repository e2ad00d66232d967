package dev.kineo;

import static dev.kineo.load.internal.compile.ScopedElement.reader;

import dev.kineo.load.ResourceType;
import dev.kineo.load.internal.read.SoundEffects;
import dev.kineo.scene.Sound;
import java.util.List;

/** Sounds, the music and the buses. */
final class SoundModule implements KineoModule {
    @Override
    public String name() {
        return "sound";
    }

    @Override
    public void register(Registry registry) {
        registry.schema("sound.schema.xml");
        registry.resource(ResourceType.of(
                "sound", Sound.class, List.of("ogg", "wav", "mp3"), (id, file) -> Sound.of(id, file.path())));
        registry.effect("play", reader(SoundEffects::play));
        registry.effect("stop", reader(SoundEffects::stop));
        registry.effect("music", reader(SoundEffects::music));
        registry.effect("bus", reader(SoundEffects::busVolume));
    }
}
