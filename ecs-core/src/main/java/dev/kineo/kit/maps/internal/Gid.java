package dev.kineo.kit.maps.internal;

/** A cell as Tiled stores it: a tile's global id, with four flags in the highest bits. */
public final class Gid {
    public static final int FLIP_X = 1 << 31;
    public static final int FLIP_Y = 1 << 30;
    /** Swaps x and y; on a hexagonal map it turns by 60 degrees. */
    public static final int DIAGONAL = 1 << 29;
    /** Turns by 120 degrees, on a hexagonal map only. */
    public static final int THIRD_TURN = 1 << 28;

    public static final int ID = THIRD_TURN - 1;

    private Gid() {}

    public static int id(int cell) {
        return cell & ID;
    }
}
