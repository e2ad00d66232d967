package dev.kineo.load;

import dev.kineo.scene.Picture;
import dev.kineo.xml.JsonValue;
import dev.kineo.xml.Place;
import dev.kineo.xml.XmlElement;
import java.nio.file.Path;

/**
 * A file of the game, while a scene is being loaded. It is watched for changes and goes into a packed game, as does every file
 * that is found through it. What cannot be read is a {@linkplain Place#fault fault}. Kineo implements it.
 */
public interface GameFile {
    /** Where it is. It may lie in a jar. */
    Path path();

    /** What follows the last full stop of its name, in lower case. */
    String extension();

    /** Its first bytes, 4,096 at most, by which its type can be told. */
    byte[] head();

    /** All of it, which may be 256 MiB at most. */
    byte[] bytes();

    /** Its text, in UTF-8 unless a byte order mark or an XML declaration says otherwise. */
    String text();

    /** Its root element. */
    XmlElement xml();

    /** Its JSON. */
    JsonValue json();

    /** It as a picture of one frame. */
    Picture picture();

    /**
     * Another file, which must be there and inside the game's folder.
     *
     * @param path relative to this file
     * @param written where this file names it, which is where a fault is reported
     */
    GameFile file(String path, Place written);

    /** The place of a character of its {@link #text}; 0 stands for the file as a whole. */
    Place place(int offset);
}
