/**
 * Games in any language, by gettext's PO files. {@link dev.kineo.kit.languages.Languages} is the module, and {@link
 * dev.kineo.kit.languages.Translations} its Java side. Kineo's core finds the texts and works out their expressions; this
 * package knows the files, the plural rules, and which language is on show.
 */
@NullMarked
package dev.kineo.kit.languages;

import org.jspecify.annotations.NullMarked;
