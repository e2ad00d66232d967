package dev.kineo.art;

import static dev.kineo.art.Shapes.box;

import java.util.function.Consumer;

/** The pictures that the tutorial starts from. Each has the size at which it is shown, so that none needs resizing. */
final class Tutorial {
    private Tutorial() {}

    static void make(Studio studio) {
        studio.picture("quay.jpg", new Pen(1280, 720, 1), Island::quay);
        studio.picture("lane.jpg", new Pen(1280, 720, 1), Island::lane);
        studio.picture("inn.jpg", new Pen(1280, 720, 1), Island::inn);
        sprite(studio, "nell", 140, 240, pen -> Islanders.nell(pen, 0, 0));
        sprite(studio, "barnaby", 140, 240, pen -> pen.mirrored(() -> Islanders.barnaby(pen, 0)));
        sprite(studio, "tansy", 140, 240, pen -> pen.mirrored(() -> Islanders.tansy(pen, 0)));
        sprite(studio, "kipper", 80, 80, Belongings::kipper);
        sprite(studio, "magnet", 80, 80, Belongings::tackle);
        sprite(studio, "key", 80, 80, Belongings::key);
        sprite(studio, "well", 200, 260, Belongings::well);
        sprite(studio, "bell", 130, 260, Belongings::bell);
        sprite(studio, "door", 120, 204, Props::door);
        sprite(studio, "ajar", 120, 204, pen -> pen.within(box(30, -102, 30, 204, 0), () -> Props.door(pen)));
    }

    private static void sprite(Studio studio, String name, int width, int height, Consumer<Pen> painting) {
        studio.picture(
                name + ".png",
                new Pen(width, height, 1),
                pen -> pen.at(width / 2.0, height / 2.0, 1, () -> painting.accept(pen)));
    }
}
