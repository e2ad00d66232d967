/**
 * Aseprite's files and packed atlases, as pictures whose frames and clips have names. The module only reads them: naming with
 * {@code #}, and playing a clip, belong to {@link dev.kineo.scene.Picture}.
 */
@NullMarked
package dev.kineo.kit.atlases;

import org.jspecify.annotations.NullMarked;
