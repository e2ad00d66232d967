package dev.kineo.action.internal.run;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Marks a method that changes a table. Only the table's own system may call it, which a test holds. */
@Target(ElementType.METHOD)
public @interface Writes {}
