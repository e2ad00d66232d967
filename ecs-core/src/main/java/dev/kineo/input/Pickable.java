package dev.kineo.input;

import com.artemis.Component;
import dev.kineo.scene.Cursor;
import dev.kineo.scene.Polygon;
import org.jspecify.annotations.Nullable;

/** Lets an entity be clicked. A machine with a pointer section, or a click listener, adds and keeps it by itself. */
public final class Pickable extends Component {
    /** What part of it counts. */
    public Hit hit = Hit.BOX;

    /** Whether it takes the pointer just now. If not, the pointer goes to what is beneath. */
    public boolean active = true;

    /** Whether it takes the pointer in any case, as a panel does, whatever its machine and its listeners ask for. */
    public boolean blocks;

    /** What {@link Hit#POLYGON} goes by, in pixels from the pivot. */
    public @Nullable Polygon outline;

    /** What the pointer looks like over it, whether or not it takes clicks; null for the usual. */
    public @Nullable Cursor cursor;

    /** Active, on its whole box. */
    public Pickable() {}
}
