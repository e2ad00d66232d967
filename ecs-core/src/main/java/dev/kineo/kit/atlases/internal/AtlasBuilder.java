package dev.kineo.kit.atlases.internal;

import dev.kineo.scene.AssetException;
import dev.kineo.scene.Picture;
import dev.kineo.scene.SpriteFrame;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Gathers the frames and tags of an atlas, and works out its names. Where names clash, a tag wins over a frame, and a frame
 * over a clip of numbered frames. What is over a limit is refused with an {@link AssetException}.
 */
public final class AtlasBuilder {
    /** There and back, they are still few enough for one row of a picture. */
    public static final int MOST_FRAMES = 16_384;

    /** Frames are shown untrimmed, so this bounds what a small file can ask of the graphics card. */
    private static final long MOST_PIXELS = 1L << 28;

    private static final int MOST_IN_TAGS = 1 << 20;
    private static final int LONGEST_NUMBER = 18;
    private static final String SEPARATORS = " _-./";
    private static final Pattern EXTENSION =
            Pattern.compile("(?i)\\.(png|jpe?g|gif|bmp|tga|tiff?|webp|psd|svg|ase|aseprite)$");

    private final List<SpriteFrame> frames = new ArrayList<>();
    private final Map<String, List<Integer>> tags = new LinkedHashMap<>();
    private final Map<String, Integer> frameNames = new LinkedHashMap<>();

    /** For what stands before a closing number, the frames by that number. */
    private final Map<String, List<Numbered>> numbered = new LinkedHashMap<>();

    private long pixels;
    private int inTags;

    /** A name without its file extension and its closing number. */
    static String stem(String name) {
        String bare = EXTENSION.matcher(name).replaceFirst("");
        return StringUtils.stripEnd(bare, "0123456789");
    }

    /** A name from the file, inside a message. */
    public static String quote(String name) {
        return '"' + StringUtils.abbreviate(name, 60).replaceAll("\\p{Cntrl}", " ") + '"';
    }

    public int size() {
        return frames.size();
    }

    /** Adds a frame, whose name may be empty. */
    public void add(String name, SpriteFrame frame) {
        pixels += (long) frame.frame().fullWidth() * frame.frame().fullHeight();
        if (frames.size() == MOST_FRAMES || pixels > MOST_PIXELS) {
            throw new AssetException(
                    "an atlas may have %s frames, of %s million pixels in all before trimming, and this one has more; split it into several"
                            .formatted(MOST_FRAMES, MOST_PIXELS / 1_000_000));
        }
        frames.add(frame);
        alias(name);
        String bare = EXTENSION.matcher(name).replaceFirst("");
        String stem = stem(name);
        int digits = bare.length() - stem.length();
        if (digits > 0 && digits <= LONGEST_NUMBER) {
            numbered.computeIfAbsent(stem, unused -> new ArrayList<>())
                    .add(new Numbered(Long.parseLong(bare.substring(stem.length())), frames.size() - 1));
        }
    }

    /** Gives the last frame a further name. */
    void alias(String name) {
        frameNames.putIfAbsent(name, frames.size() - 1);
    }

    /** The first frame of exactly this name. */
    Optional<Integer> indexOf(String name) {
        return Optional.ofNullable(frameNames.get(name));
    }

    /** Adds a tag over frames that have been added, counted from 0. */
    public void tag(String name, int from, int to, Direction direction) {
        if (from < 0 || to < from || to >= frames.size()) {
            throw new AssetException(
                    "the tag %s runs from frame %s to %s, but the frames are 0 to %s; mend the tag, or export all frames"
                            .formatted(quote(name), from, to, frames.size() - 1));
        }
        tag(name, direction.frames(from, to));
    }

    void tag(String name, List<Integer> indexes) {
        inTags += indexes.size();
        if (inTags > MOST_IN_TAGS || indexes.size() >= 2 * MOST_FRAMES) {
            throw new AssetException("the tags list too many frames; split the atlas into several");
        }
        if (!indexes.isEmpty()) {
            tags.putIfAbsent(name, indexes);
        }
    }

    public Picture build(Path file) {
        if (frames.isEmpty()) {
            throw new AssetException("the atlas has no frames; add some, and export it again");
        }
        Map<String, List<Integer>> names = new LinkedHashMap<>(tags);
        frameNames.forEach((name, index) -> names.putIfAbsent(name, List.of(index)));
        frameNames.forEach(
                (name, index) -> names.putIfAbsent(EXTENSION.matcher(name).replaceFirst(""), List.of(index)));
        numbered.forEach((stem, members) -> {
            String trimmed = StringUtils.stripEnd(stem, SEPARATORS);
            // If "run" is taken, the clip can still be had as "run_".
            names.putIfAbsent(
                    names.containsKey(trimmed) ? stem : trimmed,
                    members.stream()
                            .sorted(Comparator.comparingLong(Numbered::number))
                            .map(Numbered::index)
                            .toList());
        });
        names.remove("");
        return Picture.atlas(String.valueOf(file.getFileName()), file, frames, names);
    }

    private record Numbered(long number, int index) {}
}
