package dev.kineo.window;

import dev.kineo.render.GraphicsException;
import dev.kineo.render.internal.Platforms;
import dev.kineo.render.internal.Warnings;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Starts a program again on the JVM's first thread, which is the only one that may have a window on macOS. */
final class FirstThread {
    private static final String RELAUNCHED = "kineo.relaunched";

    /** The options that open a port or connect to one, which the first JVM has done and a second cannot. */
    private static final Pattern CONNECTING =
            Pattern.compile("-agentlib:jdwp\\b|-Xrunjdwp\\b|-agentpath:.*jdwp|-Dcom\\.sun\\.management\\.jmxremote");

    /** What these hold is among the JVM's arguments already. */
    private static final List<String> OPTION_VARIABLES =
            List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private FirstThread() {}

    /** If the program has to be started again, does so, and exits as that does. */
    static void ensure(Class<?> main, String... args) {
        if (Platforms.lacksFirstThread() && !Boolean.getBoolean(RELAUNCHED)) {
            try {
                Process again = relaunch(main, args).inheritIO().start();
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

    static ProcessBuilder relaunch(Class<?> main, String... args) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(
                List.of("-XstartOnFirstThread", "-D" + RELAUNCHED + "=true", "--enable-native-access=ALL-UNNAMED"));
        List<String> options = ManagementFactory.getRuntimeMXBean().getInputArguments();
        options.stream().filter(CONNECTING.asPredicate().negate()).forEach(command::add);
        if (options.stream().anyMatch(CONNECTING.asPredicate())) {
            Warnings.warn(
                    "the game is started again for its window, where the debugger or monitor cannot follow; add -XstartOnFirstThread to the JVM's options");
        }
        // The module path is among those arguments, but the class path is not.
        command.addAll(List.of("-cp", System.getProperty("java.class.path")));
        Module module = main.getModule();
        command.addAll(
                module.isNamed() ? List.of("-m", module.getName() + "/" + main.getName()) : List.of(main.getName()));
        command.addAll(List.of(args));
        ProcessBuilder again = new ProcessBuilder(command);
        again.environment().keySet().removeAll(OPTION_VARIABLES);
        return again;
    }
}
