/** Where variables are kept, and the grammar of expressions. Not part of the promised API. */
@NullMarked
package dev.kineo.expr.internal;

import org.jspecify.annotations.NullMarked;
