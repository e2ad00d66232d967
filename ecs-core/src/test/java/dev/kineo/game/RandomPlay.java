package dev.kineo.game;

import dev.kineo.*;
import java.io.IOException;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;

/**
 * A seeded game with seeded input.
 *
 * @param folder where its files are, under its seed
 * @param seed chooses the game, its dice and its input
 * @param inJava whether it is a {@link RandomJavaGame}, or else one of {@link RandomGames}
 */
record RandomPlay(Path folder, long seed, boolean inJava) {
    /** Takes a folder and seeds, resumes both games of each from their saves, and prints their hashes as they go on. */
    public static void main(String[] args) {
        for (String seed : List.of(args).subList(1, args.length)) {
            for (boolean inJava : List.of(false, true)) {
                RandomPlay play = new RandomPlay(Path.of(args[0]), Long.parseLong(seed), inJava);
                System.out.println(play.hashesOf(play.resume()));
            }
        }
    }

    Kineo start() throws IOException {

        Files.createDirectories(first().getParent());
        if (inJava) {
            // A game is resumed from a first scene, which may be empty.
            Files.writeString(first(), "<scene/>");
        } else {
            RandomGames games = new RandomGames(seed);
            Files.writeString(file("shared.xml"), "<scene>" + games.shared() + "</scene>");
            Files.writeString(file("other.xml"), "<scene>" + games.scene("main.xml") + "</scene>");
            Files.writeString(first(), "<scene>" + games.scene("other.xml") + "</scene>");
        }
        Kineo game = build();
        game.load(first());
        game.replay(script());
        return game;
    }

    Path save() {
        return file(inJava ? "java.json" : "xml.json");
    }

    Kineo resume() {
        Kineo game = build();
        game.resume(first(), save());
        game.replay(script());
        return game;
    }

    /** Plays on for three seconds. */
    String hashesOf(Kineo game) {
        StringBuilder hashes = new StringBuilder(seed + (inJava ? " in Java:" : " in XML:"));
        for (int i = 0; i < 6; i++) {
            hashes.append(' ').append(game.checkpoint().hash());
            game.step(0.5);
        }
        return hashes.toString();
    }

    private Kineo build() {
        return inJava ? RandomJavaGame.build(seed) : Kineo.builder().seed(seed).build();
    }

    private Path first() {
        return file(inJava ? "empty.xml" : "main.xml");
    }

    private Path file(String name) {
        return folder.resolve(Long.toString(seed)).resolve(name);
    }

    private InputScript script() {
        Random random = new Random(~seed);
        return InputScript.parse(IntStream.range(1, 10)
                .mapToObj(i -> (i * 700) + " key " + "rggb".charAt(random.nextInt(4)))
                .collect(Collectors.joining("\n")));
    }
}
