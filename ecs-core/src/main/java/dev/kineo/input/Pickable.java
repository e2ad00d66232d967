package dev.kineo.input;

import com.artemis.Component;

/** Lets an entity be clicked. A machine with a pointer section, or a click listener, adds and keeps it by itself. */
public final class Pickable extends Component {
    /** What part of it counts. */
    public Hit hit = Hit.BOX;

    /** Whether it takes the pointer just now. If not, the pointer goes to what is beneath. */
    public boolean active = true;

    /** Whether it takes the pointer in any case, as a panel does, whatever its machine and its listeners ask for. */
    public boolean blocks;

    /** Active, on its whole box. */
    public Pickable() {}
}
