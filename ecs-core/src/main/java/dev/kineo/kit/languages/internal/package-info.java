/** Reading, writing and checking PO files, and choosing among them. */
@NullMarked
package dev.kineo.kit.languages.internal;

import org.jspecify.annotations.NullMarked;
