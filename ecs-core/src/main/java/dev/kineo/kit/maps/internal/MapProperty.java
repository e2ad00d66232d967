package dev.kineo.kit.maps.internal;

import dev.kineo.xml.Place;

/**
 * A custom property.
 *
 * @param link whether its value is the number of an object
 */
public record MapProperty(String name, String value, boolean link, Place place) {}
