package dev.kineo;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.List;

/**
 * Something that a game can be given beyond the core: elements of XML, functions, kinds of resource, systems, state and things
 * to draw. Kineo's own actions, machines, text and sound are modules too.
 *
 * <p>A jar offers its modules to the command line and the editor by declaring them to {@link java.util.ServiceLoader}.
 */
public interface KineoModule {
    /**
     * Says what it adds. It is called once for each game that is built, and may be called for none, to learn what the module
     * offers. So make here, and keep in no field, whatever belongs to one game.
     */
    void register(Registry registry);

    /** What messages call it. By default its class's name. */
    default String name() {
        return getClass().getName();
    }

    /** The modules that the game must have too. They are registered before this one. */
    default List<Class<? extends KineoModule>> needs() {
        return List.of();
    }

    /** Marks a component that does nothing without a module. An {@link Actor} refuses it in a game that lacks that. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    @interface Needs {
        /** The module. */
        Class<? extends KineoModule> value();
    }
}
