/** Where Kineo depends on how Artemis works inside: its ids, its subscriptions and all reflection. Not part of the promised API. */
@NullMarked
package dev.kineo.scene.internal.artemis;

import org.jspecify.annotations.NullMarked;
