package dev.kineo.demo.defence;

/** What comes out of the sea. */
enum Species {
    CRAB(0, 54, 46, 0, 68, 8, 1),
    SHRIMP(1, 50, 28, 0, 122, 6, 1),
    TURTLE(2, 66, 130, 6, 48, 18, 2),
    KING(3, 104, 900, 8, 42, 100, 10);

    final int row;
    final double size;
    final double health;
    /** What its shell takes off each hit. */
    final double armour;

    final double speed;
    final int bounty;
    /** How many lives it takes if it gets through. */
    final int harm;

    Species(int row, double size, double health, double armour, double speed, int bounty, int harm) {
        this.row = row;
        this.size = size;
        this.health = health;
        this.armour = armour;
        this.speed = speed;
        this.bounty = bounty;
        this.harm = harm;
    }
}
