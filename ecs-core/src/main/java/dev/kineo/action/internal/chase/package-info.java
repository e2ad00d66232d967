/** The leaf that homes on another entity, and what moves it on ticks. */
@NullMarked
package dev.kineo.action.internal.chase;

import org.jspecify.annotations.NullMarked;
