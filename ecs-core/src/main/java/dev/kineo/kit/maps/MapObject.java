package dev.kineo.kit.maps;

import java.util.Map;

/** An object of a map, as its file has it. Places are pixels in the space of its layer. Kineo implements it. */
public interface MapObject {
    /** Empty if it has none. */
    String name();

    /** Its class; else that of its template, or of its tile. Empty if none has one. */
    String type();

    /** Its properties, over those of its template and its tile. Booleans are 1 or 0, and colours {@code #rrggbb}. */
    Map<String, String> properties();

    /** Of its middle. */
    double x();

    /** Of its middle. */
    double y();

    /** Before it is turned; 0 for a point. */
    double width();

    /** Before it is turned; 0 for a point. */
    double height();

    /** In degrees clockwise. */
    double rotation();

    /** The corners of a polygon or a polyline, as x, y, x, y and so on. Empty for any other object. */
    double[] points();
}
