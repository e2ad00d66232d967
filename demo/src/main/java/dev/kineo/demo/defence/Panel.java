package dev.kineo.demo.defence;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.render.Drawing;
import dev.kineo.scene.Align;
import dev.kineo.scene.TextStyle;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;

/** The menu beside the field. Its texts and buttons follow the game, so nothing has to tell it of a change. */
record Panel(Kineo kineo, Battle battle, Art art, WaveSystem waves, Yard yard) {
    static final int CREAM = 0xfff4de;
    static final int GOLD = 0xffdc8f;
    private static final int DIM = 0xb9aed8;
    private static final String SLOT = "low tide";

    @CanIgnoreReturnValue
    static Actor label(Kineo kineo, Actor parent, double x, double y, double size, int color) {
        return kineo.create().parent(parent).at(x, y).color(color).textStyle(TextStyle.DEFAULT.withSize(size));
    }

    static Actor button(Actor parent, Art art, double x, double y, double width, double height) {
        return parent.create("button", Map.of("x", x, "y", y, "w", width, "h", height, "size", 17))
                .picture(art.button);
    }

    void build() {
        Actor panel = kineo.create()
                .at(1160, 0)
                .size(240, Defence.HEIGHT)
                .pivot(0.5, 0)
                .picture(art.panel)
                .blocksPointer(true);
        label(kineo, panel, 0, 38, 32, CREAM).text("Low Tide");
        gauge(panel, -72, "gold", GOLD, () -> battle.gold);
        gauge(panel, 0, "lives", 0xf4836b, () -> battle.lives);
        gauge(panel, 72, "score", 0x93e2d0, () -> battle.score);
        for (Weapon weapon : Weapon.values()) {
            shop(panel, weapon, 172 + 68 * weapon.row);
        }
        selection(kineo.create().parent(panel).y(376));
        controls(panel);
    }

    private void gauge(Actor panel, double x, String name, int color, Supplier<Integer> value) {
        label(kineo, panel, x, 88, 22, color).name(name).textFrom(value);
        label(kineo, panel, x, 112, 13, DIM).text(name);
    }

    private void shop(Actor panel, Weapon weapon, double y) {
        Actor button = button(panel, art, 0, y, 212, 62).name(weapon.title);
        button.with(new Drawing(canvas -> canvas.color(0xffffff, yard.isPlacing(weapon) ? 0.2 : 0)
                .roundedRect(-104, -29, 208, 57, 9)
                .color(0xffffff)
                .picture(art.towers, 0, weapon.row, -104, -29, 56, 56)
                .picture(art.towers, 3, weapon.row, -104, -29, 56, 56)));
        TextStyle left = TextStyle.DEFAULT.withAlign(Align.LEFT);
        label(kineo, button, -42, -10, 18, CREAM).textStyle(left.withSize(18)).text(weapon.title);
        label(kineo, button, -42, 13, 13, DIM).textStyle(left.withSize(13)).text(weapon.about);
        label(kineo, button, 80, -10, 18, GOLD).text(Integer.toString(weapon.cost));
        act(button, () -> battle.gold >= weapon.cost, () -> yard.offer(weapon));
    }

    private void selection(Actor group) {
        label(kineo, group, 0, 0, 19, CREAM)
                .textFrom(about(tower -> tower.weapon.title + ", level " + tower.level, "Pick a tower,"));
        label(kineo, group, 0, 26, 14, DIM)
                .textFrom(about(
                        tower -> (int) tower.weapon.damage(tower.level) + " damage, range " + (int) tower.range(),
                        "then click beside the road"));
        act(
                button(group, art, -45, 70, 122, 42)
                        .name("upgrade")
                        .textFrom(about(
                                tower -> tower.level < Weapon.TOP_LEVEL
                                        ? "Upgrade " + tower.weapon.upgradeCost(tower.level)
                                        : "At its best",
                                "Upgrade")),
                () -> yard.selected().filter(yard::canUpgrade).isPresent(),
                yard::upgrade);
        act(
                button(group, art, 63, 70, 86, 42)
                        .name("sell")
                        .textFrom(about(tower -> "Sell " + Yard.refund(tower), "Sell")),
                () -> yard.selected().isPresent(),
                yard::sell);
    }

    private void controls(Actor panel) {
        label(kineo, panel, 0, 520, 19, CREAM).textFrom(() -> "Wave " + battle.wave + " of " + waves.count());
        act(
                button(panel, art, 0, 566, 212, 48)
                        .name("send")
                        .textFrom(() -> battle.wave == 0
                                ? "Send the first wave"
                                : battle.wave < waves.count()
                                        ? "Next wave now  +" + (int) battle.countdown
                                        : "The last wave"),
                () -> battle.wave < waves.count(),
                waves::send);
        button(panel, art, -54, 626, 104, 42)
                .name("pause")
                .textFrom(() -> battle.field.paused() ? "Go on" : "Pause")
                .onClick(() -> battle.field.paused(!battle.field.paused()));
        button(panel, art, 54, 626, 104, 42)
                .name("speed")
                .textFrom(() -> "Speed ×" + (int) battle.field.timeScale())
                .onClick(() -> battle.field.timeScale(3 - battle.field.timeScale()));
        button(panel, art, -54, 674, 104, 42)
                .name("save")
                .text("Save")
                .onClick(() -> kineo.saves().save(SLOT));
        button(panel, art, 54, 674, 104, 42).name("load").text("Load").onClick(() -> {
            if (kineo.saves().exists(SLOT)) {
                kineo.saves().load(SLOT);
            }
        });
    }

    private Supplier<String> about(Function<Tower, String> words, String ifNone) {
        return () -> yard.selected().map(words).orElse(ifNone);
    }

    /** Makes a button do something, and be disabled while that cannot be done. */
    private static void act(Actor button, BooleanSupplier possible, Runnable action) {
        button.onClick(action);
        button.add(Refresh.class).rule = self -> {
            if (possible.getAsBoolean() == self.state().equals("disabled")) {
                self.alpha(possible.getAsBoolean() ? 1 : 0.75).state(possible.getAsBoolean() ? "idle" : "disabled");
            }
        };
    }
}
