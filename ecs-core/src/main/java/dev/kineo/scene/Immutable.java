package dev.kineo.scene;

/**
 * Marks a class whose objects never change, such as what a module has read from a file. A component may hold one: a checkpoint
 * keeps it by reference, however large it is, and the hash leaves it out. A save cannot hold it.
 */
public interface Immutable {}
