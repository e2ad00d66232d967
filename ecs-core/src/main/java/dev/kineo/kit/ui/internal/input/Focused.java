package dev.kineo.kit.ui.internal.input;

import com.artemis.Component;

/** Marks the entity that has the focus of its scope, or will have when that scope is the topmost again. */
public final class Focused extends Component {}
