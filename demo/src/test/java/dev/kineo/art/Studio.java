package dev.kineo.art;

import java.awt.Color;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/** Makes every picture and sound of the demos and of the starter game anew. Run it from the project's root; the sounds need oggenc. */
public final class Studio {
    private final Path folder;

    Studio(String game) {
        this(Path.of("demo", "games", game, "res"));
    }

    private Studio(Path folder) {
        this.folder = folder;
    }

    /** The arguments name the games to make; with none, all are made. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Map<String, Maker> games = new TreeMap<>();
        games.put("harbour", Studio::harbour);
        games.put("gallery", Studio::gallery);
        games.put("memory", Studio::memory);
        games.put("escape", Studio::escape);
        games.put("stress", Studio::stress);
        games.put("drawing", Studio::drawing);
        games.put("menu", Studio::menu);
        games.put("shooter", Patrol::make);
        games.put("ferry", Ferry::make);
        games.put(
                "adventure",
                unused -> Ferry.starter(
                        new Studio(Path.of("demo/src/main/resources/dev/kineo/cli/starter/adventure/res"))));
        games.put("tutorial", unused -> Tutorial.make(new Studio(Path.of("docs/tutorial-pictures"))));
        games.put("defence", Tide::make);
        games.put("platformer", Lamplighter::make);
        games.put(
                "starter",
                unused -> Starter.make(new Studio(Path.of("demo/src/main/resources/dev/kineo/cli/starter/res"))));
        for (String game : args.length == 0 ? games.keySet() : List.of(args)) {
            Objects.requireNonNull(games.get(game), "there is no game " + game).make(new Studio(game));
        }
    }

    private void harbour() throws IOException, InterruptedException {
        backdrop("dusk", pen -> {
            Coast.dusk(pen);
            Coast.headland(pen, Inks.AMBER);
        });
        sheet("keeper", 9, 96, 128, Figures::keeper);
        sheet("gull", 8, 64, 64, Figures::gull);
        sheet("lantern", 2, 80, 190, Props::lantern);
        sheet("horn", 2, 90, 130, Props::horn);
        sprite("door", 120, 204, Props::door);
        sprite("boat", 100, 100, Emblems::boat);
        lights();
        sound("surf", Score.surf(), 0.3);
        sound("foghorn", Score.foghorn(), 0.6);
        sound("strike", Score.strike(), 0.5);
        sound("creak", Score.creak(), 0.5);
        sound("fanfare", Score.chime(0.13, 72, 76, 79, 84, 88), 0.5);
    }

    private void gallery() {
        backdrop("sea", Coast::openSea);
        sprite("tile", 166, 136, pen -> Fittings.panel(pen, 166, 136));
        sheet("emblems", 9, 100, 100, (pen, frame) -> Emblems.ALL.get(frame).accept(pen));
        sheet("keeper", 9, 96, 128, Figures::keeper);
        sprite("spark", 32, 32, Props::spark);
    }

    private void memory() throws IOException, InterruptedException {
        backdrop("sea", Coast::openSea);
        sheet("cards", 10, 150, 186, Fittings::card);
        sheet("plate", 3, 260, 72, Fittings::plate);
        sprite("panel", 500, 300, pen -> Fittings.panel(pen, 500, 300));
        sprite("spark", 32, 32, Props::spark);
        sound("swish", Score.swish(), 0.35);
        sound("chime", Score.chime(0.09, 79, 84), 0.45);
        sound("fanfare", Score.chime(0.13, 72, 76, 79, 84, 88), 0.5);
    }

    private void escape() throws IOException, InterruptedException {
        backdrop("night", pen -> {
            Coast.night(pen);
            Coast.headland(pen, Inks.mix(Inks.MINT, Inks.PLUM, 0.45));
        });
        backdrop("kitchen", Rooms::kitchen);
        backdrop("study", Rooms::study);
        backdrop("lamp-room", Rooms::lampRoom);
        picture("eyepiece.png", new Pen(1280, 720, 1.5), Props::eyepiece);
        sheet("owl", 5, 180, 180, Figures::owl);
        sheet("keeper", 9, 96, 128, Figures::keeper);
        sheet("items", 3, 80, 80, Props::item);
        sheet("flame", 6, 60, 80, Props::flame);
        sheet("plate", 3, 260, 72, Fittings::plate);
        sheet("knobs", 2, 64, 64, Fittings::knob);
        sprite("door", 180, 306, pen -> pen.at(0, 0, 1.5, () -> Props.door(pen)));
        sprite("padlock", 64, 80, Props::padlock);
        sprite("geranium", 120, 150, Props::geranium);
        sprite("coat", 120, 220, Props::coat);
        sprite("lid", 260, 70, Props::lid);
        sprite("lens", 200, 200, Props::lens);
        sprite("dial", 56, 60, Fittings::dial);
        sprite("boat", 100, 100, Emblems::boat);
        sprite("pocket", 104, 104, pen -> Fittings.panel(pen, 104, 104));
        sprite("bubble", 740, 104, pen -> Fittings.panel(pen, 740, 104));

        lights();
        sound("waltz", Score.waltz(), 0.3);
        sound("nocturne", Score.nocturne(), 0.25);
        sound("hoot", Score.hoot(), 0.35);
        sound("tick", Score.tick(), 0.4);
        sound("swish", Score.swish(), 0.35);
        sound("strike", Score.strike(), 0.5);
        sound("creak", Score.creak(), 0.5);
        sound("foghorn", Score.foghorn(), 0.6);
        sound("chime", Score.chime(0.09, 81, 88), 0.45);
        sound("fanfare", Score.chime(0.13, 69, 73, 76, 81, 85), 0.5);
    }

    private void stress() {
        backdrop("water", Coast::underwater);
        sheet(
                "fish",
                6,
                50,
                40,
                (pen, frame) -> pen.at(0, 0, 0.5, () -> Emblems.fish(pen, 22 * Math.sin(frame * Math.PI / 3))));
        sprite("panel", 760, 130, pen -> Fittings.panel(pen, 760, 130));
    }

    void drawing() {
        backdrop("sea", Coast::openSea);
        picture("dusk.jpg", new Pen(1280, 720, 0.6), pen -> {
            Coast.dusk(pen);
            Coast.headland(pen, Inks.AMBER);
        });
        picture("panel.png", new Pen(96, 96, 1), pen -> pen.at(48, 48, 1, () -> Fittings.panel(pen, 96, 96)));
        picture("plaque.png", new Pen(64, 64, 1), pen -> pen.at(32, 32, 1, () -> Fittings.plaque(pen)));
        picture("waves.png", new Pen(48, 24, 1), Fittings::waves);
        sheet("keeper", 9, 96, 128, Figures::keeper);
        sheet("lantern", 2, 80, 190, Props::lantern);
        sprite("ship", 104, 64, Fleet::ship);
        sprite("boat", 100, 100, Emblems::boat);
        sprite("disc", 80, 80, pen -> pen.fill(Shapes.disc(0, 0, 38), Color.WHITE));
        Patrol.ridges(this);
    }

    private void menu() throws IOException, InterruptedException {
        backdrop("sea", Coast::openSea);
        sprite("tile", 384, 288, Fittings::mount);
        sound("tick", Score.tick(), 0.3);
    }

    private void lights() {
        sprite("glow", 128, 128, Props::glow);
        picture("beam.png", new Pen(800, 220, 0.5), pen -> pen.at(400, 110, 1, () -> Props.beam(pen)));
    }

    void backdrop(String name, Consumer<Pen> painting) {
        picture(name + ".jpg", new Pen(1280, 720, 1.5), painting);
    }

    void picture(String file, Pen pen, Consumer<Pen> painting) {
        painting.accept(pen);
        pen.save(folder.resolve(file));
    }

    void sprite(String name, int width, int height, Consumer<Pen> painting) {
        sheet(name, 1, width, height, (pen, frame) -> painting.accept(pen));
    }

    void sheet(String name, int frames, int width, int height, ObjIntConsumer<Pen> painting) {
        Pen pen = new Pen(frames * width, height, 2);
        IntStream.range(0, frames)
                .forEach(frame -> pen.at((frame + 0.5) * width, height / 2.0, 1, () -> painting.accept(pen, frame)));
        pen.save(folder.resolve(name + ".png"));
    }

    void atlas(String name, AtlasPacker packer) throws IOException {
        packer.save(folder, name);
    }

    void sound(String name, Tape tape, double peak) throws IOException, InterruptedException {
        tape.save(folder.resolve(name + ".ogg"), peak);
    }

    private interface Maker {
        void make(Studio studio) throws IOException, InterruptedException;
    }
}
