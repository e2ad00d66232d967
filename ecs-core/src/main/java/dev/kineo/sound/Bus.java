package dev.kineo.sound;

/** A group of sounds that has one volume. */
public enum Bus {
    MUSIC,
    EFFECTS,
    VOICE
}
