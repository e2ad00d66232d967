package dev.kineo.kit.maps.internal;

import com.artemis.Component;
import dev.kineo.draw.Surface;
import dev.kineo.scene.Picture;
import org.jspecify.annotations.Nullable;

/** A layer that is one picture, which may repeat without end. */
public final class PictureLayer extends Component {
    private @Nullable Picture picture;
    private boolean repeatsX;
    private boolean repeatsY;

    public PictureLayer() {}

    public PictureLayer(Picture picture, boolean repeatsX, boolean repeatsY) {
        this.picture = picture;
        this.repeatsX = repeatsX;
        this.repeatsY = repeatsY;
    }

    public void paint(TilePainter painter, Surface surface) {
        if (picture != null) {
            painter.picture(picture, repeatsX, repeatsY, surface);
        }
    }
}
