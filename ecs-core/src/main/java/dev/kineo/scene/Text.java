package dev.kineo.scene;

import com.artemis.Component;

/** Words that an entity shows, over its picture and in its tint. They never change the entity's size. */
public final class Text extends Component {
    /** What it says. */
    public Words words;

    /** How it is set. */
    public TextStyle style = TextStyle.DEFAULT;

    /** Says nothing. */
    public Text() {
        this("");
    }

    /** Says fixed words. */
    public Text(String text) {
        words = Words.of(text);
    }
}
