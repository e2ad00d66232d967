package dev.kineo.game;

import dev.kineo.scene.Picture;
import java.time.Instant;
import java.util.Optional;

/**
 * What a list of saves shows of one.
 *
 * @param date when it was written
 * @param played the seconds from the start of its game, through every load, to the save
 * @param picture the game as it looked, if something was there to draw it
 */
public record SlotInfo(Instant date, double played, Optional<Picture> picture) {}
