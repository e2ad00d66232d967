/**
 * Running actions as rows of numbers: the program that an action is compiled to, the tables of runs and groups, and the
 * times that they live by. Not part of the promised API.
 */
@NullMarked
package dev.kineo.action.internal.run;

import org.jspecify.annotations.NullMarked;
