package dev.kineo.demo.defence;

/** The kinds of tower. Levels count from 1. */
enum Weapon {
    HARPOON(0, "Harpoon", "Quick, at one foe", 60, 130, 13, 0.5),
    MORTAR(1, "Mortar", "For crowds and shells", 100, 150, 32, 1.5),
    FROST(2, "Frost", "Slows all in reach", 70, 110, 4, 0.8);

    static final int TOP_LEVEL = 3;

    final int row;
    final String title;
    final String about;
    final int cost;
    /** The seconds between two shots. */
    final double reload;

    private final double range;
    private final double damage;

    Weapon(int row, String title, String about, int cost, double range, double damage, double reload) {
        this.row = row;
        this.title = title;
        this.about = about;
        this.cost = cost;
        this.range = range;
        this.damage = damage;
        this.reload = reload;
    }

    double range(int level) {
        return range + 15 * (level - 1);
    }

    double damage(int level) {
        return damage * (1 << (level - 1));
    }

    int upgradeCost(int level) {
        return cost * level;
    }
}
