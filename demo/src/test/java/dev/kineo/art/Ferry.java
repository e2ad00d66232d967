package dev.kineo.art;

import java.io.IOException;

/** Makes the pictures and sounds of The Last Ferry, and of the adventure that {@code kineo new} writes. */
final class Ferry {
    private Ferry() {}

    static void make(Studio studio) throws IOException, InterruptedException {
        studio.backdrop("quay", Island::quay);
        studio.backdrop("lane", Island::lane);
        studio.backdrop("inn", Island::inn);
        studio.backdrop("cliff", Island::cliff);
        studio.backdrop("dusk", Coast::dusk);
        studio.sprite("boat", 440, 260, Belongings::ferry);
        studio.sprite("bell", 130, 260, Belongings::bell);
        studio.sprite("crates", 200, 160, Belongings::crates);
        studio.sprite("well", 200, 260, Belongings::well);
        studio.sprite("counter", 380, 130, Belongings::counter);
        studio.sprite("table", 220, 130, Belongings::table);
        studio.sprite("cairn", 170, 150, Belongings::cairn);
        studio.sprite("bramble", 220, 150, Belongings::bramble);
        studio.sheet("plate", 3, 260, 72, Fittings::plate);
        AtlasPacker cast = pair();
        cast.clip("tansy", 4, 140, 240, (pen, share) -> Islanders.tansy(pen, mouth(share)));
        cast.clip("gull", 4, 120, 110, (pen, share) -> Islanders.gull(pen, mouth(share)));
        cast.clip("flight", 8, 64, 64, (pen, share) -> Figures.gull(pen, (int) (8 * share)));
        cast.clip("flame", 6, 60, 80, (pen, share) -> Props.flame(pen, (int) Math.round(6 * share)));
        studio.atlas("cast", cast);
        studio.atlas("items", items());
        studio.sound("shanty", shanty(), 0.28);
        studio.sound("chime", Score.chime(0.07, 79, 86), 0.4);
        studio.sound("toll", Score.chime(0.55, 67, 67), 0.55);
        studio.sound("foghorn", Score.foghorn(), 0.5);
    }

    static void starter(Studio studio) throws IOException {
        studio.picture("quay.jpg", new Pen(1280, 720, 1), Island::quay);
        studio.sprite("crates", 200, 160, Belongings::crates);
        studio.sprite("key", 80, 80, Belongings::key);
        studio.atlas("cast", pair());
    }

    private static AtlasPacker pair() {
        AtlasPacker cast = new AtlasPacker();
        cast.clip("nell-walk", 8, 140, 240, (pen, share) -> Islanders.nell(pen, share, 0));
        cast.clip("nell", 4, 140, 240, (pen, share) -> Islanders.nell(pen, 0, mouth(share)));
        cast.clip("barnaby", 4, 140, 240, (pen, share) -> Islanders.barnaby(pen, mouth(share)));
        return cast;
    }

    private static AtlasPacker items() {
        AtlasPacker items = new AtlasPacker();
        items.sprite("twine", 80, 80, Belongings::twine);
        items.sprite("magnet", 80, 80, Belongings::magnet);
        items.sprite("tackle", 80, 80, Belongings::tackle);
        items.sprite("key", 80, 80, Belongings::key);
        items.sprite("kipper", 80, 80, Belongings::kipper);
        items.sprite("clapper", 80, 80, Belongings::clapper);
        items.sprite("letters", 80, 80, Belongings::letters);
        items.sprite("berries", 80, 80, Belongings::berries);
        items.sprite("mat", 80, 80, pen -> Belongings.mat(pen, false));
        items.sprite("reply", 80, 80, pen -> Belongings.mat(pen, true));
        items.sprite("stamp", 80, 80, pen -> Belongings.stamp(pen, false));
        items.sprite("inked", 80, 80, pen -> Belongings.stamp(pen, true));
        items.sprite("pocket", 92, 92, pen -> {
            pen.fill(Shapes.box(-42, -42, 84, 84, 16), Inks.fade(Inks.NIGHT, 0.62));
            pen.stroke(Shapes.box(-42, -42, 84, 84, 16), 2, Inks.fade(Inks.GOLD, 0.45));
        });
        return items;
    }

    /** Shut in a clip's first frame, which is thus the speaker at rest. */
    private static double mouth(double share) {
        return Math.sin(Math.PI * share);
    }

    private static Tape shanty() {
        return new Tune(48, 112)
                .part(Instrument.FLUTE, 0.3, 0.5, """
                        D5 - - E5 F#5 - | A5 - - - F#5 - | G5 - F#5 - E5 - | D5 - B4 - A4 - |
                        B4 - - C#5 D5 - | F#5 - - - D5 - | E5 - - F#5 E5 D5 | E5 - - - . . |
                        D5 - - E5 F#5 - | A5 - - - B5 - | A5 - G5 - F#5 - | G5 - - - E5 - |
                        F#5 - A5 - D5 - | E5 - G5 - C#5 - | D5 - - - - - | . . . . A4 -""")
                .part(Instrument.HARP, 0.5, 3, "D3 F#2 G2 D3 G2 B2 E2 A2 D3 F#2 D3 E2 A2 A2 D3 A2")
                .part(Instrument.HARP, 0.14, 1, """
                        . A3+F#4 D4+F#4 | . A3+F#4 D4+F#4 | . B3+G4 D4+G4 | . A3+F#4 D4+F#4 |
                        . B3+G4 D4+G4 | . B3+F#4 D4+F#4 | . B3+G4 E4+G4 | . A3+E4 C#4+E4 |
                        . A3+F#4 D4+F#4 | . A3+F#4 D4+F#4 | . A3+F#4 D4+F#4 | . B3+G4 E4+G4 |
                        . A3+F#4 D4+F#4 | . A3+G4 C#4+E4 | . A3+F#4 D4+F#4 | . A3+E4 C#4+E4""")
                .tape()
                .echo();
    }
}
