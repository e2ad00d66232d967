package dev.kineo.cli;

import dev.kineo.KineoModule;
import dev.kineo.internal.util.FileFaults;
import dev.kineo.kit.Kit;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.jar.JarFile;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that adds the modules of jars to those of the kit. */
final class ModuleJars {
    /** The entry by which a jar declares its modules. */
    static final String DECLARATION = "META-INF/services/" + KineoModule.class.getName();

    @Option(names = "--module", paramLabel = "JAR", description = "Adds the modules that a jar declares.")
    private List<Path> jars = new ArrayList<>();

    private @Nullable List<KineoModule> modules;

    List<Path> jars() {
        return jars;
    }

    /** The kit's, and then those of the jars. */
    List<KineoModule> modules() {
        if (modules == null) {
            List<KineoModule> all = new ArrayList<>(Kit.all());
            // One loader serves all jars, so that a module can use another's classes.
            ClassLoader loader = new URLClassLoader(
                    jars.stream().map(ModuleJars::urlOf).toArray(URL[]::new), ModuleJars.class.getClassLoader());
            all.addAll(jars.isEmpty() ? List.of() : load(loader));
            modules = List.copyOf(all);
        }
        return modules;
    }

    private List<KineoModule> load(ClassLoader loader) {
        List<KineoModule> found;
        try {
            found = ServiceLoader.load(KineoModule.class, loader).stream()
                    .filter(provider -> loader.equals(provider.type().getClassLoader()))
                    .map(ServiceLoader.Provider::get)
                    .toList();
        } catch (ServiceConfigurationError | LinkageError broken) {
            throw new IllegalArgumentException(
                    "a module of %s cannot be made: %s%s; it must be a public class with a public constructor that takes nothing, built for Java %s or earlier"
                            .formatted(
                                    StringUtils.join(jars, ", "),
                                    broken.getMessage(),
                                    broken.getCause() == null ? "" : " (" + broken.getCause() + ")",
                                    Runtime.version().feature()),
                    broken);
        }
        for (Path jar : jars) {
            String url = urlOf(jar).toString();
            if (found.stream()
                    .noneMatch(module -> module.getClass()
                            .getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toString()
                            .equals(url))) {
                throw new IllegalArgumentException(
                        "%s declares no module; give it a file %s with the full name of each module's class"
                                .formatted(jar, DECLARATION));
            }
        }
        return found;
    }

    /** A class loader would pass over a file that is missing or no jar in silence. */
    private static URL urlOf(Path jar) {
        if (!Files.isRegularFile(jar)) {
            throw new IllegalArgumentException(
                    FileFaults.whyMissing(jar).orElse("there is no file " + jar + "; give --module a jar"));
        }
        try {
            new JarFile(jar.toFile()).close();
            return jar.toRealPath().toUri().toURL();
        } catch (IOException damaged) {
            throw new IllegalArgumentException(
                    "%s cannot be read as a jar (%s); build it again".formatted(jar, damaged.getMessage()), damaged);
        }
    }
}
