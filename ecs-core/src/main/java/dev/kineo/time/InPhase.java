package dev.kineo.time;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Gives a system its place among the phases when it is added through Kineo's builder. */
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface InPhase {
    /** An Artemis priority, such as {@code Phase.RENDER} or {@code Phase.AGENDA + 1}. */
    int value();
}
