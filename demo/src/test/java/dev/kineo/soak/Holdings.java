package dev.kineo.soak;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lwjgl.openal.AL10;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryUtil;

/** What this process holds. The window's OpenGL and OpenAL contexts must be current to measure it. */
record Holdings(long heapKb, long residentKb, Counts counts) {
    /** Drivers that use a name again stay far below this. */
    private static final int NAMES = 4096;

    static Holdings measure() {
        Counts counts = Counts.measure();
        ManagementFactory.getMemoryMXBean().gc();
        return new Holdings(
                ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1024, resident(), counts);
    }

    static long countTextures() {
        // Mesa counts on for ever, so a new name is above all that there are.
        int fresh = GL33C.glGenTextures();
        GL33C.glDeleteTextures(fresh);
        return count(Math.max(NAMES, fresh), GL33C::glIsTexture);
    }

    private static long count(int highest, IntPredicate exists) {
        return IntStream.rangeClosed(1, highest).filter(exists).count();
    }

    private static long resident() {
        try (Stream<String> status = Files.lines(Path.of("/proc/self/status"))) {
            return status.filter(line -> line.startsWith("VmRSS:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    /** What must come back to the very same number. LWJGL's bytes are known only with its debug allocator. */
    record Counts(long lwjglBytes, long textures, long otherGlObjects, long alBuffers, long alSources) {
        static Counts measure() {
            long[] bytes = {0};
            MemoryUtil.memReport((address, size, thread, threadName, trace) -> bytes[0] += size);
            long others = Stream.<IntPredicate>of(
                            GL33C::glIsBuffer,
                            GL33C::glIsVertexArray,
                            GL33C::glIsProgram,
                            GL33C::glIsShader,
                            GL33C::glIsFramebuffer,
                            GL33C::glIsRenderbuffer)
                    .mapToLong(kind -> count(NAMES, kind))
                    .sum();
            return new Counts(
                    bytes[0], countTextures(), others, count(NAMES, AL10::alIsBuffer), count(NAMES, AL10::alIsSource));
        }
    }
}
