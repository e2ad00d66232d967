package dev.kineo;

import dev.kineo.load.ResourceType;
import dev.kineo.load.internal.read.PictureType;
import dev.kineo.scene.Shader;
import java.util.List;

/** Pictures and shaders, as resources. */
final class PicturesModule implements KineoModule {
    @Override
    public String name() {
        return "pictures";
    }

    @Override
    public void register(Registry registry) {
        registry.resource(new PictureType());
        registry.resource(ResourceType.of(
                "shader", Shader.class, List.of("frag", "glsl"), (id, file) -> Shader.of(id, file.path())));
    }
}
