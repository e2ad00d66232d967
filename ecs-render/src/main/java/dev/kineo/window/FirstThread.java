package dev.kineo.window;

import dev.kineo.render.GraphicsException;
import dev.kineo.render.internal.Platforms;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts a program again on the JVM's first thread, which is the only one that may have a window on macOS. */
final class FirstThread {
    private static final String RELAUNCHED = "kineo.relaunched";

    private FirstThread() {}

    /** If the program has to be started again, does so, and exits as that does. */
    static void ensure(Class<?> main, String... args) {
        if (Platforms.lacksFirstThread() && !Boolean.getBoolean(RELAUNCHED)) {
            try {
                Process again =
                        new ProcessBuilder(command(main, args)).inheritIO().start();
                Runtime.getRuntime().addShutdownHook(new Thread(again::destroy));
                System.exit(again.onExit().join().exitValue());
            } catch (IOException refused) {
                throw new GraphicsException(
                        "java cannot be started again for a window (%s); start it with -XstartOnFirstThread"
                                .formatted(refused.getMessage()),
                        refused);
            }
        }
    }

    static List<String> command(Class<?> main, String... args) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(
                List.of("-XstartOnFirstThread", "-D" + RELAUNCHED + "=true", "--enable-native-access=ALL-UNNAMED"));
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        // The module path is among those arguments, but the class path is not.
        command.addAll(List.of("-cp", System.getProperty("java.class.path")));
        Module module = main.getModule();
        command.addAll(
                module.isNamed() ? List.of("-m", module.getName() + "/" + main.getName()) : List.of(main.getName()));
        command.addAll(List.of(args));
        return command;
    }
}
