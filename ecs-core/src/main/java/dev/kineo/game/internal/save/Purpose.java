package dev.kineo.game.internal.save;

/** Why a game is being recorded. */
public enum Purpose {
    /** For a file: all that has a lasting name. */
    SAVE,
    /** To carry a game over to edited files, in memory: a variable that play has not changed is left out, and what Java made lives on. */
    RELOAD,
    /** For the hash: everything, named or not, and nothing that depends on ids, steps or the machine. */
    HASH
}
