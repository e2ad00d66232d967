package dev.kineo.kit.maps.internal;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A whole map.
 *
 * @param names of the objects whose name no other has, by their numbers as text
 * @param repeated the names that several objects have
 */
public record MapData(
        double width,
        double height,
        boolean hexagonal,
        List<MapLayer> layers,
        Map<String, String> names,
        Set<String> repeated) {
    public static MapData of(double width, double height, boolean hexagonal, List<MapLayer> layers) {
        Map<String, List<PlacedObject>> byName = objects(layers)
                .filter(object -> !object.name().isEmpty())
                .collect(Collectors.groupingBy(PlacedObject::name, LinkedHashMap::new, Collectors.toList()));
        Map<String, String> names = new HashMap<>();
        Set<String> repeated = new HashSet<>();
        byName.forEach((name, objects) -> {
            if (objects.size() > 1) {
                repeated.add(name);
            } else if (objects.get(0).id() != 0) {
                names.put(String.valueOf(objects.get(0).id()), name);
            }
        });
        return new MapData(width, height, hexagonal, layers, names, repeated);
    }

    /** Its name, unless that repeats. */
    public String idOf(PlacedObject object) {
        return repeated.contains(object.name()) ? "" : object.name();
    }

    /** As a kind is given it: a link to an object is that object's name. */
    public String valueOf(MapProperty property) {
        return property.link() ? names.getOrDefault(property.value(), "") : property.value();
    }

    /** Of layers with one path, the first counts. */
    public Map<String, MapLayer> layersByPath() {
        Map<String, MapLayer> all = new LinkedHashMap<>();
        gather(layers, "", all);
        return all;
    }

    private static void gather(List<MapLayer> layers, String prefix, Map<String, MapLayer> all) {
        for (MapLayer layer : layers) {
            all.putIfAbsent(prefix + layer.name(), layer);
            gather(layer.layers(), prefix + layer.name() + "/", all);
        }
    }

    private static Stream<PlacedObject> objects(List<MapLayer> layers) {
        return layers.stream().flatMap(layer -> Stream.concat(layer.objects().stream(), objects(layer.layers())));
    }
}
