package dev.kineo.machine;

/**
 * What a section of a module's own waits for, such as a touch by something with a tag. It is a description, and best a record.
 * {@link Machines#section} makes a section of it, and the module fires that through {@code ModuleContext.fire}.
 */
public interface CustomTrigger {}
