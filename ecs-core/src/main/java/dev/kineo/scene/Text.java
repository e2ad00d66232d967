package dev.kineo.scene;

import com.artemis.Component;

/** Words that an entity shows, over its picture and in its tint. They never change the entity's size. */
public final class Text extends Component {
    /** What it says. */
    public Words words;

    /** How it is set. */
    public TextStyle style = TextStyle.DEFAULT;

    /** Where it stands in the height of the entity's box; if that has none, whether it hangs from the pivot or stands on it. */
    public VerticalAlign valign = VerticalAlign.MIDDLE;

    /** The share of its letters that show, from 0 to 1, counted in reading order. The rest keep their room. */
    public double reveal = 1;

    /** Says nothing. */
    public Text() {
        this("");
    }

    /** Says fixed words. */
    public Text(String text) {
        words = Words.of(text);
    }
}
