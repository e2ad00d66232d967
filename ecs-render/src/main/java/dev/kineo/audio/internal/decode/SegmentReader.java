package dev.kineo.audio.internal.decode;

import java.io.IOException;
import java.nio.FloatBuffer;
import java.util.List;

/** Decodes one segment of a file, from its start to its end. */
interface SegmentReader extends AutoCloseable {
    /** The speaker that each channel is for. */
    List<ChannelPosition> speakers();

    /** The next whole frames, where 1 is full scale; none at the end. The buffer is used again by the next call. */
    FloatBuffer next() throws IOException;

    @Override
    void close();
}
