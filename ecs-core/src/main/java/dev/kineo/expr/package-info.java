/**
 * Variables, expressions and random numbers. An expression is checked and compiled once, into a {@link
 * dev.kineo.scene.Value} or {@link dev.kineo.scene.Words}, and reaches nothing outside the scene.
 */
@NullMarked
package dev.kineo.expr;

import org.jspecify.annotations.NullMarked;
