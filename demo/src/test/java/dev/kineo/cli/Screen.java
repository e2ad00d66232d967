package dev.kineo.cli;

import java.awt.AWTException;
import java.awt.Robot;
import java.io.IOException;

/** The window of a running program, driven by xdotool and looked at through the X server. */
final class Screen {
    private final Robot robot = new Robot();
    private final String id;

    Screen(String title) throws AWTException, IOException, InterruptedException {
        id = Jar.tool("xdotool", "search", "--sync", "--onlyvisible", "--name", title);
        Jar.tool("xdotool", "windowmove", id, "0", "0", "windowfocus", "--sync", id);
    }

    /** As {@code 0xrrggbb}. */
    int colorAt(int x, int y) {
        return robot.getPixelColor(x, y).getRGB() & 0xffffff;
    }

    /** Runs xdotool's commands, in which {@code at} moves the pointer. */
    void play(String commands) throws IOException, InterruptedException {
        Jar.tool(("xdotool " + commands.replaceAll("\\bat\\b", "mousemove --window " + id)).split(" "));
    }
}
