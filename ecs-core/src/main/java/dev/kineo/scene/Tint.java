package dev.kineo.scene;

import com.artemis.Component;

/** How an entity is coloured and whether it shows. Without one it is white, opaque and visible. */
public final class Tint extends Component {
    /** From 0 to 1; multiplies the entity's own picture and text, not its children's. */
    public double red = 1;

    /** From 0 to 1. */
    public double green = 1;

    /** From 0 to 1. */
    public double blue = 1;

    /** From 0 to 1; multiplies the children's too. */
    public double alpha = 1;

    /** Whether the entity and its children are drawn and picked. */
    public boolean visible = true;

    /** How it mixes with what is beneath. */
    public Blend blend = Blend.NORMAL;

    /** White. */
    public Tint() {}

    /** Of a colour written as {@code 0xrrggbb}. */
    public Tint(int rgb) {
        color(rgb);
    }

    /** Sets the three channels from {@code 0xrrggbb}. */
    public void color(int rgb) {
        red = (rgb >> 16 & 0xff) / 255.0;
        green = (rgb >> 8 & 0xff) / 255.0;
        blue = (rgb & 0xff) / 255.0;
    }
}
