package dev.kineo.demo.defence;

import dev.kineo.Actor;

/** How the game stands. The systems have it injected, and a save holds its fields. */
@SuppressWarnings("NullAway.Init") // The level begins it before any system runs.
final class Battle {
    /** The parent of all creeps, towers and shots. */
    Actor field;

    int gold;
    int lives;
    int score;
    /** How many waves have been sent. */
    int wave;
    /** The seconds until the next wave comes by itself. The first waits for the player. */
    double countdown;

    void begin(Actor newField) {
        field = newField;
        gold = 220;
        lives = 10;
        score = 0;
        wave = 0;
        countdown = 0;
    }
}
