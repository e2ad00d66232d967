package dev.kineo.audio.internal.decode;

import java.util.List;
import java.util.stream.IntStream;

/** What a channel was meant for, and its share in each side when it is folded to stereo, after ITU-R BS.775. */
enum ChannelPosition {
    LEFT(1, 0),
    RIGHT(0, 1),
    /** The one channel of a mono sound, which is to be as loud as the same sound in stereo. */
    MONO(1, 1),
    CENTRE(0.7071f, 0.7071f),
    /** The standard drops it, but in a game it may be all that there is of a rumble. */
    BASS(0.5f, 0.5f),
    SURROUND_LEFT(0.7071f, 0),
    SURROUND_RIGHT(0, 0.7071f),
    BEHIND(0.5f, 0.5f);

    /** By their bits in the mask of a WAV file. */
    private static final List<ChannelPosition> IN_MASK = List.of(
            LEFT,
            RIGHT,
            CENTRE,
            BASS,
            SURROUND_LEFT,
            SURROUND_RIGHT,
            LEFT,
            RIGHT,
            BEHIND,
            SURROUND_LEFT,
            SURROUND_RIGHT);

    /** What a WAV file with no mask means, by its number of channels. */
    private static final List<Integer> USUAL_MASKS = List.of(0, 0x4, 0x3, 0x7, 0x33, 0x37, 0x3f, 0x70f, 0x63f);

    final float left;
    final float right;

    ChannelPosition(float left, float right) {
        this.left = left;
        this.right = right;
    }

    static List<ChannelPosition> ofWav(int channels, int mask) {
        if (channels <= 2) {
            return ofVorbis(channels);
        }
        int bits = mask == 0 && channels < USUAL_MASKS.size() ? USUAL_MASKS.get(channels) : mask;
        return padded(
                IntStream.range(0, IN_MASK.size())
                        .filter(bit -> (bits >> bit & 1) != 0)
                        .mapToObj(IN_MASK::get)
                        .toList(),
                channels);
    }

    /** The order that the Vorbis specification gives. */
    static List<ChannelPosition> ofVorbis(int channels) {
        return switch (channels) {
            case 1 -> List.of(MONO);
            case 2 -> List.of(LEFT, RIGHT);
            case 3 -> List.of(LEFT, CENTRE, RIGHT);
            case 4 -> List.of(LEFT, RIGHT, SURROUND_LEFT, SURROUND_RIGHT);
            case 5 -> List.of(LEFT, CENTRE, RIGHT, SURROUND_LEFT, SURROUND_RIGHT);
            case 6 -> List.of(LEFT, CENTRE, RIGHT, SURROUND_LEFT, SURROUND_RIGHT, BASS);
            case 7 -> List.of(LEFT, CENTRE, RIGHT, SURROUND_LEFT, SURROUND_RIGHT, BEHIND, BASS);
            case 8 -> List.of(LEFT, CENTRE, RIGHT, SURROUND_LEFT, SURROUND_RIGHT, SURROUND_LEFT, SURROUND_RIGHT, BASS);
            default -> padded(List.of(), channels);
        };
    }

    /** A channel for any other speaker is heard on both sides. */
    private static List<ChannelPosition> padded(List<ChannelPosition> known, int channels) {
        return IntStream.range(0, channels)
                .mapToObj(channel -> channel < known.size() ? known.get(channel) : BEHIND)
                .toList();
    }
}
