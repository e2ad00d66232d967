package dev.kineo.machine.internal;

import dev.kineo.scene.internal.Node;

/**
 * A section that an event was offered to.
 *
 * @param node whose section it is
 * @param trigger the event
 * @param effective whether it fired and did something
 * @param outcome what it did, or which condition failed, as the end of a sentence about the section
 */
public record Attempt(Node node, Trigger trigger, boolean effective, String outcome) {}
