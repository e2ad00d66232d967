package dev.kineo.editor.edits;

import dev.kineo.editor.document.Item;

/** A value for one attribute of an item. An empty one removes it. */
public record Setting(Item item, String attribute, String value) {}
